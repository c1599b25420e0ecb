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
} from '../../../engine/index.ts';
import { has, hasPrisoners, isFree } from '../classroom.ts';
import { episodeIn, type Seen } from '../seen.ts';
import { isAwaitingStudents, nextControl } from './desk.ts';
import { BREAKOUT, D20_STAKES, FLIGHT, nameOf } from './terms.ts';

/** What the students are asked, and what the teacher is. */
type Tasks = readonly [students: Phrase, teacher: string];

/** Whose powers have a use in this event. A soldier's or a Cossack's needs a military officer to overthrow. */
function powerHolders(seen: Seen): string | undefined {
  if (!has(episodeIn(seen), 'powers')) return undefined;
  const classes = seen.characters.filter(isFree).map((character) => character.class);
  if (classes.includes('officer')) return 'soldier, Cossack or officer';
  return classes.includes('nkvd') ? 'NKVD officer' : undefined;
}

function plottingTasks(seen: Seen): Tasks {
  if (seen.powers === 'off') return ['wait for the dice.', 'call for the dice.'];
  const episode = episodeIn(seen);
  const holders = powerHolders(seen);
  const options = compact([
    holders &&
      t`${bold('Use a power')} (${holders}): a roll against another character, for their rank or luck. Losing can mean the gulag.`,
    has(episode, 'battle') &&
      t`${bold('Join the battle')} (soldier, Cossack or military officer): win a re-roll, or lose one.`,
  ]);
  const who =
    has(episode, 'battle') || holders !== 'NKVD officer' ? 'a soldier, Cossack or officer' : 'an NKVD officer';
  const approval = seen.powers === 'approval' ? 'approve powers at your desk, then ' : 'give them a moment, then ';
  return [
    options.length > 0
      ? join(
          [`only ${who} has a choice now, in secret, and may pass. Everyone else waits for the dice.`, ...options],
          '\n',
        )
      : 'nobody has a power to use. Wait for the dice.',
    `${approval}call for the dice.`,
  ];
}

function aftermathTasks(seen: Seen): Tasks {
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

function tasksOf(seen: Seen): Tasks {
  switch (seen.phase) {
    case 'enrolment':
      return [
        'My seat shows your two characters. Keep their names, or give your own.',
        'begin when the class is ready.',
      ];
    case 'plotting':
      return plottingTasks(seen);
    case 'reckoning':
      return [
        t`whoever plays ${nameOf(seen, need(seen.deciding, 'someone deciding'))} has a choice to make, under My seat.`,
        'wait for it, or skip them if they are away.',
      ];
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

export function channelPrompt(seen: Seen): Phrase {
  if (seen.phase === 'over') return 'The game is over.';
  const [students, teacher] = tasksOf(seen);
  return join(
    [t`Students: ${students}`, t`Teacher (${player(need(seen.teachers[0], 'a teacher'))}): ${teacher}`],
    '\n',
  );
}

function stepControls(seen: Seen): Control[] {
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
      return [{ action: 'absent', label: 'Teacher: skip this student', atOnce: true, by: teachers }];
    case 'fate':
      return [seen.toRoll > 0 ? { action: 'roll', style: 'primary' } : write];
    default:
      return compact([
        seen.toRoll > 0 && { action: 'd20', style: 'primary' },
        has(episode, 'escape') && { action: 'flee' },
        hasPrisoners(seen) && { action: 'breakout', label: 'Prisoners: try to escape' },
        write,
        seen.vacancies > 0 && { action: 'nkvd', label: 'Teacher: pick the NKVD', by: teachers },
      ]);
  }
}

export function channelControls(seen: Seen): Control[] {
  if (seen.phase === 'over') return [];
  return [
    ...stepControls(seen).map((control) => ({ by: { but: seen.teachers }, ...control })),
    { ...nextControl(seen), by: seen.teachers, style: isAwaitingStudents(seen) ? undefined : 'primary' },
  ];
}
