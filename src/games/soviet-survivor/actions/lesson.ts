import { atSeat, MAX_WORDS, type Name, only, type SeatId, seatsOf } from '../../../engine/index.ts';
import { episodeIn, isEventNext, outstanding, type PlayerView, rosterIn } from '../observe.ts';
import { finishFor, nkvdCandidates, recruitToNkvd } from '../rules/aftermath.ts';
import { enrol, MOST_STUDENTS, unenrol } from '../rules/enrolment.ts';
import { rollForAbsent } from '../rules/fate.ts';
import { awaited, moveOn } from '../rules/lesson.ts';
import { reply } from '../rules/notices.ts';
import { answer } from '../rules/reckoning.ts';
import { characterOf } from '../state.ts';
import { ARGS, type ArgText, nextWarning, TEXT, WARNINGS } from '../text/actions.ts';
import { refuse } from '../text/refusals.ts';
import { ANYTIME, action, asOption, choice, optional, seat, text, when } from './builders.ts';
import { unlessSettled, unlessTeacher } from './guards.ts';

/** The synopsis or the question that moving on would post. */
function fromSheet(seen: PlayerView): Name | undefined {
  if (isEventNext(seen)) return seen.teacher?.sheet[seen.round]?.synopsis;
  return seen.phase === 'fate' ? episodeIn(seen).question : undefined;
}

export const next = action({
  ...TEXT.next,
  command: 'teacher next',
  reply: 'public',
  weight: 0.5,
  args: { words: optional(text({ ...ARGS.teaching, max: MAX_WORDS, prefill: fromSheet })) },
  refuse: unlessTeacher,
  warn: nextWarning,
  apply: (room, by, { words }, ctx) => moveOn(room, ctx, words && { by, words }),
});

export const absent = action({
  ...TEXT.absent,
  command: 'teacher absent',
  reply: 'private',
  weight: 0.2,
  args: { student: optional(seat({ ...ARGS.absentee, among: (seen) => seatsOf(outstanding(seen)) })) },
  refuse(seen) {
    const isAwaiting = seen.phase === 'reckoning' || outstanding(seen).length > 0;
    return unlessTeacher(seen) ?? (isAwaiting ? undefined : refuse('nobody-outstanding'));
  },
  apply(room, me, { student: chosen }, ctx) {
    const students = awaited(room).filter(({ seat }) => seat === (chosen ?? seat));
    // A choice is one student's, who may have left.
    const isChoice = room.phase === 'reckoning';
    reply(me, { type: 'covered', students: isChoice ? 1 : students.length }, ctx);
    if (isChoice) return answer(room, {}, ctx);
    for (const student of students) {
      if (room.phase === 'aftermath') finishFor(room, student, ctx);
      else rollForAbsent(room, student, ctx);
    }
  },
});

const recruit = (asked: ArgText) => choice({ ...asked, options: (seen) => nkvdCandidates(seen).map(asOption) });

export const nkvd = action({
  ...TEXT.nkvd,
  command: 'teacher nkvd',
  reply: 'private',
  args: {
    first: recruit(ARGS.firstRecruit),
    second: when((seen) => seen.vacancies > 1, optional(recruit(ARGS.secondRecruit))),
  },
  refuse(seen, _me, { first, second }) {
    if (!seen.teacher) return unlessTeacher(seen);
    if (seen.vacancies === 0) return refuse('no-vacancy');
    return first !== undefined && first === second ? refuse('same-recruit') : undefined;
  },
  apply(room, me, { first, second }, ctx) {
    for (const who of second === undefined ? [first] : [first, second]) {
      recruitToNkvd(room, characterOf(room, who), ctx);
      reply(me, { type: 'befell', deed: { type: 'recruited', who } }, ctx);
    }
  },
});

export const admit = action({
  ...TEXT.admit,
  ...ANYTIME,
  command: 'teacher admit',
  weight: 3,
  args: { student: optional(seat({ ...ARGS.latecomer, among: ({ door }) => door })) },
  refuse(seen) {
    if (!seen.teacher) return unlessTeacher(seen);
    if (seen.door.length === 0) return refuse('nobody-waiting');
    if (seen.phase === 'aftermath' && seen.round === seen.rounds) return refuse('game-over');
    return seen.students < MOST_STUDENTS ? undefined : refuse('class-full', MOST_STUDENTS);
  },
  apply(room, _me, { student }, ctx) {
    const seats = student ? [student] : room.door.slice(0, MOST_STUDENTS - room.students.length);
    for (const seat of seats) enrol(room, seat, ctx);
  },
});

const isStudent = (seen: PlayerView, seat?: SeatId): boolean => atSeat(rosterIn(seen), seat) !== undefined;

export const coteacher = action({
  ...TEXT.coteacher,
  ...ANYTIME,
  command: 'teacher co-teacher',
  weight: 0.02,
  args: {
    person: seat({ ...ARGS.coteacher, alwaysAsk: true, among: (seen) => [...seen.door, ...seatsOf(rosterIn(seen))] }),
  },
  refuse: (seen, _me, { person }) =>
    unlessSettled(seen) ?? (isStudent(seen, person) && seen.students === 1 ? refuse('last-student') : undefined),
  warn: (seen, _me, { person }) => WARNINGS.coteacher(isStudent(seen, person)),
  apply(room, _me, { person }, ctx) {
    unenrol(room, person);
    room.teachers.push(person);
    ctx.emit({ type: 'appointed', seat: person }, only(room.teachers, 'never'));
  },
});
