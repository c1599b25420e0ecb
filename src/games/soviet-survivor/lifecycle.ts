import {
  everyone,
  type Name,
  need,
  type Outcome,
  only,
  player,
  type Refusal,
  type SeatId,
  type Setup,
  seatsOf,
  type Voice,
  without,
} from '../../engine/index.ts';
import type { Ctx } from './events.ts';
import { myCharacters, type PlayerView } from './observe.ts';
import { isAlive } from './rules/character.ts';
import { deal, enrol, freshName, MOST_STUDENTS, unenrol } from './rules/enrolment.ts';
import type { Episode } from './rules/episode.ts';
import { moveOn } from './rules/lesson.ts';
import { tellOwner } from './rules/notices.ts';
import { counted } from './rules/survival.ts';
import { type Classroom, charactersOf, ownerOf } from './state.ts';
import { summary } from './text/debrief.ts';
import { refuse } from './text/refusals.ts';
import { MODES, UNTITLED } from './text/terms.ts';

export function setup({ seats, host, options }: Setup<Classroom>, ctx: Ctx): Classroom {
  const teacher = options.role === 'student' ? need(without(seats, host)[0], 'a teacher') : host;
  const students = without(seats, teacher);
  const room: Classroom = {
    phase: 'enrolment',
    round: 0,
    powers: MODES.find(({ value }) => value === options.powers)?.value ?? 'on',
    teachers: [teacher],
    characters: [],
    switches: [],
    news: [],
    vacancies: 0,
    undealt: true,
    sheet: null,
    draft: null,
    students: [],
    door: students.slice(MOST_STUDENTS),
    plots: [],
    recruits: [],
    question: null,
    asked: 0,
    testimonies: [],
  };
  deal(room, students.slice(0, MOST_STUDENTS), ctx);
  ctx.emit({ type: 'opened', characters: room.characters.length }, everyone);
  return room;
}

export function outcome(room: Classroom): Outcome | undefined {
  if (room.phase !== 'over') return undefined;
  const bereaved = room.students.filter((student) => !counted(charactersOf(room, student)).some(isAlive));
  return {
    ending: counted(room.characters).some(isAlive) ? 'survivors' : 'no survivors',
    losers: seatsOf(bereaved),
    summary: summary(room.characters, room.round),
    scenes: room.round,
  };
}

export function voice(seen: PlayerView, me: SeatId): Voice {
  const characters = myCharacters(seen);
  return { name: (characters.find(isAlive) ?? characters.at(-1))?.name ?? player(me), to: everyone };
}

/** A student speaks as any of their characters, the dead too. */
export const parts = (seen: PlayerView, me: SeatId): Name[] =>
  myCharacters(seen)
    .map(({ name }) => name)
    .filter((name) => name !== voice(seen, me).name);

/** In the order of their places, which says nothing of whose they are. */
export const characters = (room: Classroom) => [
  ...room.characters.map(({ id, name }) => ({ name, seat: ownerOf(room, id)?.seat })),
  ...room.teachers.map((seat) => ({ name: player(seat), seat })),
];

export const isReserved = ({ teachers }: PlayerView, seat: SeatId): boolean => teachers.includes(seat);

export const refuseLatecomer = ({ door }: PlayerView, seat: SeatId): Refusal | undefined =>
  door.includes(seat) ? refuse('at-the-door') : undefined;

export function refuseLeave({ teachers, students, door }: PlayerView, seat: SeatId): Refusal | undefined {
  if (teachers.includes(seat)) return teachers.length > 1 ? undefined : refuse('last-teacher');
  return students > 1 || door.includes(seat) ? undefined : refuse('last-student');
}

/** A class has no deadlines, so this is the host's skip. */
export const onDeadline = (room: Classroom, ctx: Ctx): void => moveOn(room, ctx);

/** A choice that was theirs waits for the teacher to skip it: its ending now would show whose character had it. */
export function onLeave(room: Classroom, seat: SeatId): void {
  room.teachers = without(room.teachers, seat);
  unenrol(room, seat);
}

export function onJoin(room: Classroom, seat: SeatId, ctx: Ctx): void {
  room.door.push(seat);
  if (room.phase === 'enrolment' && room.students.length < MOST_STUDENTS) enrol(room, seat, ctx);
  else ctx.emit({ type: 'knocked', seat }, only([seat, ...room.teachers], 'never'));
}

/** Erased names are dealt afresh. An erased sheet keeps its odds, and an erased line is not read out. */
export function onErasure(room: Classroom, ctx: Ctx): void {
  const isErased = (name: Name): boolean => ctx.isErased(name);
  for (const character of room.characters.filter(({ name }) => isErased(name))) {
    character.name = freshName(room, ctx);
    tellOwner(room, character.id, { type: 'named', who: [character.id] }, ctx);
  }
  const bare = (episode: Episode): Episode =>
    isErased(episode.title) ? { title: UNTITLED, odds: episode.odds, extras: episode.extras } : episode;
  room.sheet &&= room.sheet.map(bare);
  if (room.draft?.some(({ title }) => isErased(title))) room.draft = null;
  room.testimonies = room.testimonies.filter(({ words }) => !isErased(words));
}
