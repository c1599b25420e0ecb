import {
  bold,
  type Control,
  canDo,
  capital,
  compact,
  count,
  listed,
  type Phrase,
  type Section,
  sum,
  t,
} from '../../../engine/index.ts';
import { breakout, flee } from '../actions/gambles.ts';
import { enlist, power } from '../actions/plots.ts';
import { episodeIn, myCharacters, type PlayerView, type StudentView } from '../observe.ts';
import { owesFortune } from '../rules/aftermath.ts';
import { entryFor, isSwapped, offers, unrolled } from '../rules/fate.ts';
import { isRequisitioned, safeTotals } from '../rules/odds.ts';
import { powersOf } from '../rules/powers.ts';
import { latestResult } from '../rules/record.ts';
import { type Character, characterOf, isAlive, isFree, type Question, rollOf, type Student } from '../state.ts';
import { CARDS } from './cards.ts';
import { FATE_NAMES, gambleText, questionText } from './fates.ts';
import { BREAKOUT, D20_STAKES, FLIGHT, nameOf, plotText, spans, standing } from './terms.ts';

const SIDES = { cossacks: 'Cossacks', soldiers: 'soldiers' };

/** The living, and those whose death is this event's. */
const inPlay = (seen: PlayerView): Character[] =>
  myCharacters(seen).filter(({ died = seen.round }) => died >= seen.round);

const canPlot = (seen: PlayerView, { seat }: Student): boolean =>
  [power, enlist].some((action) => canDo(action, seen, seat));

function characterLine(seen: PlayerView, { student }: StudentView, character: Character): Phrase {
  const who = t`${bold(character.name)}${character.relative ? ' (a relative)' : ''}: ${standing(character)}.`;
  if (!isAlive(character) || seen.phase === 'aftermath' || seen.phase === 'over') return who;
  if (seen.phase === 'enrolment') return t`${who} ${CARDS[character.class].powers}`;
  const episode = episodeIn(seen);
  const roll = rollOf(student, character.id);
  if (roll) {
    const entry = entryFor(seen, episode, student, roll);
    const needed = entry.fate === 'lives' ? '' : `, needing ${spans(entry.safe)}`;
    return t`${who} Rolled ${sum(entry.dice)}${needed}. ${FATE_NAMES[entry.fate]}${isSwapped(seen, character.id) ? ', before the switch of fates' : ''}.`;
  }
  const levy = isRequisitioned(character, episode) ? ', before the requisition' : '';
  const powers = canPlot(seen, student) && powersOf(character).length > 0 ? ` ${CARDS[character.class].powers}` : '';
  return t`${who} Needs ${spans(safeTotals(character, episode))}${levy}.${powers}`;
}

function verdict(seen: PlayerView): Phrase {
  const survivors = myCharacters(seen).filter((character) => isAlive(character) && !character.relative);
  if (survivors.length === 0)
    return 'Neither of your first two characters saw the end, so the goal is missed. Their sheets tell their story.';
  return t`${listed(survivors.map(({ name }) => name))} lived through it all, so you have met the goal.`;
}

export function satchelSections(seen: PlayerView, satchel: StudentView): Section[] {
  const { student, plots, recruit } = satchel;
  const shown = seen.phase === 'over' ? myCharacters(seen) : inPlay(seen);
  const declared = [
    ...plots.map((plot) => plotText(seen, plot)),
    ...(recruit
      ? [t`${nameOf(seen, recruit.who)} ${recruit.volunteers ? 'offers to lead' : 'joins'} the ${SIDES[recruit.side]}`]
      : []),
  ];
  return [
    {
      title: 'Your characters',
      lines: [
        ...shown.map((character) => characterLine(seen, satchel, character)),
        seen.phase === 'over'
          ? bold(verdict(seen))
          : `You have ${student.rerolls === 0 ? 'no re-roll' : count(student.rerolls, 're-roll')}.`,
      ],
      glance: true,
    },
    ...(declared.length > 0 ? [{ title: 'Declared in secret', lines: declared }] : []),
  ];
}

const DECLARED = 'You have declared. Now wait for the teacher to call for the dice.';

const BEREAVED = 'You are not out: if these rolls stand, you go on as a relative, who does not count toward the goal.';

/** Whether this event's rolls leave a student nobody, with more events to come. */
function isBereaved(seen: PlayerView, student: Student): boolean {
  const isDying = (character: Character): boolean => {
    const roll = rollOf(student, character.id);
    return roll !== undefined && entryFor(seen, episodeIn(seen), student, roll).fate === 'dies';
  };
  return seen.round < seen.rounds && myCharacters(seen).filter(isAlive).every(isDying);
}

function fatePrompt(seen: PlayerView, student: Student): string {
  if (unrolled(seen, student).length > 0) return 'Roll for your characters.';
  const episode = episodeIn(seen);
  const fates = offers(seen, episode, student).map((roll) => entryFor(seen, episode, student, roll).fate);
  if (fates.length === 0)
    return `${isBereaved(seen, student) ? BEREAVED : 'You have rolled.'} While you wait, write a line on what happened. Only the teacher reads it, unless you share it.`;
  const advice = fates.includes('dies')
    ? 'It is worth it to save a life.'
    : 'A prisoner counts as alive, and the new total stands even if it is fatal.';
  return `Will you spend a re-roll? ${advice} Decide before the teacher closes the event.`;
}

function aftermathPrompt(seen: PlayerView, student: Student): string {
  const chances = compact([
    owesFortune(seen, student) && `Roll a D20 for one free character. ${D20_STAKES}`,
    canDo(flee, seen, student.seat) && capital(FLIGHT),
    canDo(breakout, seen, student.seat) && BREAKOUT,
  ]);
  return chances.join(' ') || 'Nothing more is asked of you in this event. You may write a line on what happened.';
}

export function satchelPrompt(seen: PlayerView, { student, question, plots, recruit }: StudentView): Phrase {
  if (question) return questionText(seen, question);
  if (student.gamble) return t`${gambleText(seen, student.gamble)} Will you spend a re-roll?`;
  const cast = myCharacters(seen);
  if (seen.phase === 'over') return verdict(seen);
  if (!cast.some(isAlive)) {
    const relative = seen.round < seen.rounds ? ' A relative takes up the story at the next event.' : '';
    return `You have nobody left. You may write how it ended.${relative}`;
  }
  switch (seen.phase) {
    case 'enrolment':
      return 'These are your two characters. Keep their names or give your own, and wait for the first event.';
    case 'plotting':
      if (recruit) return `${DECLARED} A battle is fought only if a Cossack and a soldier each offer to lead.`;
      if (plots.length > 0) return DECLARED;
      return canPlot(seen, student)
        ? 'Take a risk, which stays secret until the teacher calls for the dice. To pass, press nothing.'
        : 'Your characters have no powers to use now. Wait for the dice.';
    case 'reckoning':
      return 'Another student has a choice to make. Then you roll.';
    case 'fate':
      return fatePrompt(seen, student);
    default:
      return aftermathPrompt(seen, student);
  }
}

export function questionControls(question: Question | undefined): Control[] {
  switch (question?.kind) {
    case 'spoils':
      return [
        { action: 'spoils', style: 'primary' },
        { action: 'accept', label: 'Take none' },
      ];
    case 'forfeit':
      return [
        { action: 'fine', label: 'A re-roll', args: { loses: 'reroll' } },
        { action: 'fine', label: 'Two pips', args: { loses: 'pips' } },
      ];
    case 'favour':
      return [
        { action: 'favour', style: 'primary' },
        { action: 'accept', style: 'danger' },
      ];
    default:
      return [{ action: 'reroll', style: 'primary' }, { action: 'accept' }];
  }
}

/** Those that the student would be refused are never shown. */
export function satchelControls(seen: PlayerView, satchel: StudentView): Control[] {
  const { student, question } = satchel;
  if (question || student.gamble) return questionControls(question);
  if (seen.phase === 'over') return [{ action: 'sheet' }, { action: 'debrief' }];
  const each = (characters: readonly Character[], action: string, verb: string, more = {}): Control[] =>
    characters.map(({ id, name }) => ({ action, label: t`${verb} ${name}`, args: { character: id, ...more } }));

  const offered = seen.phase === 'fate' ? offers(seen, episodeIn(seen), student) : [];
  if (offered.length > 0 && unrolled(seen, student).length === 0) {
    const losing = offered.map(({ who }) => characterOf(seen, who));
    return [
      ...each(losing, 'reroll', 'Re-roll for').map((control): Control => ({ ...control, style: 'primary' })),
      { action: 'accept' },
    ];
  }
  const told = inPlay(seen).filter(
    (character) => seen.round > 0 && latestResult(seen, student, character) === seen.round,
  );
  return [
    { action: 'favour', style: 'primary' },
    { action: 'roll', style: 'primary' },
    ...(owesFortune(seen, student) ? each(myCharacters(seen).filter(isFree).slice(-2), 'd20', 'D20 for') : []),
    ...each(told.slice(-3), 'write', 'Write about', { event: seen.round }),
    ...['name', 'power', 'enlist', 'withdraw', 'flee', 'breakout', 'book'].map((action) => ({ action })),
    ...(seen.phase === 'aftermath' ? [{ action: 'sheet' }] : []),
  ];
}
