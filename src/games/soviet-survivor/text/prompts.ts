import { bold, capital, compact, count, join, need, type Phrase, player, t, type View } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import { episodeIn, myCharacters, type PlayerView, type StudentView } from '../observe.ts';
import { owesFortune } from '../rules/aftermath.ts';
import { type Character, isAlive, isFree } from '../rules/character.ts';
import { has } from '../rules/episode.ts';
import { entryFor, offers, unrolled } from '../rules/fate.ts';
import { hasPrisoners, rollOf, type Student } from '../state.ts';
import { gambleText, questionText } from './fates.ts';
import { verdict } from './hand.ts';
import { BREAKOUT, D20_STAKES, FLIGHT, nameOf } from './terms.ts';

/** What the students are asked, and what the teacher is. */
type Tasks = readonly [students: Phrase, teacher: string];

/** Whether the viewer may make a move now. */
export type Can = (action: ActionKey) => boolean;

const FIGHTERS = 'soldier, Cossack or officer';

/** Whose powers have a use in this event. A soldier's or a Cossack's needs a military officer to overthrow. */
export function powerHolders(seen: PlayerView): string | undefined {
  if (!has(episodeIn(seen), 'powers')) return undefined;
  const classes = seen.characters.filter(isFree).map((character) => character.class);
  if (classes.includes('officer')) return FIGHTERS;
  return classes.includes('nkvd') ? 'NKVD officer' : undefined;
}

function plottingTasks(seen: PlayerView): Tasks {
  if (seen.powers === 'off') return ['wait for the dice.', 'call for the dice.'];
  const episode = episodeIn(seen);
  const holders = powerHolders(seen);
  const hasBattle = has(episode, 'battle');
  const who = hasBattle ? FIGHTERS : holders;
  const options = compact([
    holders &&
      t`${bold('Use a power')}${holders === who ? '' : ` (${holders})`}: strike at another character, and risk the gulag.`,
    hasBattle && t`${bold('Join the battle')}: win a re-roll, or lose one.`,
  ]);
  const approval = seen.powers === 'approval' ? 'approve powers at your desk, then ' : 'give them a moment, then ';
  return [
    options.length > 0
      ? join([`if you have a free ${who}, you may act in secret before the dice.`, ...options], '\n')
      : 'nobody has a power to use. Wait for the dice.',
    `${approval}call for the dice.`,
  ];
}

function aftermathTasks(seen: PlayerView): Tasks {
  const episode = episodeIn(seen);
  const chances = compact([
    seen.toRoll > 0 && `roll the D20 for one free character. ${D20_STAKES}`,
    has(episode, 'escape') && FLIGHT,
  ]);
  const [first = 'write a line on what happened, if you have not.', ...more] = chances;
  const prison = hasPrisoners(seen) && BREAKOUT;
  const nkvd = `pick ${count(seen.vacancies, 'character')} for the NKVD, the secret police, or go on and let the lot pick.`;
  const onward = `${episode.question ? 'discuss the question if you wish, then go on' : 'go on when the class is ready'}.`;
  return [compact([first, ...more.map(capital), prison]).join(' '), seen.vacancies > 0 ? nkvd : onward];
}

export const deciderOf = (seen: PlayerView): Phrase => nameOf(seen, need(seen.deciding, 'someone deciding'));

function tasksOf(seen: PlayerView): Tasks {
  switch (seen.phase) {
    case 'enrolment':
      return [
        'My seat shows your two characters. Keep their names, or give your own.',
        'begin when the class is ready.',
      ];
    case 'plotting':
      return plottingTasks(seen);
    case 'reckoning':
      return [t`whoever plays ${deciderOf(seen)} has a choice to make.`, 'wait for it, or skip them if they are away.'];
    case 'fate':
      return seen.toRoll > 0
        ? [
            `press Roll. ${seen.toRoll} of ${seen.students} yet to roll.`,
            'close the event when they have. That rolls for anyone who has not.',
          ]
        : [
            'everyone has rolled. Anyone who has a re-roll, and needs it, can use it under My seat.',
            'close the event to see who lived.',
          ];
    default:
      return aftermathTasks(seen);
  }
}

export function channelPrompt(seen: PlayerView): Pick<View, 'prompt' | 'cue'> {
  if (seen.phase === 'over') return { prompt: 'The game is over.' };
  const [students, teacher] = tasksOf(seen);
  const text = t`Teacher (${player(need(seen.teachers[0], 'a teacher'))}): ${teacher}`;
  return { prompt: t`Students: ${students}`, cue: { text, by: seen.teachers } };
}

export function teacherPrompt({ phase, powers, vacancies, teacher }: PlayerView): string | undefined {
  if (teacher?.draft && phase !== 'over') return 'Check the uploaded sheet, then use it or discard it.';
  return {
    enrolment: 'Your students have their cards. You can change a class or the events now, or begin.',
    plotting: `Give students a moment to declare, then call for the dice.${powers === 'approval' ? ' Powers that you have not approved are dropped.' : ''}`,
    reckoning: 'A student has a choice to make. Wait for it, skip them, or decline every offer and move on.',
    fate: 'Closing the event rolls for the absent, and declines any re-roll still on offer.',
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
    owesFortune(seen, student) && `Roll a D20 for one free character. ${D20_STAKES}`,
    can('flee') && capital(FLIGHT),
    can('breakout') && BREAKOUT,
  ]);
  return chances.join(' ') || 'Nothing more is asked of you in this event. You may write a line on what happened.';
}

export function studentPrompt(seen: PlayerView, student: StudentView, can: Can): Phrase {
  const { question, plots, recruit } = student;
  if (question) return questionText(seen, question);
  if (student.gamble) return t`${gambleText(seen, student.gamble)} Will you spend a re-roll?`;
  if (seen.phase === 'over') return verdict(seen);
  if (!myCharacters(seen).some(isAlive)) {
    const relative = seen.round < seen.rounds ? ' A relative takes up the story at the next event.' : '';
    return `You have nobody left. You may write how it ended.${relative}`;
  }
  switch (seen.phase) {
    case 'enrolment':
      return 'These are your two characters. Keep their names or give your own, and wait for the first event.';
    case 'plotting':
      if (recruit) return `${DECLARED} A battle is fought only if a Cossack and a soldier each offer to lead.`;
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
