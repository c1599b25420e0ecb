import { MINUTE, type Prompt, type SeatId, seatsOf } from '../../engine/index.ts';
import { countToRoll } from './observe.ts';
import { type Character, isFree, isPrisoner } from './rules/character.ts';
import { has } from './rules/episode.ts';
import { awaited } from './rules/lesson.ts';
import { powersOf } from './rules/powers.ts';
import { type Classroom, charactersOf, episodeOf, hasPrisoners } from './state.ts';

const UNDERSTUDY_DELAY = { toRead: MINUTE / 2, toChoose: 2 * MINUTE };

function topicOf(room: Classroom): string {
  if (room.phase === 'enrolment') return 'overview';
  if (room.phase === 'plotting') return has(episodeOf(room), 'powers') ? 'powers' : 'battle';
  return room.phase;
}

/** Whether students may take a risk now, for which nobody waits. */
const offersRisks = (room: Classroom): boolean =>
  room.phase === 'plotting' || (room.phase === 'aftermath' && (has(episodeOf(room), 'escape') || hasPrisoners(room)));

/**
 * No student is singled out, which would show who plays whom. A class that is present needs no ping, and one that
 * plays by the day is called as a whole. Only the named are reminded, so the teacher is, where no student is awaited.
 */
function named(room: Classroom): SeatId[] {
  const teacher = room.teachers.slice(0, 1);
  if (!room.daily) return ['enrolment', 'plotting'].includes(room.phase) ? teacher : [];
  const isCalled = offersRisks(room) || countToRoll(room) > 0;
  return isCalled ? [...teacher, ...seatsOf(room.students).sort()] : teacher;
}

/** The students who have no risk to take, while others may. */
function idle(room: Classroom): SeatId[] {
  if (!offersRisks(room)) return [];
  const mayRisk = (character: Character): boolean => {
    if (room.phase === 'plotting') return powersOf(character).length > 0;
    return isPrisoner(character) || (isFree(character) && has(episodeOf(room), 'escape'));
  };
  return seatsOf(room.students.filter((student) => !charactersOf(room, student).some(mayRisk)));
}

export function prompts(room: Classroom): Prompt[] {
  const students = seatsOf(awaited(room));
  const prompt = {
    key: `${room.phase} ${room.round}${room.phase === 'reckoning' ? ` ${room.asked}` : ''}`,
    waitingOn: students.length > 0 ? students : room.teachers.slice(0, 1),
    named: named(room),
    deadline: false,
    topic: topicOf(room),
    understudyDelay: students.length > 0 ? undefined : UNDERSTUDY_DELAY[offersRisks(room) ? 'toChoose' : 'toRead'],
    idle: idle(room),
  };
  return [prompt];
}
