import { need } from '../../../engine/index.ts';
import type { CardNumber } from '../rules/cards.ts';

interface CardText {
  readonly title: string;
  /** What the actors must play. */
  readonly scene: string;
  /** The scene in a few words. */
  readonly beat: string;
  /** What it lets "you", its player, do in Stalin's sitting room. */
  readonly special: string;
  /** The Special in a few words, for a list of cards. */
  readonly perk: string;
}

const CARDS: Readonly<Record<CardNumber, CardText>> = {
  1: {
    title: 'Absention',
    scene: 'One morning the boy latches the gate behind him, and for a time his home must do without him.',
    beat: 'the hero leaves home for a while',
    special: 'Once, at a moment of your choosing, you may send a player out of the room for 5 minutes.',
    perk: 'send a player out of the room',
  },
  2: {
    title: 'Interdiction',
    scene: '“Go where you please,” the boy is told, “but never, never go there.”',
    beat: 'the hero is warned off a place',
    special: 'Name a courtier. They forbid the actors one thing, for the rest of the evening.',
    perk: 'have a courtier ban something',
  },
  3: {
    title: 'Violation',
    scene: 'Of all the places in the wide world, the boy’s feet carry him to the forbidden one.',
    beat: 'the hero goes where he was told not to',
    special: 'Free one actor from the courtier’s ban.',
    perk: 'free an actor from the ban',
  },
  4: {
    title: 'Reconnaissance',
    scene: 'The dragon goes from door to door, asking ever so politely about a certain boy.',
    beat: 'the dragon asks after the hero',
    special: 'Look at one player’s hand.',
    perk: 'see a hand',
  },
  5: {
    title: 'Delivery',
    scene: 'Somebody’s tongue wags, and the dragon learns all that it wished to know.',
    beat: 'the dragon finds out about the hero',
    special: 'Look at one player’s hand, and keep a card from it.',
    perk: 'see a hand and take a card',
  },
  6: {
    title: 'Trickery',
    scene: 'With honey on its tongue, the dragon begs one small favour of the boy.',
    beat: 'the dragon tries to dupe the hero',
    special: 'Once, when you are accused or threatened, make anyone but your accuser speak in your defence.',
    perk: 'make a player defend you, once',
  },
  7: {
    title: 'Complicity',
    scene: 'The boy believes every word, and does the dragon’s work with his own two hands.',
    beat: 'the hero falls for the trick',
    special: 'Name a player. When they next play a card, its Special is yours.',
    perk: 'steal a player’s next Special',
  },
  8: {
    title: 'Villainy',
    scene: 'A shadow falls across the cottage: the dragon has come for the boy’s own kin.',
    beat: 'the dragon harms the hero’s kin',
    special: 'Name a player and one of their family. Yesterday the secret police came for that relative.',
    perk: 'have a player’s relative arrested',
  },
  9: {
    title: 'Lack',
    scene: 'One of the boy’s kin sighs by the stove, pining for a thing that the house does not have.',
    beat: 'one of the hero’s kin pines for something',
    special:
      'Name a player and one of their family, who is gravely ill. Only a Western hospital can help, and only Stalin can allow it.',
    perk: 'make a player’s relative ill',
  },
  10: {
    title: 'Mediation',
    scene: 'Word of the trouble reaches the boy. “If nobody else will mend it,” he says, “I will.”',
    beat: 'the hero resolves to mend the trouble',
    special: 'Ask a player for something that only Stalin can grant. They must plead with him for it.',
    perk: 'make a player plead for you',
  },
  11: {
    title: 'Departure',
    scene: 'With a crust in his pocket, the boy takes the road by which nobody has ever come back.',
    beat: 'the hero sets out on his quest',
    special: 'Name a player. They have 10 minutes to ask Stalin to suspend one of the rules for a while.',
    perk: 'make a player ask to waive a rule',
  },
  12: {
    title: 'Test',
    scene: 'A stranger bars the way with a riddle, a request or a cudgel, to see what the boy is made of.',
    beat: 'a stranger tests the hero',
    special: 'Within 10 minutes, make one accusation. The accused may not deny it.',
    perk: 'make an undeniable accusation',
  },
  13: {
    title: 'Withstanding the test',
    scene: 'The boy proves as true as steel, and the stranger is well pleased.',
    beat: 'the hero passes the test',
    special: 'For 10 minutes, nobody may call you disloyal.',
    perk: 'nobody may call you disloyal',
  },
  14: {
    title: 'Failing the test',
    scene: 'The boy says the wrong thing, does a worse one, and is found wanting.',
    beat: 'the hero fails the test',
    special: 'Name a player. In their youth they were an anarchist.',
    perk: 'expose a former anarchist',
  },
  15: {
    title: 'Receipt',
    scene: 'A wonder comes into the boy’s keeping: an enchanted thing, or a friend like no other.',
    beat: 'the hero gains a magic helper',
    special: 'Name a player. For 10 minutes, neither of you may scheme against the other.',
    perk: 'call a truce with a player',
  },
  16: {
    title: 'Struggle',
    scene: 'Boy and dragon fight from dawn until dusk, and neither can bring the other down.',
    beat: 'the hero fights the dragon to a draw',
    special: 'Within 5 minutes, name two players. They quarrel until Stalin puts a stop to it.',
    perk: 'set two players quarrelling',
  },
  17: {
    title: 'Branding',
    scene: 'The boy comes by a scar, a mark or a token, by which he will one day be known.',
    beat: 'the hero is marked',
    special: 'Name a player. Their father was a banker, and a very rich one.',
    perk: 'expose a banker’s child',
  },
  18: {
    title: 'Victory',
    scene: 'The boy strikes once, twice, a third time, and the dragon lies dead at his feet.',
    beat: 'the hero kills the dragon',
    special: 'Start an argument with a player. They must lose it.',
    perk: 'win an argument',
  },
  19: {
    title: 'Resolution',
    scene: 'What was stolen is restored, what was wanting is found, and the old sorrow is over.',
    beat: 'the first misfortune is put right',
    special: 'Shake off one obligation that a Special has laid on you.',
    perk: 'shed one obligation',
  },
  20: {
    title: 'Return',
    scene: 'The boy shakes the dust from his boots and turns his face towards home.',
    beat: 'the hero starts for home',
    special: 'Exchange your whole hand for another player’s.',
    perk: 'swap hands with a player',
  },
  21: {
    title: 'Pursuit',
    scene: 'Hoofbeats on the road behind! A false hero is after the boy, and gaining.',
    beat: 'a false hero gives chase',
    special:
      'The false hero must bear the name of whoever plays Stalin. If you are an actor, name a courtier: it was their idea.',
    perk: 'name the false hero after Stalin',
  },
  22: {
    title: 'Rescue',
    scene: 'With the pursuer’s hand all but on his collar, the boy is snatched to safety.',
    beat: 'the hero is saved from his pursuer',
    special: 'Name a player. For 10 minutes they must defend you.',
    perk: 'make a player your defender',
  },
  23: {
    title: 'Unrecognised arrival',
    scene: 'Ragged from the road, the boy comes to the palace, where not a soul knows his face.',
    beat: 'the hero reaches the palace unknown',
    special: 'Name a player, or yourself. That person works for the secret police.',
    perk: 'name a secret police agent',
  },
  24: {
    title: 'Unfounded claims',
    scene: '“I slew the dragon,” says the false hero, “and I will have the princess.” The boy cries liar.',
    beat: 'the false hero claims the princess',
    special: 'Name two players. The first must at once accuse the second, who is innocent, of preposterous crimes.',
    perk: 'make one player slander another',
  },
  25: {
    title: 'Difficult task',
    scene: 'The king strokes his beard, and sets both suitors a task that only a true hero could do.',
    beat: 'the king sets a task',
    special: 'Give one actor an order. It must be obeyed.',
    perk: 'give an actor an order',
  },
  26: {
    title: 'Solution',
    scene: 'Before the whole court, the boy does the thing that could not be done.',
    beat: 'the hero performs the task',
    special: 'Shake off every obligation that is on you, Stalin’s orders included.',
    perk: 'shed all your obligations',
  },
  27: {
    title: 'Recognition',
    scene: 'A murmur runs round the hall: this ragged boy is the dragon-slayer himself.',
    beat: 'the hero is recognised',
    special: 'Name a player. They must praise your loyalty to the revolution, and mean it.',
    perk: 'make a player praise you',
  },
  28: {
    title: 'Exposure',
    scene: 'The false hero’s story comes apart at the seams, and everyone sees him for what he is.',
    beat: 'the false hero is unmasked',
    special: 'Accuse a player of anything. It is true, whether or not anyone believes you.',
    perk: 'make an accusation come true',
  },
  29: {
    title: 'Transfiguration',
    scene: 'Washed, combed and dressed in gold, the boy is so fine that no pen could describe him.',
    beat: 'the hero is made splendid',
    special: 'Turn a courtier into an actor, or an actor into a courtier.',
    perk: 'change a player’s role',
  },
  30: {
    title: 'Punishment',
    scene: 'The false hero reaps what he has sown, and nobody weeps for him.',
    beat: 'the false hero is punished',
    special: 'Name a player. They must go down on their knees and beg Stalin for mercy.',
    perk: 'make a player beg for mercy',
  },
  31: {
    title: 'Wedding',
    scene: 'The boy marries the princess, the mead runs down every beard, and there the tale ends.',
    beat: 'the hero marries the princess',
    special: 'Name two players, yourself if you like. They are in love, and each will try to save the other’s life.',
    perk: 'make two players fall in love',
  },
};

export const cardText = (number: CardNumber): CardText => need(CARDS[number], `card ${number}`);

export const specialText = (card: CardNumber): string =>
  cardText(card).special.replace(/\d+ minutes/, '$& (longer at a slower pace)');
