import { everyone, need, type Option, only, quietly, type SeatId } from '../../../engine/index.ts';
import { characterOf, type Plot, type PowersMode } from '../classroom.ts';
import { finishFor, nkvdCandidates, recruitToNkvd } from '../rules/aftermath.ts';
import { awaited } from '../rules/attendance.ts';
import { admit as letIn, MOST_STUDENTS, unenrol } from '../rules/enrolment.ts';
import { rollForAbsent } from '../rules/fate.ts';
import { reply, tellOwner } from '../rules/fortunes.ts';
import { moveOn } from '../rules/lesson.ts';
import { answer } from '../rules/reckoning.ts';
import { deskIn, outstanding, type Seen } from '../seen.ts';
import { nextWarning } from '../wording/desk.ts';
import { refuse } from '../wording/refusals.ts';
import { MODE_NAMES, plotText } from '../wording/terms.ts';
import { action, asOption, choice, optional, seat, unlessSettled, unlessTeacher, when } from './kit.ts';

export const next = action({
  command: 'teacher next',
  label: 'Move on',
  describe: 'Read out the next event, call for the dice, or close the event',
  reply: 'public',
  weight: 0.5,
  args: {},
  refuse: unlessTeacher,
  warn: nextWarning,
  apply: (room, _me, _args, ctx) => moveOn(room, ctx),
});

export const absent = action({
  command: 'teacher absent',
  label: 'Roll for the absent',
  describe: 'Roll or decide for one outstanding student, or for them all',
  reply: 'private',
  weight: 0.2,
  args: {
    student: optional(
      seat({
        label: 'For whom?',
        describe: 'Everyone who is outstanding, if left out',
        among: (seen) => outstanding(seen).map(({ seat }) => seat),
      }),
    ),
  },
  refuse: (seen) => unlessTeacher(seen) ?? (outstanding(seen).length > 0 ? undefined : refuse('nobody-outstanding')),
  apply(room, me, { student: chosen }, ctx) {
    const students = awaited(room).filter(({ seat }) => seat === (chosen ?? seat));
    reply(me, { type: 'covered', students: students.length }, ctx);
    if (room.phase === 'reckoning') return answer(room, {}, ctx);
    for (const student of students) {
      if (room.phase === 'aftermath') finishFor(room, student, ctx);
      else {
        rollForAbsent(room, student, ctx);
        for (const roll of student.rolls) roll.stands = true;
      }
    }
  },
});

const recruit = (label: string) => choice({ label, options: (seen) => nkvdCandidates(seen).map(asOption) });

export const nkvd = action({
  command: 'teacher nkvd',
  label: 'Pick the NKVD',
  describe: 'Make two free characters NKVD officers',
  reply: 'private',
  args: {
    first: recruit('Who joins the NKVD?'),
    second: when((seen) => seen.vacancies > 1, optional(recruit('And who else?'))),
  },
  refuse(seen, _me, { first, second }) {
    if (!seen.desk) return unlessTeacher(seen);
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

const keyOf = ({ by, target, power }: Plot): string => `${by}-${power}-${target}`;

const pending = (seen: Seen): readonly Plot[] =>
  seen.phase === 'plotting' && seen.powers === 'approval'
    ? (seen.desk?.plots.filter(({ approved }) => !approved) ?? [])
    : [];

const plotOptions = (seen: Seen, plots: readonly Plot[]): Option<string>[] =>
  plots.map((plot) => ({ value: keyOf(plot), label: plotText(seen, plot) }));

export const approve = action({
  command: 'teacher approve',
  label: 'Approve a power',
  describe: 'Allow one declared power, or all of them',
  reply: 'private',
  weight: 3,
  args: {
    power: choice({
      label: 'Which?',
      options: (seen) => [{ value: 'all', label: 'All of them' }, ...plotOptions(seen, pending(seen))],
    }),
  },
  refuse: (seen) => unlessTeacher(seen) ?? (pending(seen).length > 0 ? undefined : refuse('nothing-to-approve')),
  apply(room, me, { power }, ctx) {
    for (const plot of room.plots.filter((plot) => !plot.approved && [keyOf(plot), 'all'].includes(power))) {
      plot.approved = true;
      reply(me, { type: 'approved', plot }, ctx);
    }
  },
});

export const veto = action({
  command: 'teacher veto',
  label: 'Veto a power',
  describe: 'Strike out a declared power. It is not spent',
  reply: 'private',
  weight: 0.2,
  args: {
    power: choice({ label: 'Which?', alwaysAsk: true, options: (seen) => plotOptions(seen, seen.desk?.plots ?? []) }),
  },
  refuse: (seen) =>
    unlessTeacher(seen) ??
    (seen.phase === 'plotting' && seen.desk?.plots.length ? undefined : refuse('nothing-to-approve')),
  apply(room, me, { power }, ctx) {
    const plot = need(
      room.plots.find((plot) => keyOf(plot) === power),
      'a declared power',
    );
    room.plots = room.plots.filter((other) => other !== plot);
    reply(me, { type: 'vetoed', plot }, ctx);
    tellOwner(room, plot.by, { type: 'vetoed', plot }, ctx);
  },
});

export const MODES = (['on', 'approval', 'off'] as const).map(
  (value): Option<PowersMode> => ({ value, label: MODE_NAMES[value] }),
);

export const powers = action({
  command: 'teacher powers',
  label: 'Set powers',
  describe: 'Switch powers on or off, or have each wait for your approval',
  reply: 'private',
  anytime: true,
  evenWhenPaused: true,
  weight: 0.05,
  args: { mode: choice({ label: 'Powers are', options: () => MODES }) },
  refuse: (seen, _me, { mode }) => unlessSettled(seen) ?? (mode === seen.powers ? refuse('unchanged') : undefined),
  apply(room, _me, { mode }, ctx) {
    room.powers = mode;
    if (mode === 'off') {
      room.plots = [];
      room.recruits = [];
    }
    ctx.emit({ type: 'ruled', powers: mode }, quietly(everyone));
  },
});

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
    for (const seat of seats) letIn(room, seat, ctx);
  },
});

const isStudent = ({ desk }: Seen, seat: SeatId | undefined): boolean =>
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
      among: (seen) => [...seen.door, ...deskIn(seen).students.map(({ seat }) => seat)],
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
