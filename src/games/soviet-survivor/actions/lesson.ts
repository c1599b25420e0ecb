import { seatsOf } from '../../../engine/index.ts';
import { outstanding } from '../observe.ts';
import { finishFor, nkvdCandidates, recruitToNkvd } from '../rules/aftermath.ts';
import { awaited } from '../rules/attendance.ts';
import { rollForAbsent } from '../rules/fate.ts';
import { moveOn } from '../rules/lesson.ts';
import { reply } from '../rules/notices.ts';
import { answer } from '../rules/reckoning.ts';
import { characterOf } from '../state.ts';
import { nextWarning } from '../text/desk.ts';
import { refuse } from '../text/refusals.ts';
import { action, asOption, choice, optional, seat, unlessTeacher, when } from './builders.ts';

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
        among: (seen) => seatsOf(outstanding(seen)),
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
