// What the narration supplies where a player has written nothing.

export const PLACES = [
  'behind the tractor shed',
  'in the queue for paraffin',
  'at the well',
  'in the bathhouse, through the steam',
  'under the portrait in the reading hut',
  'halfway down a row of turnips',
  'in what used to be the church',
  'on the roof of the pigsty',
  'at the back of a lecture on manure',
  'among the beehives',
  'on the road to the hills',
  'inside the empty granary',
  'by the hole in the river ice',
];

export const VODKAS = [
  'was issued for cleaning the tractor',
  'was buried for a wedding that never happened',
  'fell off the Chairman’s cart, twice',
  'was a sack of potatoes on Tuesday',
  'is labelled as horse liniment',
  'was left on the hill for the dragon, who declined it',
  'came out of the schoolteacher’s globe',
  'was swapped for one boot',
  'has been written off as evaporation',
  'was meant for the regional inspector',
  'turned up inside a confiscated accordion',
];

export const APPROACHES = [
  'cap in hand',
  'by the back door',
  'more in sorrow than in anger',
  'as a friend',
  'with a jar of pickles',
  'on tiptoe',
  'in a clean shirt',
];

export const PRAISES = [
  'a heart as wide as the Volga',
  'the finest thing this soil has produced, turnips included',
  'a stove in the winter of life',
  'worth two tractors',
  'a saint, in the strictly materialist sense',
  'the only honest soul between here and Omsk',
  'a mother and a father to us all',
];

export const DAWNS = [
  'Snow on the hills, and something snoring under it',
  'The cockerel crows, ahead of schedule',
  'The well water is warm, and nobody mentions it',
  'A stranger in good boots asks the way',
  'The wheat has grown a foot overnight',
  'The Chairman sharpens his pencil',
  'Smoke rises from a hill with no chimney',
  'The post arrives, already read',
  'The dogs will not face north',
  'There is a new poster about vigilance',
  'One of the hills has turned over',
];

export const PASSES = [
  'leans on a shovel, and lets history pass',
  'takes a deep interest in a fence',
  'has seen nothing and heard less',
  'goes to count the hens again',
  'stays in, with the shutters closed',
];
