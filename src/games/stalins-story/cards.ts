import { need } from '../../engine/index.ts';

/** From 1 to 31: the card's place among Vladimir Propp's functions of the folk tale. */
export type CardNumber = number;

export const STOCK_PARTS = ['hero', 'dragon', 'false-hero', 'princess', 'king', 'helper', 'narrator'] as const;

export type StockPart = (typeof STOCK_PARTS)[number];

export interface Card {
  readonly number: CardNumber;
  readonly title: string;
  /** What the actors must play. */
  readonly scene: string;
  /** The scene in a few words. */
  readonly beat: string;
  /** Whom the scene most needs. It is advice to the leader, not a rule. */
  readonly parts: readonly StockPart[];
  /** What it lets "you", its player, do in Stalin's sitting room. */
  readonly special: string;
  /** The Special in a few words, for a list of cards. */
  readonly perk: string;
  /** The only cards that may come immediately before it. */
  readonly follows?: readonly CardNumber[];
  /** It is barred once any of these has been played. */
  readonly blockedBy?: readonly CardNumber[];
}

export const CARDS: readonly Card[] = [
  {
    number: 1,
    title: 'Absention',
    scene: 'One morning the boy latches the gate behind him, and for a time his home must do without him.',
    beat: 'the hero leaves home for a while',
    parts: ['hero'],
    special: 'Once, at a moment of your choosing, you may send a player out of the room for 5 minutes.',
    perk: 'send a player out of the room',
  },
  {
    number: 2,
    title: 'Interdiction',
    scene: '“Go where you please,” the boy is told, “but never, never go there.”',
    beat: 'the hero is warned off a place',
    parts: ['hero', 'narrator'],
    special: 'Name a courtier. They forbid the actors one thing, for the rest of the evening.',
    perk: 'have a courtier ban something',
  },
  {
    number: 3,
    title: 'Violation',
    scene: 'Of all the places in the wide world, the boy’s feet carry him to the forbidden one.',
    beat: 'the hero goes where he was told not to',
    parts: ['hero'],
    special: 'Free one actor from the courtier’s ban.',
    perk: 'free an actor from the ban',
    follows: [2],
  },
  {
    number: 4,
    title: 'Reconnaissance',
    scene: 'The dragon goes from door to door, asking ever so politely about a certain boy.',
    beat: 'the dragon asks after the hero',
    parts: ['dragon'],
    special: 'Look at one player’s hand.',
    perk: 'see a hand',
  },
  {
    number: 5,
    title: 'Delivery',
    scene: 'Somebody’s tongue wags, and the dragon learns all that it wished to know.',
    beat: 'the dragon finds out about the hero',
    parts: ['dragon'],
    special: 'Look at one player’s hand, and keep a card from it.',
    perk: 'see a hand and take a card',
    follows: [4],
  },
  {
    number: 6,
    title: 'Trickery',
    scene: 'With honey on its tongue, the dragon begs one small favour of the boy.',
    beat: 'the dragon tries to dupe the hero',
    parts: ['dragon', 'hero'],
    special: 'Once, when you are accused or threatened, make anyone but your accuser speak in your defence.',
    perk: 'make a player defend you, once',
  },
  {
    number: 7,
    title: 'Complicity',
    scene: 'The boy believes every word, and does the dragon’s work with his own two hands.',
    beat: 'the hero falls for the trick',
    parts: ['hero', 'dragon'],
    special: 'Name a player. When they next play a card, its Special is yours.',
    perk: 'steal a player’s next Special',
    follows: [6],
  },
  {
    number: 8,
    title: 'Villainy',
    scene: 'A shadow falls across the cottage: the dragon has come for the boy’s own kin.',
    beat: 'the dragon harms the hero’s kin',
    parts: ['dragon'],
    special: 'Name a player and one of their family. Yesterday the secret police came for that relative.',
    perk: 'have a player’s relative arrested',
  },
  {
    number: 9,
    title: 'Lack',
    scene: 'One of the boy’s kin sighs by the stove, pining for a thing that the house does not have.',
    beat: 'one of the hero’s kin pines for something',
    parts: ['narrator'],
    special:
      'Name a player and one of their family, who is gravely ill. Only a Western hospital can help, and only Stalin can allow it.',
    perk: 'make a player’s relative ill',
    blockedBy: [8],
  },
  {
    number: 10,
    title: 'Mediation',
    scene: 'Word of the trouble reaches the boy. “If nobody else will mend it,” he says, “I will.”',
    beat: 'the hero resolves to mend the trouble',
    parts: ['hero'],
    special: 'Ask a player for something that only Stalin can grant. They must plead with him for it.',
    perk: 'make a player plead for you',
  },
  {
    number: 11,
    title: 'Departure',
    scene: 'With a crust in his pocket, the boy takes the road by which nobody has ever come back.',
    beat: 'the hero sets out on his quest',
    parts: ['hero'],
    special: 'Name a player. They have 10 minutes to ask Stalin to suspend one of the rules for a while.',
    perk: 'make a player ask to waive a rule',
  },
  {
    number: 12,
    title: 'Test',
    scene: 'A stranger bars the way with a riddle, a request or a cudgel, to see what the boy is made of.',
    beat: 'a stranger tests the hero',
    parts: ['helper', 'hero'],
    special: 'Within 10 minutes, make one accusation. The accused may not deny it.',
    perk: 'make an undeniable accusation',
  },
  {
    number: 13,
    title: 'Withstanding the test',
    scene: 'The boy proves as true as steel, and the stranger is well pleased.',
    beat: 'the hero passes the test',
    parts: ['hero', 'helper'],
    special: 'For 10 minutes, nobody may call you disloyal.',
    perk: 'nobody may call you disloyal',
    follows: [12],
  },
  {
    number: 14,
    title: 'Failing the test',
    scene: 'The boy says the wrong thing, does a worse one, and is found wanting.',
    beat: 'the hero fails the test',
    parts: ['hero', 'helper'],
    special: 'Name a player. In their youth they were an anarchist.',
    perk: 'expose a former anarchist',
    follows: [12],
    blockedBy: [13],
  },
  {
    number: 15,
    title: 'Receipt',
    scene: 'A wonder comes into the boy’s keeping: an enchanted thing, or a friend like no other.',
    beat: 'the hero gains a magic helper',
    parts: ['helper', 'hero'],
    special: 'Name a player. For 10 minutes, neither of you may scheme against the other.',
    perk: 'call a truce with a player',
    follows: [11, 12, 13, 14],
  },
  {
    number: 16,
    title: 'Struggle',
    scene: 'Boy and dragon fight from dawn until dusk, and neither can bring the other down.',
    beat: 'the hero fights the dragon to a draw',
    parts: ['hero', 'dragon'],
    special: 'Within 5 minutes, name two players. They quarrel until Stalin puts a stop to it.',
    perk: 'set two players quarrelling',
  },
  {
    number: 17,
    title: 'Branding',
    scene: 'The boy comes by a scar, a mark or a token, by which he will one day be known.',
    beat: 'the hero is marked',
    parts: ['hero'],
    special: 'Name a player. Their father was a banker, and a very rich one.',
    perk: 'expose a banker’s child',
  },
  {
    number: 18,
    title: 'Victory',
    scene: 'The boy strikes once, twice, a third time, and the dragon lies dead at his feet.',
    beat: 'the hero kills the dragon',
    parts: ['hero', 'dragon'],
    special: 'Start an argument with a player. They must lose it.',
    perk: 'win an argument',
  },
  {
    number: 19,
    title: 'Resolution',
    scene: 'What was stolen is restored, what was wanting is found, and the old sorrow is over.',
    beat: 'the first misfortune is put right',
    parts: ['hero'],
    special: 'Shake off one obligation that a Special has laid on you.',
    perk: 'shed one obligation',
  },
  {
    number: 20,
    title: 'Return',
    scene: 'The boy shakes the dust from his boots and turns his face towards home.',
    beat: 'the hero starts for home',
    parts: ['hero'],
    special: 'Exchange your whole hand for another player’s.',
    perk: 'swap hands with a player',
  },
  {
    number: 21,
    title: 'Pursuit',
    scene: 'Hoofbeats on the road behind! A false hero is after the boy, and gaining.',
    beat: 'a false hero gives chase',
    parts: ['false-hero', 'hero'],
    special:
      'The false hero must bear the name of whoever plays Stalin. If you are an actor, name a courtier: it was their idea.',
    perk: 'name the false hero after Stalin',
  },
  {
    number: 22,
    title: 'Rescue',
    scene: 'With the pursuer’s hand all but on his collar, the boy is snatched to safety.',
    beat: 'the hero is saved from his pursuer',
    parts: ['hero', 'helper'],
    special: 'Name a player. For 10 minutes they must defend you.',
    perk: 'make a player your defender',
    follows: [21],
  },
  {
    number: 23,
    title: 'Unrecognised arrival',
    scene: 'Ragged from the road, the boy comes to the palace, where not a soul knows his face.',
    beat: 'the hero reaches the palace unknown',
    parts: ['hero', 'king'],
    special: 'Name a player, or yourself. That person works for the secret police.',
    perk: 'name a secret police agent',
  },
  {
    number: 24,
    title: 'Unfounded claims',
    scene: '“I slew the dragon,” says the false hero, “and I will have the princess.” The boy cries liar.',
    beat: 'the false hero claims the princess',
    parts: ['false-hero', 'hero'],
    special: 'Name two players. The first must at once accuse the second, who is innocent, of preposterous crimes.',
    perk: 'make one player slander another',
  },
  {
    number: 25,
    title: 'Difficult task',
    scene: 'The king strokes his beard, and sets both suitors a task that only a true hero could do.',
    beat: 'the king sets a task',
    parts: ['king', 'hero'],
    special: 'Give one actor an order. It must be obeyed.',
    perk: 'give an actor an order',
  },
  {
    number: 26,
    title: 'Solution',
    scene: 'Before the whole court, the boy does the thing that could not be done.',
    beat: 'the hero performs the task',
    parts: ['hero', 'king'],
    special: 'Shake off every obligation that Specials have laid on you.',
    perk: 'shed all your obligations',
  },
  {
    number: 27,
    title: 'Recognition',
    scene: 'A murmur runs round the hall: this ragged boy is the dragon-slayer himself.',
    beat: 'the hero is recognised',
    parts: ['princess', 'hero'],
    special: 'Name a player. They must praise your loyalty to the revolution, and mean it.',
    perk: 'make a player praise you',
  },
  {
    number: 28,
    title: 'Exposure',
    scene: 'The false hero’s story comes apart at the seams, and everyone sees him for what he is.',
    beat: 'the false hero is unmasked',
    parts: ['false-hero', 'princess'],
    special: 'Accuse a player of anything. It is true, whether or not anyone believes you.',
    perk: 'make an accusation come true',
  },
  {
    number: 29,
    title: 'Transfiguration',
    scene: 'Washed, combed and dressed in gold, the boy is so fine that no pen could describe him.',
    beat: 'the hero is made splendid',
    parts: ['hero'],
    special: 'Turn a courtier into an actor, or an actor into a courtier.',
    perk: 'change a player’s role',
  },
  {
    number: 30,
    title: 'Punishment',
    scene: 'The false hero reaps what he has sown, and nobody weeps for him.',
    beat: 'the false hero is punished',
    parts: ['king', 'false-hero'],
    special: 'Name a player. They must go down on their knees and beg Stalin for mercy.',
    perk: 'make a player beg for mercy',
  },
  {
    number: 31,
    title: 'Wedding',
    scene: 'The boy marries the princess, the mead runs down every beard, and there the tale ends.',
    beat: 'the hero marries the princess',
    parts: ['hero', 'princess'],
    special: 'Name two players, yourself if you like. They are in love, and each will try to save the other’s life.',
    perk: 'make two players fall in love',
  },
];

export const DECK: readonly CardNumber[] = CARDS.map(({ number }) => number);

export const VICTORY = 18;
export const WEDDING = 31;

export const cardOf = (number: CardNumber): Card => need(CARDS[number - 1], `card ${number}`);
