import { only, type SeatId, seatsOf } from '../../../engine/index.ts';
import { type PlayerView, teacherIn } from '../observe.ts';
import { admit as enrol, MOST_STUDENTS, unenrol } from '../rules/enrolment.ts';
import { refuse } from '../text/refusals.ts';
import { action, optional, seat, unlessSettled, unlessTeacher } from './builders.ts';

export const admit = action({
  command: 'teacher admit',
  label: 'Let latecomers in',
  describe: 'Deal two characters to someone at the door, or to everyone there',
  reply: 'private',
  anytime: true,
  evenWhenPaused: true,
  weight: 3,
  args: {
    student: optional(
      seat({ label: 'Whom?', describe: 'Everyone at the door, if left out', among: ({ door }) => door }),
    ),
  },
  refuse(seen) {
    if (!seen.desk) return unlessTeacher(seen);
    if (seen.door.length === 0) return refuse('nobody-waiting');
    if (seen.phase === 'aftermath' && seen.round === seen.rounds) return refuse('game-over');
    return seen.students < MOST_STUDENTS ? undefined : refuse('class-full', MOST_STUDENTS);
  },
  apply(room, _me, { student }, ctx) {
    const seats = student ? [student] : room.door.slice(0, MOST_STUDENTS - room.students.length);
    for (const seat of seats) enrol(room, seat, ctx);
  },
});

const isStudent = ({ desk }: PlayerView, seat: SeatId | undefined): boolean =>
  desk?.students.some((student) => student.seat === seat) ?? false;

export const coteacher = action({
  command: 'teacher co-teacher',
  label: 'Appoint a co-teacher',
  describe: 'Give someone who has joined the same desk as yours',
  reply: 'private',
  anytime: true,
  evenWhenPaused: true,
  weight: 0.02,
  args: {
    person: seat({
      label: 'Whom?',
      alwaysAsk: true,
      among: (seen) => [...seen.door, ...seatsOf(teacherIn(seen).students)],
    }),
  },
  refuse: (seen, _me, { person }) =>
    unlessSettled(seen) ?? (isStudent(seen, person) && seen.students === 1 ? refuse('last-student') : undefined),
  warn: (seen, _me, { person }) =>
    `They will see the coming events, and students’ lines from now on.${isStudent(seen, person) ? ' Their characters leave the story.' : ''}`,
  apply(room, _me, { person }, ctx) {
    unenrol(room, person);
    room.teachers.push(person);
    ctx.emit({ type: 'appointed', seat: person }, only(room.teachers, 'never'));
  },
});
