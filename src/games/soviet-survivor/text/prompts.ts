import {
  bold,
  type Control,
  capital,
  compact,
  count,
  join,
  need,
  type Phrase,
  player,
  t,
  type View,
} from '../../../engine/index.ts';
import { episodeIn, type PlayerView } from '../observe.ts';
import { isNewPrisonerWithFavour } from '../rules/standing.ts';
import { has, hasPrisoners, isFree } from '../state.ts';
import { isAwaitingStudents, nextControl } from './desk.ts';
import { BREAKOUT, D20_STAKES, FLIGHT, nameOf } from './terms.ts';

/** What the students are asked, and what the teacher is. */
type Tasks = readonly [students: Phrase, teacher: string];

const FIGHTERS = 'soldier, Cossack or officer';

/** Whose powers have a use in this event. A soldier's or a Cossack's needs a military officer to overthrow. */
function powerHolders(seen: PlayerView): string | undefined {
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

const deciderOf = (seen: PlayerView): Phrase => nameOf(seen, need(seen.deciding, 'someone deciding'));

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
        ? ['press Roll.', 'close the event when they have. That rolls for anyone who has not.']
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

/** A new prisoner who holds Stalin's favour loses the chance to play it by rolling. */
function pardonControls({ characters }: PlayerView): Control[] {
  const [holder, another] = characters.filter(isNewPrisonerWithFavour);
  if (!holder) return [];
  return [{ action: 'favour', label: another ? undefined : t`Stalin’s favour: free ${holder.name}` }];
}

function stepControls(seen: PlayerView): Control[] {
  const { teachers } = seen;
  const episode = seen.episodes.at(-1);
  const write: Control = { action: 'write', args: { event: seen.round } };
  switch (seen.phase) {
    case 'enrolment':
      return [{ action: 'name' }];
    case 'plotting':
      if (seen.powers === 'off') return [];
      return compact([
        powerHolders(seen) && { action: 'power' },
        has(episode, 'battle') && { action: 'enlist' },
        seen.powers === 'approval' && { action: 'desk', by: teachers },
      ]);
    case 'reckoning':
      return [
        { action: 'choice', label: t`Choose for ${deciderOf(seen)}`, style: 'primary' },
        { action: 'absent', label: 'Teacher: skip this student', atOnce: true, by: teachers },
      ];
    case 'fate':
      return seen.toRoll > 0 ? [...pardonControls(seen), { action: 'roll', style: 'primary' }] : [write];
    default:
      return compact([
        ...pardonControls(seen),
        seen.toRoll > 0 && { action: 'd20', style: 'primary' },
        has(episode, 'escape') && { action: 'flee' },
        hasPrisoners(seen) && { action: 'breakout', label: 'Prisoners: try to escape' },
        write,
        seen.vacancies > 0 && { action: 'nkvd', label: 'Teacher: pick the NKVD', by: teachers },
      ]);
  }
}

export function channelControls(seen: PlayerView): Control[] {
  if (seen.phase === 'over') return [];
  return [
    ...stepControls(seen).map((control) => ({ by: { but: seen.teachers }, ...control })),
    { ...nextControl(seen), by: seen.teachers, style: isAwaitingStudents(seen) ? undefined : 'primary' },
  ];
}
