// What random villagers are made of.

export const SECRETS = {
  little: [
    'Three sacks of seed grain, sewn into the mattress',
    'A private still, listed in the inventory as a boiler',
    'Says prayers at bedtime, under the blanket',
    'Leaves milk out for the house spirit',
    'An unregistered piglet, dressed as a baby on inspection days',
    'Cannot read, and has been holding Pravda upside down',
    'Waters the collective milk',
    'Rolled cigarettes from the Five-Year Plan',
    'Only mouths the words of the Internationale',
    'Reported the same haystack four times',
    'Tells fortunes in candle wax, for eggs',
    'Owns a foxtrot record, and knows the steps',
    'Sleeps through night watch inside the threshing machine',
    'Taught the Chairman’s parrot a psalm',
    'Sells cucumbers at the railway halt, at a profit',
    'Named the laziest goat after a member of the Politburo',
    'Reversed the tractor into the pond, and blamed wreckers',
    'Keeps a second, better pair of boots',
  ],
  big: [
    'A shrine of icons behind the portrait of Lenin',
    'A countess’s rubies, taken as she fled, now in the pickle barrel',
    'Romanov blood, and the chin to prove it',
    'A priest has been living in the hayloft since 1929',
    'Rode with the Whites, and kept the sabre',
    'Gets birthday cards from Trotsky',
    'Once owned this entire farm, under another name',
    'Buried the church bell instead of melting it down',
    'Knows which well the last grain inspector is in',
    'Sold the collective’s second tractor to a Finn',
    'Has a brother in Paris, and answers his letters',
    'Made up last year’s harvest, down to the last turnip',
    'Beheaded the bust of Stalin, and repaired it with dough',
    'Baptised the Chairman’s children while he was at a congress',
    'Is living on the papers of someone who drowned',
    'Wrote that rhyme about the moustache',
    'Has a wireless in the beehive, tuned to London',
    'Has been feeding the state’s sheep to the dragon',
  ],
} as const;

export const NAMESAKES = [
  'a grandparent who outlived three landlords',
  'a saint, now described as an early agronomist',
  'the midwife’s favourite horse',
  'a creditor, in place of payment',
  'a hero of the barricades, since corrected',
  'a steamboat',
  'someone Mother would never discuss',
  'the only name the clerk could spell',
  'a cousin who went for salt in 1905',
  'a rich relation, who died poor out of spite',
  'a character in half a novel',
  'the neighbour who won the bet',
];

/** Each is somebody's relative: "Anna's aunt, with a pot of mushrooms". */
export const CULPRITS = [
  'aunt, with a pot of mushrooms',
  'uncle, who swore the ice would hold',
  'brother, on his first day with the tractor',
  'grandmother, who says it was a fair fight',
  'cousin, who mistook him for a bear',
  'mother, who only made a remark',
  'sister, who left the cellar hatch open',
  'godfather, who proposed one more toast',
  'nephew, who wrote a letter to the district',
  'grandfather, who said the bull was friendly',
  'niece, who was meant to hold the ladder',
  'great-aunt, who cured his cough',
];

/** Each follows "is": "Anna is warm in the ears". */
// biome-ignore format: short phrases read best packed
export const SLANG = {
  tipsy: [
    'warm in the ears', 'lightly oiled', 'ahead of the Plan', 'fond of everyone', 'thawing nicely', 'humming',
    'pink as a radish', 'full of opinions', 'a little festive', 'shining like a samovar',
  ],
  sloppy: [
    'ploughing crooked', 'arguing with the stove', 'leaking poetry', 'soft as a boiled beet', 'missing a wheel',
    'weeping about horses', 'wearing the tablecloth', 'seeing two Chairmen', 'addressing the masses', 'well pickled',
  ],
  drunk: [
    'fully collectivised', 'proposing to the goat', 'holding the floor down', 'speaking Old Slavonic',
    'beyond the Urals', 'saluting the coat stand', 'one with the soil', 'withering away like the state',
    'swimming to Odessa', 'lit like a burning barn',
  ],
} as const;
