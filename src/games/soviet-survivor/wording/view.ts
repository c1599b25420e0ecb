import {
  type Control,
  capital,
  count,
  listed,
  need,
  type Phrase,
  player,
  type Section,
  t,
  type View,
} from '../../../engine/index.ts';
import { has, isAlive } from '../classroom.ts';
import { episodeIn, type Seen } from '../seen.ts';
import { CLASSES } from '../sheet/episode.ts';
import { deskControls, deskPrompt, deskSections, nextControl } from './desk.ts';
import { oddsLines, warnings } from './episodes.ts';
import { hasNkvd } from './narration.ts';
import { satchelControls, satchelPrompt, satchelSections } from './satchel.ts';
import { circumstances, D20_STAKES, nameOf, plural, titleOf } from './terms.ts';

const hasPrisoners = ({ characters }: Seen): boolean => characters.some(({ status }) => status === 'gulag');

const given = <T>(condition: unknown, ...items: T[]): T[] => (condition ? items : []);

function plottingPrompt(seen: Seen): string {
  const episode = episodeIn(seen);
  const approval = seen.powers === 'approval' ? ', with the teacher’s approval' : '';
  const options = [
    ...given(has(episode, 'powers'), `use a power${approval}`),
    ...given(has(episode, 'battle'), 'join the battle, which needs a Cossack who offers to lead'),
  ];
  if (seen.powers === 'off') return 'The teacher will call for the dice.';
  return `Before the dice: ${hasNkvd(seen) && has(episode, 'powers') ? 'the NKVD, ' : ''}officers, soldiers and Cossacks may secretly ${options.join(', or ')}. Everyone else waits for the teacher.`;
}

function aftermathPrompt(seen: Seen): string {
  const episode = episodeIn(seen);
  const chances = [
    ...given(seen.toRoll > 0, `Each student now rolls a D20 for one free character. ${D20_STAKES}`),
    ...given(
      has(episode, 'escape'),
      'Anyone free may roll two dice to flee: 7 gets abroad, where later events are kinder, and 3 or 11 kills.',
    ),
    ...given(hasPrisoners(seen), 'Prisoners may try a D20 to escape: 17–20 is free, and 1–4 adds an event.'),
    ...given(
      seen.vacancies > 0,
      `The teacher picks ${count(seen.vacancies, 'character')} for the NKVD, or leaves it to the lot.`,
    ),
  ];
  return chances.join(' ') || 'There is still time to write your lines, before the teacher moves on.';
}

function classPrompt(seen: Seen): Phrase {
  switch (seen.phase) {
    case 'enrolment':
      return t`${player(need(seen.teachers[0], 'a teacher'))} is the teacher, and begins when the class is ready. Students: your cards are in your DMs and under My seat. Name your characters if you like.`;
    case 'plotting':
      return plottingPrompt(seen);
    case 'reckoning':
      return t`Powers are being resolved. Whoever plays ${nameOf(seen, need(seen.deciding, 'someone deciding'))} has a choice to make, by DM or under My seat.`;
    case 'fate':
      return seen.toRoll > 0
        ? 'Everyone: roll for your characters. Closing the event rolls for anyone who has not.'
        : 'Everyone has rolled. Use any re-roll now, and write your lines: closing the event makes every roll stand.';
    case 'aftermath':
      return aftermathPrompt(seen);
    case 'over':
      return 'The game is over.';
  }
}

function classControls(seen: Seen): Control[] {
  const episode = seen.episodes.at(-1);
  const write: Control = { action: 'write', args: { event: seen.round } };
  const students: Record<Seen['phase'], Control[]> = {
    enrolment: [{ action: 'name', style: 'primary' }],
    plotting: given<Control>(
      seen.powers !== 'off',
      ...given(has(episode, 'powers'), { action: 'power' }),
      ...given(has(episode, 'battle'), { action: 'enlist' }),
    ),
    reckoning: [{ action: 'absent', label: 'Teacher: skip this student', atOnce: true }],
    fate: [...given<Control>(seen.toRoll > 0, { action: 'roll', style: 'primary' }), write],
    aftermath: [
      ...given<Control>(seen.toRoll > 0, { action: 'd20', style: 'primary' }),
      ...given(has(episode, 'escape'), { action: 'flee' }),
      ...given(hasPrisoners(seen), { action: 'breakout' }),
      write,
      { action: 'chronicle', atOnce: true },
      ...given(seen.vacancies > 0, { action: 'nkvd', label: 'Teacher: pick the NKVD' }),
    ],
    over: [],
  };
  if (seen.phase === 'over') return [];
  const approve = given(seen.phase === 'plotting' && seen.powers === 'approval', { action: 'desk' });
  return [...students[seen.phase], ...approve, nextControl(seen)];
}

function roster({ characters }: Seen): Section[] {
  return CLASSES.flatMap((rank) => {
    const names = characters
      .filter((character) => character.class === rank && isAlive(character))
      .map((character) => {
        const notes = circumstances(character).join(', ');
        return notes ? t`${character.name} (${notes})` : character.name;
      });
    return given(names.length > 0, { title: capital(plural(rank)), lines: [listed(names)] });
  });
}

function board(seen: Seen): Section[] {
  const episode = seen.episodes.at(-1);
  const isRolling = seen.toRoll > 0;
  const alive = `${count(seen.characters.filter(isAlive).length, 'character')} alive.`;
  const dice = isRolling ? ` ${seen.toRoll} of ${count(seen.students, 'student')} yet to roll.` : '';
  const odds = episode && [titleOf(episode), ...oddsLines(episode, hasNkvd(seen)), ...warnings(episode)];
  return [
    { title: 'The class', lines: [alive + dice], glance: isRolling },
    ...(odds && seen.phase !== 'over' ? [{ title: 'This event', lines: odds }] : []),
    ...roster(seen),
  ];
}

export function view(seen: Seen): View {
  const { satchel, desk } = seen;
  const common = { prompt: classPrompt(seen), board: board(seen) };
  if (desk) {
    const prompt = deskPrompt(seen, desk) ?? common.prompt;
    return { ...common, prompt, hand: deskSections(seen, desk), controls: deskControls(seen, desk) };
  }
  if (satchel) {
    const prompt = satchelPrompt(seen, satchel) ?? common.prompt;
    return { ...common, prompt, hand: satchelSections(seen, satchel), controls: satchelControls(seen, satchel) };
  }
  if (seen.viewer === 'public') return { ...common, controls: classControls(seen) };
  return {
    ...common,
    prompt: 'You are at the door. The teacher will let you in, and your cards will come by DM.',
    controls: [],
  };
}
