import { count, type Option, t } from '../../../engine/index.ts';
import { outstanding, owedBy, type PlayerView } from '../observe.ts';
import type { Character, Faction } from '../rules/character.ts';
import { FATAL_BOOKS } from '../rules/odds.ts';
import { isBackstab } from '../rules/powers.ts';
import type { Power, Side } from '../state.ts';
import { GULAG, POWER_NAMES, POWER_STAKES, standing } from './terms.ts';

export const TEXT = {
  roll: { label: 'Roll', describe: 'Roll two dice for each of your characters' },
  reroll: { label: 'Re-roll', describe: 'Spend a re-roll on the roll that you have just made' },
  accept: { label: 'Let it stand', describe: 'Turn down what you are offered, and let the result stand' },
  write: { label: 'Write a line', describe: 'Say what happened to one of your characters' },
  unshare: {
    label: 'Withdraw shared lines',
    describe: 'Take lines that you shared back from the class. The teacher keeps them',
  },
  name: { label: 'Name my characters', describe: 'Keep the suggested names, or give your own' },
  power: { label: 'Use a power', describe: 'Declare a power in secret, before the dice' },
  enlist: { label: 'Join the battle', describe: 'Enlist a character in secret, to follow or to lead' },
  withdraw: { label: 'Withdraw', describe: 'Take back the powers and the enlistment that you have declared' },
  favour: { label: 'Use Stalin’s favour', describe: 'Cancel a new gulag term, or turn an execution into one' },
  choice: { label: 'My choice', describe: 'See the choice that a power or a battle has left you' },
  spoils: { label: 'Take re-rolls', describe: 'As the winning leader, pick the losers who forfeit a re-roll' },
  fine: { label: 'Fine the thief', describe: 'Choose what a thief whom you have caught loses' },
  d20: { label: 'Roll the D20', describe: 'See what the years bring to one free character' },
  flee: { label: 'Flee abroad', describe: 'Try for exile on two dice: 7 succeeds, and 3 or 11 kills' },
  breakout: {
    label: 'Escape the gulag',
    describe: 'Try a D20: 17 to 20 is free, and 1 to 4 adds an event to the term',
  },
  book: {
    label: 'Publish a book',
    describe: 'In exile, write on Stalin: one more total is fatal, but surviving earns a re-roll',
  },
  next: { label: 'Move on', describe: 'Read out the next event, call for the dice, or close the event' },
  deal: { label: 'Change the deal', describe: 'Before the cards go out, give a class to any of the characters' },
  desk: { label: 'Teacher’s desk', describe: 'Who is outstanding, what is coming, and your controls' },
  absent: { label: 'Roll for the absent', describe: 'Roll or decide for one outstanding student, or for them all' },
  approve: { label: 'Approve a power', describe: 'Allow one declared power, or all of them' },
  veto: { label: 'Veto a power', describe: 'Strike out a declared power. It is not spent' },
  nkvd: { label: 'Pick the NKVD', describe: 'Make two free characters NKVD officers' },
  admit: { label: 'Let latecomers in', describe: 'Deal two characters to someone at the door, or to everyone there' },
  coteacher: { label: 'Appoint a co-teacher', describe: 'Give someone who has joined the same desk as yours' },
  powers: { label: 'Set powers', describe: 'Switch powers on or off, or have each wait for your approval' },
  roster: { label: 'Class list', describe: 'Every student, with their characters and re-rolls' },
  workbook: { label: 'Workbook', describe: 'Every student’s rolls and lines, as XLSX and CSV' },
  reclass: { label: 'Change a class', describe: 'Give a character another class' },
  restatus: { label: 'Correct a status', describe: 'Make a character free, a prisoner, an exile or dead' },
  realign: { label: 'Correct a faction', describe: 'Make a character a supporter of Stalin, of Trotsky or of neither' },
  repip: { label: 'Correct pips', describe: 'Set the pips that a character takes into the next fate roll' },
  regrant: { label: 'Correct re-rolls', describe: 'Set how many re-rolls a student has' },
  rename: { label: 'Correct a name', describe: 'Give a character another name' },
  events: { label: 'Coming events', describe: 'What is still to come, with the next event or any other in full' },
  template: { label: 'Download the events sheet', describe: 'The sheet in use, as XLSX and CSV, to edit' },
  upload: {
    label: 'Upload an events sheet',
    describe: 'Send your own events as XLSX, CSV or TSV. You confirm them after a preview',
  },
  preview: { label: 'The upload in full', describe: 'The uploaded sheet exactly as it was read, before you use it' },
  adopt: { label: 'Use this sheet', describe: 'Play the uploaded sheet from the next event on' },
  discard: { label: 'Discard the upload', describe: 'Drop the uploaded sheet, and keep the one in use' },
  sheet: { label: 'Character sheets', describe: 'Each character’s odds, rolls and lines, event by event' },
  chronicle: { label: 'Chronicle', describe: 'All that happened in an event, with every line that students shared' },
  debrief: { label: 'Survival so far', describe: 'Survival by class and by event' },
};

export interface ArgText {
  readonly label: string;
  readonly describe?: string;
}

const eventByDefault = (byDefault: string): ArgText => ({
  label: 'Event number',
  describe: `${byDefault}, if left out`,
});

export const ARGS = {
  whoseRoll: { label: 'Whose roll?' },
  whoseStory: { label: 'Whose story?' },
  forWhom: { label: 'For whom?' },
  share: { label: 'Share it with the class?', describe: 'Otherwise only the teacher reads it' },
  teaching: {
    label: 'What do you tell the class?',
    describe: 'It takes the place of the sheet’s synopsis or question',
  },
  line: { label: 'What happened?', describe: 'In their voice, and true to the roll' },
  aboutWhom: { label: 'About whom?', describe: 'All of your characters, if left out' },
  firstName: { label: 'Your first character' },
  secondName: { label: 'Your second character' },
  whoActs: { label: 'Who acts?' },
  power: { label: 'Which power?' },
  target: { label: 'Against whom?', absent: 'The dead, prisoners and exiles are no target.' },
  whoFights: { label: 'Who fights?' },
  role: {
    label: 'How?',
    describe: 'It is fought if a Cossack and a soldier each offer to lead. They roll, and followers help',
  },
  losers: { label: 'Who forfeits a re-roll?' },
  fine: { label: 'What does the thief lose?' },
  whoFlees: { label: 'Who flees?' },
  whoTries: { label: 'Who tries?' },
  author: { label: 'Who writes it?' },
  absentee: { label: 'For whom?', describe: 'Everyone who is outstanding, if left out' },
  firstRecruit: { label: 'Who joins the NKVD?' },
  secondRecruit: { label: 'And who else?' },
  plot: { label: 'Which?' },
  mode: { label: 'Powers are' },
  latecomer: { label: 'Whom?', describe: 'Everyone at the door, if left out' },
  coteacher: { label: 'Whom?' },
  character: { label: 'Which character?' },
  class: { label: 'To which class?' },
  dealtTo: { label: 'Which characters?' },
  faction: { label: 'Supporting whom?' },
  status: { label: 'To what?' },
  pips: { label: 'How many pips?' },
  student: { label: 'Which student?' },
  rerolls: { label: 'How many re-rolls?' },
  name: { label: 'The new name' },
  reason: { label: 'Why?', describe: 'For the log, and for the student' },
  file: { label: 'The events sheet' },
  whose: { label: 'Whose?' },
  nextEvent: eventByDefault('The next'),
  latestEvent: eventByDefault('The latest'),
  anyEvent: eventByDefault('Every event'),
};

export const ALL_PLOTS = { value: 'all', label: 'All of them' };

export const FACTIONS: readonly Option<Faction | 'none'>[] = [
  { value: 'stalin', label: 'Stalin' },
  { value: 'trotsky', label: 'Trotsky' },
  { value: 'none', label: 'Neither' },
];

export const FINES: readonly Option<'reroll' | 'pips'>[] = [
  { value: 'reroll', label: 'A re-roll' },
  { value: 'pips', label: 'Two pips' },
];

const FOLLOWING = 'Safe: you may win a re-roll, and at worst lose one if you have any';

export const ROLES: Readonly<Record<Side | 'lead', Option<Side | 'lead'>>> = {
  cossacks: { value: 'cossacks', label: 'Ride with the Cossacks', hint: FOLLOWING },
  soldiers: { value: 'soldiers', label: 'Stand with the soldiers', hint: FOLLOWING },
  lead: {
    value: 'lead',
    label: 'Offer to lead',
    hint: 'Win, and gain a re-roll. Lose, and pay one or, with none, risk death',
  },
};

export const powerOption = (value: Power): Option<Power> => ({
  value,
  label: POWER_NAMES[value],
  hint: POWER_STAKES[value],
});

export const targetHint = (chance: number, target: Character): string =>
  `${Math.round(100 * chance)}% to win · ${standing(target)}`;

const FLIGHT_ODDS =
  'escapes on 7 (one chance in 6), and is killed on 3 or 11 (one in 9). An exile has 83% or better to survive each later event';
const BREAKOUT_ODDS = 'gets out one time in 5, and serves an event longer one time in 5';

export const PREVIEWS = {
  flee: `Whoever you pick ${FLIGHT_ODDS}.`,
  breakout: `Whoever you pick ${BREAKOUT_ODDS}.`,
  power: (power: Power) =>
    `${POWER_STAKES[power]}${POWER_STAKES[power].includes('gulag') ? ` ${GULAG}` : ''}\n${isBackstab(power) ? 'Pick the target, then confirm.' : 'Picking the target declares it.'} You can withdraw it.`,
};

export const WARNINGS = {
  roll: (prisoner: Character) => t`Once you roll, Stalin’s favour can no longer free ${prisoner.name}.`,
  reroll: ({ name }: Character) => t`${name} survives as it is. The new total stands, even if it is fatal.`,
  backstab: ({ name }: Character) => t`${name} gets no roll, and you can do this once a game.`,
  flee: ({ name }: Character) => t`${name} ${FLIGHT_ODDS}.`,
  breakout: ({ name }: Character) => t`${name} ${BREAKOUT_ODDS}.`,
  book: ({ name, books = 0 }: Character) =>
    t`From now on, ${FATAL_BOOKS[books] ?? ''} also kills ${name}. Surviving the next roll earns a re-roll.`,
  coteacher: (isStudent: boolean) =>
    `They will see the coming events, and students’ lines from now on.${isStudent ? ' They give up their characters.' : ''}`,
};

/** What moving on would throw away, that the teacher cannot see from the channel. */
export function nextWarning(seen: PlayerView): string | undefined {
  const isBetween = seen.phase === 'enrolment' || seen.phase === 'aftermath';
  if (isBetween && seen.teacher?.draft)
    return 'You have not confirmed your upload, so this goes on with the old sheet.';
  const deciding = outstanding(seen).filter((student) => owedBy(seen, student) === 'decision').length;
  if (deciding === 0 || seen.phase === 'reckoning') return undefined;
  return `${count(deciding, 'student is', 'students are')} still deciding whether to re-roll. Moving on spends it against death, and lets any other roll stand.`;
}
