import { compact, count, labelled, t, type UserText } from '../../../engine/index.ts';
import { type CardNumber, STOCK_PARTS } from '../rules/cards.ts';
import { RULES } from '../rules/terms.ts';
import { cardName, PART_NAMES, quoted, RULE_TEXT } from './names.ts';

const texts = (label: string, describe: string) => ({ label, describe });

export const TEXT = {
  vote: texts('Vote for a leader', 'As an actor, vote for who leads the troupe, now or next'),
  introduce: texts('Say who I am at court', 'As a courtier, say what you are at Stalin’s court'),
  act: texts('Play my part', 'Say your line in the scene or, if you have no part, heckle it'),
  cast: texts('Change a part', 'As leader, give an actor a part'),
  curtain: texts('Curtain up', 'As leader, start the scene with the cast as it stands'),
  recast: texts('Recast and begin', 'As leader, fill the parts that the scene lacks as suggested, and start it'),
  bow: texts('Bow to Stalin', 'As leader, leave the scene open until Stalin has had his say'),
  close: texts('Close the scene', 'As leader or Stalin, end the scene'),
  call: texts('Call for cards', 'Once the scene’s beat has been played, end it so that you can offer a card'),

  offer: texts('Offer a card', 'Offer a card for the next scene. During a scene, it is shown when that closes'),
  pass: texts('Pass', 'Offer no card this round, or take back your offer'),
  autoOffer: texts('Choose for me', 'Offer your lowest card, or pass if none fits or it would skip much of the tale'),
  argue: texts('Argue for my card', 'Before Stalin picks, tell him why your card is the one'),

  aimAhead: texts('Aim my Special ahead', 'Make the choices for your offered card’s Special, in case it is played'),
  castAhead: texts('Cast the next scene', 'As leader, give an actor a part for the next scene'),
  pleadAhead: texts(
    'Write my last plea',
    'During the Wedding, write the plea that you will make when the curtain falls',
  ),
  pickAhead: texts('Leave word on picking', 'As Stalin, leave a standing order for picking among the offers'),

  special: texts('Use the Special', 'Make the choice that the card’s Special is waiting for'),
  keep: texts('Keep a card', 'Keep one card from the hand that Delivery (5) has shown you'),
  power: texts('Use a power', 'Use a Special that you have been holding for later'),
  done: texts('Mark as done', 'Close an obligation that was owed to you, now that it has been met'),
  elsewhere: texts(
    'Ask for it to be aimed elsewhere',
    'Privately turn down card 8, 9, 30 or 31 when it names you. You need give no reason',
  ),

  ledger: texts('Ledger', 'Read every sentence, decree, obligation, fact, power and override'),
  hand: texts('See my cards', 'Read your hand, with a button for each card that you can offer'),
  card: texts('Read a card', 'Read any of the 31 cards'),

  decree: texts('Decree', 'Give any order at all, to anyone or everyone'),
  repeal: texts('Repeal a decree', 'Take back one of your decrees, or all of them'),
  waive: texts('Waive a rule', 'Suspend any rule for one card, for a time, or for good'),
  restore: texts('Restore a rule', 'Bring back a rule that you waived'),
  silence: texts('Silence', 'Forbid anyone, or everyone, to speak or to offer cards'),
  banish: texts('Banish', 'Send anyone out of the room, where they cannot offer, act or speak'),
  timer: texts('Change a timer', 'Give this scene a time limit, or change any timer in the ledger'),
  release: texts('Lift a ledger entry', 'Lift anything in the ledger: an obligation, a quarrel, a power, even a fact'),

  pick: texts('Pick an offer', 'Choose any of this round’s offers, even one that went back as five higher'),
  refuse: texts('Refuse them all', 'Send every offer back, and ask for other cards'),
  reopen: texts('Ask again', 'When nobody has offered a card, ask again with both turn limits waived'),
  veto: texts('Veto', 'Strike the current card, or only its Special'),
  demand: texts('Demand a card', 'Have any card played now, or play it yourself. Card 31, the Wedding, ends the tale'),
  replay: texts('Have a scene played again', 'Have this scene or an earlier one played again, or go back to it'),
  invent: texts('Invent a card', 'Make up a scene, and have it played now'),
  deal: texts('Deal cards', 'Deal out the undealt cards or any one card, or have hands shuffled or swapped'),
  givePart: texts('Cast a part', 'Give anyone any part, yourself included'),
  inspect: texts('Inspect a hand', 'See a player’s cards. The table is told that you looked'),
  confiscate: texts('Confiscate a card', 'Take cards from a hand: to burn, to give away or to play yourself'),
  appoint: texts('Appoint', 'Confer any title, or make anyone an actor, a courtier or the leader'),
  next: texts('Move things along', 'Close whatever the table is waiting on: preparations, offers, a scene'),

  plead: texts('Make my last plea', 'After the Wedding, say your last words to Stalin, or nothing'),
  sentence: texts('Sentence', 'Sentence anyone to death, the Gulag or whatever you please'),
  pardon: texts('Pardon', 'Lift a sentence, a silence or a banishment, or call back someone who was taken away'),
  mercy: texts('Show mercy', 'Waive the rule that somebody must be condemned before the verdict'),
  verdict: texts('Give the verdict', 'End the game: say whether you enjoyed the tale, and who is raised to courtier'),
  comeBack: texts('Come back', 'Return to the game, now that Stalin has pardoned you'),
  stepOut: texts(
    'Step out of the game for good',
    'Leave the game at once and for good. Nobody can refuse or undo this, not even Stalin',
  ),
};

export interface ArgText {
  readonly label: string;
  readonly describe?: string;
  readonly absent?: string;
}

const option = <const Value extends string>(value: Value, label: string, hint?: string) => ({ value, label, hint });

const howLong = (otherwise: string): ArgText => ({
  label: 'For how long?',
  describe: `Such as 10 min, this scene, one card or for good. Left out: ${otherwise}`,
});

const naming = (label: string, describe = 'One player or several, or a group'): ArgText => ({
  label,
  describe,
});

export const WHOLE_HAND = option('all', 'The whole hand');

export const ALL_DECREES = {
  ...option('all', 'All of them'),
  aliases: ['everything', 'all decrees', 'all my decrees'],
};

export const DEALS = [
  option('undealt', 'The undealt cards'),
  option('afresh', 'Their hands, shuffled together'),
  option('passed-on', 'Their hands, swapped round'),
];

export const drawOption = (cards: number) => ({
  ...option(`draw-${cards}` as const, `${count(cards, 'card')} each`),
  unlisted: true,
});

export const THIS_SCENE = { ...option('scene', 'This scene', 'It closes when the time is up'), aliases: ['the scene'] };

const NOT_IN_FORCE = 'It is not in force.';

export const ARGS = {
  leader: { label: 'Who should lead the actors?' },
  post: { label: 'What are you at court?', describe: 'Such as: Commissar for Railways' },
  introduction: { label: 'Introduce yourself' },
  line: { label: 'What do you say and do?' },
  remark: { label: 'Anything to say with it?' },
  reaction: { label: 'Anything to say as it closes?' },
  preference: { label: 'Which offer shall I take?', describe: 'If there is no such offer, I take the lowest' },
  actor: { label: 'Which actor?' },
  ownPart: { label: 'Or a part of your own', describe: 'Such as: The Hero’s Mother' },
  part: {
    label: 'Which part?',
    options: () => [
      ...labelled(STOCK_PARTS, (part) => PART_NAMES[part]),
      option('extra', 'Another part', 'Write its name, or leave them an extra'),
    ],
  },
  offered: { label: 'Which card?', absent: 'It is not in your hand.' },
  plea: { label: 'Why should Stalin prefer it?', describe: 'In character, if you like' },
  target: { label: 'Whom do you name?', absent: 'This Special cannot name them.' },
  second: { label: 'And who is the second?', absent: 'This Special cannot name them.' },
  relative: { label: 'Which relative?', describe: 'Such as: aunt Olga' },
  accusation: { label: 'What is the accusation?' },
  request: { label: 'What must they get from Stalin?' },
  order: { label: 'What is your order?' },
  ban: { label: 'What do you forbid the actors?' },
  kept: { label: 'Which card do you keep?' },
  accuser: { label: 'Who accused or threatened you?' },
  obligation: { label: 'Which obligation?' },
  power: { label: 'Which power?' },
  deed: { label: 'Which has been done?', absent: 'Only its beneficiary, or Stalin, can close an obligation.' },
  special: { label: 'Which Special?' },
  card: { label: 'Which card?' },
  decreeTime: howLong('for good'),
  waiverTime: howLong('one card'),
  disgraceTime: howLong('5 minutes of play'),
  decree: { label: 'Which decree?', absent: NOT_IN_FORCE },
  timer: { label: 'Which timer?', absent: NOT_IN_FORCE },
  entry: { label: 'Which entry?', absent: NOT_IN_FORCE },
  addressee: naming('To whom?', 'One player or several, or a group. Left out: everyone'),
  silenced: naming('Who has said enough?'),
  forbidden: {
    label: 'From doing what?',
    describe: 'Left out: speaking',
    options: () => [
      { ...option('speaking', 'Speaking'), aliases: ['talk', 'talking', 'speech'] },
      {
        ...option('offering', 'Offering cards'),
        aliases: ['playing cards', 'playing a card', 'offering a card', 'offers'],
      },
    ],
  },
  banished: naming('Who must leave the room?'),
  released: { label: 'For whom?', describe: 'Left out: for everyone' },
  performer: naming('Who plays it?'),
  anyPart: { label: 'Which part?', describe: 'Such as the dragon, the princess, or a part of your own' },
  timeChange: { label: 'By how much, or to what?', describe: 'Such as 30s, 10 min or 2 days' },
  rule: { label: 'Which rule?' },
  anyRule: {
    label: 'Which rule?',
    describe: 'Succession, follows, blocked by, twice running, courtier after courtier, five higher, or any other',
  },
  lasting: {
    label: 'For one card, or for good?',
    options: () => [option('card', 'For one card'), option('good', 'For good')],
  },
  change: {
    label: 'What of it?',
    options: () => [
      option('lengthen', 'Lengthen it'),
      option('shorten', 'Shorten it'),
      option('set', 'Set it'),
      option('end', 'End it now'),
    ],
  },
  picked: { label: 'Which offer?', absent: 'You can demand any card.' },
  vetoed: {
    label: 'Strike what?',
    options: () => [
      {
        ...option('card', 'The card', 'It is discarded, and counts as unplayed'),
        aliases: ['scene', 'the scene', 'this scene', 'the last scene'],
      },
      option('special', 'Only its Special', 'The scene is still played'),
    ],
  },
  cardPlayer: {
    label: 'Who plays it, and gets its Special?',
    describe: 'Yourself, if you like. Left out: whoever holds it',
  },
  replayed: {
    label: 'Which scene?',
    describe: 'Left out: the latest',
  },
  rewind: { label: 'Go on from there?', describe: 'If so, the cards after it count as unplayed' },
  direction: { label: 'How should it go this time?' },
  cardTitle: { label: 'What is the card called?', describe: 'Such as: The dragon joins the Party' },
  cardScene: { label: 'What must the actors play?' },
  cardSpecial: { label: 'Its Special', describe: 'If it has one, that stands as a decree' },
  dealt: { label: 'Which cards?', describe: 'Left out: the undealt cards' },
  aloud: { label: 'Read it out to the table?' },
  confiscated: { label: 'Which card?', describe: 'Inspect the hand to find out. Left out: one drawn blind' },
  inspected: naming('Whose hand?'),
  searched: naming('From whom?'),
  recipient: { label: 'Who gets it?', describe: 'Name yourself to play it at once. Left out: it goes out of play' },
  appointee: naming('Whom?'),
  appointment: {
    label: 'As what?',
    describe: 'Actor, courtier, leader, or any title in your own words',
  },
  lastPlea: { label: 'What do you say to Stalin?' },
  condemned: naming('Who is condemned?'),
  fate: { label: 'To what?', describe: 'Death, the Gulag, or anything in your own words' },
  when: {
    label: 'When?',
    describe: 'Left out: when the evening ends, after your verdict',
    options: () => [
      {
        ...option('curtain', 'When the evening ends', 'They keep playing, and may yet earn a pardon'),
        aliases: ['later', 'afterwards', 'at the end', 'at dawn', 'tomorrow'],
      },
      {
        ...option('now', 'At once', 'They are led out of the game, unless you pardon them'),
        aliases: ['right now', 'right away', 'immediately', 'straight away', 'on the spot'],
      },
    ],
  },
  pardoned: naming('Who is pardoned?'),
  enjoyed: { label: 'Did you enjoy the tale?' },
  raised: { label: 'Which actors are raised to courtier?', absent: 'Only an actor can be raised.' },
  closingWords: { label: 'Your closing words' },
};

/** What a player must confirm before it happens. */
export const WARNINGS = {
  hastyWedding: 'If nobody offers a lower card, the Wedding is played at once, and the tale is over.',
  secondThoughts: (card: CardNumber) => `${cardName(card)} goes back to its hand, and its Special is undone.`,
  atOnce: 'At once means that they are led out of the game, unless you pardon them.',
  whoever: (whom: UserText) =>
    t`I know nobody as ${quoted(whom)}, so this stands as an order that the table must see to.`,
  unknown: (thing: UserText) =>
    t`I know nothing as ${quoted(thing)}. Pick what you mean, or this stands as an order for the table.`,
  ownRule: (rule: UserText) =>
    t`I keep no rule called ${quoted(rule)}, so this stands as an order for the table. I keep these: ${RULES.map((each) => RULE_TEXT[each].label).join(', ')}.`,
  noHand: 'Only actors and courtiers in play have hands, so this stands as an order that the table must see to.',
  ownCard: (title: UserText) => t`I know no one card as ${quoted(title)}, so it is played as a scene of your own.`,
  unplayed: (card: CardNumber) => `${cardName(card)} has not been played, so this demands it.`,
  proviso: (span: UserText) =>
    t`I cannot time ${quoted(span)}, so it stands until you lift it. I can time the likes of 10 min, 2 scenes or one card.`,
  verdict: (isEarly: boolean, isBloodless: boolean) =>
    compact([
      isEarly && 'The tale has not reached its Wedding. A verdict ends the game now.',
      isBloodless && 'Nobody is condemned, so you would be showing mercy.',
    ]).join(' ') || undefined,
};
