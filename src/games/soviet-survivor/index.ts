import {
  everyone,
  type Game,
  MINUTE,
  need,
  only,
  type Prompt,
  player,
  type SeatId,
  seatsOf,
  without,
} from '../../engine/index.ts';
import { MODES } from './actions/approvals.ts';
import { actions } from './actions/index.ts';
import type { Event } from './events.ts';
import { countToRoll, myCharacters, observe, type PlayerView } from './observe.ts';
import { pictures } from './pictures/index.ts';
import { awaited } from './rules/attendance.ts';
import { admit, deal, MOST_STUDENTS, unenrol } from './rules/enrolment.ts';
import { replaceErased } from './rules/erasure.ts';
import { moveOn } from './rules/lesson.ts';
import { powersOf } from './rules/powers.ts';
import { answer } from './rules/reckoning.ts';
import {
  type Character,
  type Classroom,
  charactersOf,
  episodeOf,
  has,
  hasPrisoners,
  isAlive,
  isFree,
  isPrisoner,
} from './state.ts';
import { counted, summary } from './text/debrief.ts';
import { help } from './text/help.ts';
import { narrate } from './text/narration.ts';
import { refuse } from './text/refusals.ts';
import { understudy } from './understudy/index.ts';
import { view } from './view/index.ts';

/** Seats beyond a full class, for co-teachers. */
const SPARE_SEATS = 2;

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

function prompt(room: Classroom): Prompt {
  const students = seatsOf(awaited(room));
  return {
    key: `${room.phase} ${room.round}${room.phase === 'reckoning' ? ` ${room.asked}` : ''}`,
    waitingOn: students.length > 0 ? students : room.teachers.slice(0, 1),
    named: named(room),
    deadline: false,
    topic: topicOf(room),
    understudyDelay: students.length > 0 ? undefined : UNDERSTUDY_DELAY[offersRisks(room) ? 'toChoose' : 'toRead'],
    idle: idle(room),
  };
}

export const sovietSurvivor: Game<Classroom, PlayerView, Event> = {
  id: 'soviet-survivor',
  title: 'Soviet Survivor',
  pitch: 'a history class tries to live through 1914 to 1941',
  credit: 'A History 12 classroom game, whose text names no author',
  premise:
    'A teacher reads out the events of 1914 to 1941: the host, unless Options says otherwise. Each student has two characters, and dice decide who outlives each event.',
  contentNote: 'War, famine, denunciation, forced labour and execution, told soberly. These happened to real people.',
  seats: { min: 2, best: 7, max: 1 + MOST_STUDENTS + SPARE_SEATS },
  settings: {
    powers: {
      label: 'Powers',
      describe: 'Whether characters may steal from, denounce and fight each other',
      choices: () => MODES,
      fallback: () => 'on',
    },
    role: {
      label: 'The host’s role',
      describe: 'Whether the host teaches, or plays',
      choices: () => [
        { value: 'teacher', label: 'Teacher' },
        { value: 'student', label: 'A student', hint: 'The first of the others to sit down teaches' },
      ],
      fallback: () => 'teacher',
    },
  },
  commands: {
    survivor: 'Play Soviet Survivor',
    teacher: 'Run a Soviet Survivor class',
    'teacher correct': 'Change a character or a student. Each change is logged',
    'teacher sheet': 'Use your own events',
  },
  actions,
  help,
  understudy,
  pictures,
  format: 1,
  observe,
  view,
  narrate,
  prompts: (state) => [prompt(state)],
  onDeadline: moveOn,
  onErasure: replaceErased,
  isReserved: ({ teachers }, seat) => teachers.includes(seat),
  shieldsPlayers: true,
  refuseLatecomer: ({ door }, seat) => (door.includes(seat) ? refuse('at-the-door') : undefined),

  setup({ seats, host, options }, ctx) {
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
      sheet: null,
      draft: null,
      students: [],
      door: students.slice(MOST_STUDENTS),
      plots: [],
      recruits: [],
      targeted: [],
      question: null,
      asked: 0,
      testimonies: [],
    };
    deal(room, students.slice(0, MOST_STUDENTS), ctx);
    ctx.emit({ type: 'opened', characters: room.characters.length }, everyone);
    return room;
  },

  outcome(room) {
    if (room.phase !== 'over') return undefined;
    const bereaved = room.students.filter((student) => !counted(charactersOf(room, student)).some(isAlive));
    return {
      ending: bereaved.length < room.students.length ? 'survivors' : 'no survivors',
      losers: seatsOf(bereaved),
      summary: summary(room.characters, room.round),
    };
  },

  voice(seen, me) {
    const cast = myCharacters(seen);
    return { name: (cast.find(isAlive) ?? cast.at(-1))?.name ?? player(me), to: everyone };
  },

  refuseLeave({ teachers, students, door }, seat) {
    if (teachers.includes(seat)) return teachers.length > 1 ? undefined : refuse('last-teacher');
    return students > 1 || door.includes(seat) ? undefined : refuse('last-student');
  },

  onLeave(room, seat, ctx) {
    const wasAsked = room.phase === 'reckoning' && awaited(room).some((student) => student.seat === seat);
    room.teachers = without(room.teachers, seat);
    unenrol(room, seat);
    if (wasAsked) answer(room, {}, ctx);
  },

  onJoin(room, seat, ctx) {
    room.door.push(seat);
    if (room.phase === 'enrolment' && room.students.length < MOST_STUDENTS) admit(room, seat, ctx);
    else ctx.emit({ type: 'knocked', seat }, only([seat, ...room.teachers], 'never'));
  },
};
