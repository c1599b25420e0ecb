import { compact, need, type Phrase, t, type View } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import { episodeIn, myCharacters, type PlayerView, type StudentView } from '../observe.ts';
import { owesFortune } from '../rules/aftermath.ts';
import { type Character, isAlive, isFree } from '../rules/character.ts';
import { has, isOfficer } from '../rules/episode.ts';
import { entryFor, offers, unrolled } from '../rules/fate.ts';
import { rollOf, type Student } from '../state.ts';
import { gambleText, questionText } from './fates.ts';
import { verdict } from './hand.ts';
import { nameOf } from './terms.ts';

/** What the students are asked, and what the teacher is. */
type Tasks = readonly [students: Phrase, teacher: string];

/** Whether the viewer may make a move now. */
export type Can = (action: ActionKey) => boolean;

/** Whether any power has a use in this event. A soldier's or a Cossack's needs an officer to overthrow. */
export const hasUsablePower = (seen: PlayerView): boolean =>
  has(episodeIn(seen), 'powers') && seen.characters.some((each) => isFree(each) && isOfficer(each.class));

function plottingTasks(seen: PlayerView): Tasks {
  const risks = compact([hasUsablePower(seen) && 'use a power', has(episodeIn(seen), 'battle') && 'join the battle']);
  if (seen.powers === 'off' || risks.length === 0) return ['Students: wait for the dice.', 'call for the dice.'];
  return [
    `Officers, soldiers and Cossacks may ${risks.join(' or ')}, in secret.`,
    seen.powers === 'approval' ? 'approve powers at your desk.' : 'give them a moment.',
  ];
}

function aftermathTasks(seen: PlayerView): Tasks {
  const task = seen.toRoll > 0 ? `roll the D20. ${yetToRoll(seen)}` : 'write a line on what happened.';
  return [
    `Students: ${task}${has(episodeIn(seen), 'escape') ? ' You may also try to flee abroad.' : ''}`,
    seen.vacancies > 0 ? `pick ${seen.vacancies} for the NKVD, or the lot will.` : 'go on when the class is ready.',
  ];
}

const yetToRoll = ({ toRoll, students }: PlayerView): string => `${toRoll} of ${students} yet to roll.`;

export const deciderOf = (seen: PlayerView): Phrase => nameOf(seen, need(seen.deciding, 'someone deciding'));

function tasksOf(seen: PlayerView): Tasks {
  switch (seen.phase) {
    case 'enrolment':
      return ['Students: name your two characters, or keep the names suggested.', 'begin when the class is ready.'];
    case 'plotting':
      return plottingTasks(seen);
    case 'reckoning':
      return [t`Whoever plays ${deciderOf(seen)} has a choice to make.`, 'skip them if they are away.'];
    case 'fate':
      return seen.toRoll > 0
        ? [`Students: press Roll. ${yetToRoll(seen)}`, 'close when the class is ready.']
        : ['Students: everyone has rolled. Re-rolls are under My seat.', 'close it to see who lived.'];
    default:
      return aftermathTasks(seen);
  }
}

export function channelPrompt(seen: PlayerView): Pick<View, 'prompt' | 'cue'> {
  if (seen.phase === 'over') return { prompt: 'The game is over.' };
  const [students, teacher] = tasksOf(seen);
  return { prompt: students, cue: { text: `Teacher: ${teacher}`, by: seen.teachers } };
}

export function teacherPrompt({ phase, powers, vacancies, undealt, teacher }: PlayerView): string | undefined {
  if (teacher?.draft && phase !== 'over') return 'Check the uploaded sheet, then use it or discard it.';
  return {
    enrolment: `You can change ${undealt ? 'the deal' : 'a class'} or the events now.${undealt ? ' The cards go out when you begin.' : ''}`,
    plotting: `Give students a moment to declare, then call for the dice.${powers === 'approval' ? ' Powers that you have not approved are dropped.' : ''}`,
    reckoning: 'A student has a choice to make. Wait for it, skip them, or decline every offer and move on.',
    fate: 'When you close the event, the absent are rolled for. A re-roll still on offer is spent only against death.',
    aftermath: `Take the discussion at your own pace. Moving on settles anything outstanding${vacancies > 0 ? ', and picks the NKVD by lot' : ''}.`,
    over: undefined,
  }[phase];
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

function aftermathPrompt(seen: PlayerView, student: Student, can: Can): string {
  const chances = compact([
    owesFortune(seen, student) &&
      'Roll a D20 for one free character. Low brings trouble, even the gulag, and high brings luck.',
    can('flee') && 'You may try to flee abroad. To stay, press nothing.',
    can('breakout') && 'A prisoner may try to escape.',
  ]);
  return chances.join(' ') || 'Nothing more is asked of you in this event. You may write a line on what happened.';
}

export function studentPrompt(seen: PlayerView, student: StudentView, can: Can): Phrase {
  const { question, plots, recruits } = student;
  if (question) return questionText(seen, question);
  if (student.gamble) return t`${gambleText(seen, student.gamble)} Will you spend a re-roll?`;
  if (seen.phase === 'over') return verdict(seen);
  if (!myCharacters(seen).some(isAlive)) {
    const relative = seen.round < seen.rounds ? ' A relative takes up the story at the next event.' : '';
    return `You have nobody left. You may write how it ended.${relative}`;
  }
  switch (seen.phase) {
    case 'enrolment':
      return 'These are your two characters. Keep their names or give your own. Their classes come with the first event.';
    case 'plotting':
      if (recruits.length > 0)
        return `${DECLARED} A battle is fought only if a Cossack and a soldier each offer to lead.`;
      if (plots.length > 0) return DECLARED;
      return can('power') || can('enlist')
        ? 'Take a risk, which stays secret until the teacher calls for the dice. To pass, press nothing.'
        : 'Your characters have no powers to use now. Wait for the dice.';
    case 'reckoning':
      return 'Another student has a choice to make. Then you roll.';
    case 'fate':
      return fatePrompt(seen, student);
    default:
      return aftermathPrompt(seen, student, can);
  }
}

export const AT_THE_DOOR = 'You are at the door. The teacher will let you in, and your cards will come by DM.';
