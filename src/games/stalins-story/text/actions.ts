import { labelled, type Phrase, player, type SeatId, t } from '../../../engine/index.ts';
import { type CardNumber, STOCK_PARTS } from '../rules/cards.ts';
import { RULES } from '../rules/terms.ts';
import type { Room } from '../state.ts';
import { specialText } from './cards.ts';
import { cardName, PART_NAMES, RULE_TEXT } from './names.ts';

const texts = (label: string, describe: string) => ({ label, describe });

export const TEXT = {
  vote: texts('Vote for a leader', 'As an actor, vote for who leads the troupe'),
  introduce: texts('Say who I am at court', 'As a courtier, say what you are at Stalin’s court'),
  cast: texts('Change a part', 'As leader, give an actor a part'),
  curtain: texts('Curtain up', 'As leader, start the scene with the cast as it stands'),
  recast: texts('Recast and begin', 'As leader, fill the parts that the scene lacks as suggested, and start it'),
  bow: texts('Bow to Stalin', 'As leader, leave the scene open until Stalin has had his say'),
  close: texts('Close the scene', 'As leader or Stalin, end the scene'),
  call: texts('Call for cards', 'Once the scene’s beat has been played, end it so that you can offer a card'),

  offer: texts(
    'Offer a card',
    'Offer a card for the next scene. It stays sealed, and can be changed, until the offers are opened',
  ),
  pass: texts('Pass', 'Offer no card this round, or take back your offer'),
  autoOffer: texts('Choose for me', 'Offer your lowest card, or pass if none fits or it would skip much of the tale'),
  argue: texts('Argue for my card', 'While Stalin is picking, tell him why your card is the one'),

  special: texts('Use the Special', 'Make the choice that the card’s Special is waiting for'),
  keep: texts('Keep a card', 'Keep one card from the hand that Delivery (5) has shown you'),
  power: texts('Use a power', 'Use a Special that you have been holding for later'),
  done: texts('Mark as done', 'Close an obligation that was owed to you, now that it has been met'),
  elsewhere: texts(
    'Ask for it to be aimed elsewhere',
    'Privately turn down card 8, 9, 30 or 31 when it names you. You need give no reason',
  ),

  ledger: texts('Ledger', 'Read every obligation, fact, power and decree in force'),
  hand: texts('See my cards', 'Read your hand, with a button for each card that you can offer'),
  card: texts('Read a card', 'Read any of the 31 cards'),

  decree: texts('Decree', 'Give any order, to one player or to all'),
  repeal: texts('Repeal a decree', 'Take back one of your decrees'),
  waive: texts('Waive a rule', 'Suspend a rule of offering for one card, for a time, or for good'),
  restore: texts('Restore a rule', 'Bring back a rule that you waived'),
  silence: texts('Silence', 'Bar a player from /say for a time'),
  banish: texts('Banish', 'Send a player out of the room for a time: no offering, casting or /say'),
  timer: texts('Change a timer', 'Lengthen, shorten or end any timer in the ledger'),
  release: texts('Lift a ledger entry', 'Lift anything in the ledger: an obligation, a quarrel, a power, even a fact'),

  pick: texts('Pick an offer', 'Choose any of this round’s offers, even one that went back as five higher'),
  refuse: texts('Refuse them all', 'Send every offer back, and ask for other cards'),
  reopen: texts('Ask again', 'When nobody has offered a card, ask again with both turn limits waived'),
  veto: texts('Veto', 'Strike the current card, or only its Special'),
  demand: texts('Demand a card', 'Have any card played now, wherever it lies. Card 31, the Wedding, ends the tale'),
  inspect: texts('Inspect a hand', 'See a player’s cards. The table is told that you looked'),
  confiscate: texts(
    'Confiscate a card',
    'Take a card from a hand, and give it to another player or put it out of play',
  ),
  appoint: texts('Appoint', 'Make a player an actor, a courtier or the actors’ leader'),
  next: texts('Move things along', 'Close whatever the table is waiting on: preparations, offers, a scene'),

  plead: texts('Make my last plea', 'After the Wedding, say your last words to Stalin, or nothing'),
  sentence: texts('Sentence', 'Condemn a player to death or the Gulag. They play on until the end, unless you say now'),
  pardon: texts('Pardon', 'Lift a sentence. It brings back nobody who has been taken away'),
  mercy: texts('Show mercy', 'Waive the rule that somebody must be condemned before the verdict'),
  verdict: texts('Give the verdict', 'End the game: say whether you enjoyed the tale, and who is raised to courtier'),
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
  describe: `Such as 30s, 10 min or 2 days. Left out: ${otherwise}`,
});

const NOT_IN_FORCE = 'It is not in force.';

export const ARGS = {
  leader: { label: 'Who should lead the actors?' },
  post: { label: 'What are you at court?', describe: 'Such as: Commissar for Railways' },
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
  plea: { label: 'Why should Stalin prefer it?', describe: 'One sentence, in character' },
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
  decreeTime: howLong('until repealed'),
  waiverTime: howLong('for one card'),
  disgraceTime: howLong('5 minutes of play'),
  decree: { label: 'Which decree?', absent: NOT_IN_FORCE },
  timer: { label: 'Which timer?', absent: NOT_IN_FORCE },
  entry: { label: 'Which entry?', absent: NOT_IN_FORCE },
  addressee: { label: 'To whom?', describe: 'Left out: to everyone' },
  silenced: { label: 'Who has said enough?' },
  banished: { label: 'Who must leave the room?' },
  timeChange: { label: 'By how much?', describe: 'Such as 30s, 10 min or 2 days' },
  rule: { label: 'Which rule?', options: () => RULES.map((rule) => ({ value: rule, ...RULE_TEXT[rule] })) },
  lasting: {
    label: 'For one card, or for good?',
    options: () => [option('card', 'For one card'), option('good', 'For good')],
  },
  change: {
    label: 'What of it?',
    options: () => [option('lengthen', 'Lengthen it'), option('shorten', 'Shorten it'), option('end', 'End it now')],
  },
  picked: { label: 'Which offer?', absent: 'You can demand any card.' },
  vetoed: {
    label: 'Strike what?',
    options: () => [
      option('card', 'The card', 'It is discarded, and counts as unplayed'),
      option('special', 'Only its Special', 'The scene is still played'),
    ],
  },
  confiscated: { label: 'Which card?', describe: 'Inspect the hand to find out. Left out: one drawn blind' },
  inspected: { label: 'Whose hand?' },
  searched: { label: 'From whom?' },
  recipient: { label: 'Who gets it?', describe: 'Left out: it goes out of play' },
  appointee: { label: 'Whom?' },
  appointment: {
    label: 'As what?',
    options: () => [option('actor', 'Actor'), option('courtier', 'Courtier'), option('leader', 'Leader')],
  },
  lastPlea: { label: 'What do you say to Stalin?' },
  condemned: { label: 'Who is condemned?' },
  fate: { label: 'To what?', options: () => [option('death', 'Death'), option('gulag', 'The Gulag')] },
  when: {
    label: 'When?',
    describe: 'Left out: when the evening ends, after your verdict',
    options: () => [
      option('curtain', 'When the evening ends', 'They keep playing, and may yet earn a pardon'),
      option('now', 'At once', 'They are out of the game for good'),
    ],
  },
  pardoned: { label: 'Who is pardoned?', absent: 'They are under no sentence.' },
  enjoyed: { label: 'Did you enjoy the tale?' },
  raised: { label: 'Which actors are raised to courtier?', absent: 'Only an actor under no sentence can be raised.' },
  closingWords: { label: 'Your closing words' },
};

/** What a player must confirm before it happens. */
export const WARNINGS = {
  hastyWedding: 'If nobody offers a lower card, the Wedding is played at once, and the tale is over.',
  secondThoughts: (card: CardNumber) => `${cardName(card)} goes back to its hand, and its Special is undone.`,
  atOnce: (seat: SeatId) => t`${player(seat)} will be out of the game for good. No pardon or undo brings them back.`,
  earlyVerdict: 'The tale has not reached its Wedding. A verdict ends the game now.',
};

/** The Special that is being aimed, as its card puts it. */
export const specialBeingAimed = ({ step, current }: Room): Phrase | undefined =>
  step.kind === 'special' && step.stage === 'aim' && current ? specialText(current.card) : undefined;
