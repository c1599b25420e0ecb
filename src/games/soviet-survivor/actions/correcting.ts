import {
  capital,
  labelled,
  need,
  only,
  player,
  quietly,
  type SeatId,
  seatsOf,
  t,
  type Words,
} from '../../../engine/index.ts';
import {
  type Character,
  type CharacterId,
  type Classroom,
  castOf,
  characterOf,
  comingRound,
  isAlive,
  ownerOf,
  type Status,
  studentAt,
} from '../classroom.ts';
import type { Correction, Ctx } from '../event.ts';
import { tellOwner } from '../rules/notices.ts';
import { changeClass, clearSentence, imprison, kill } from '../rules/standing.ts';
import type { Seen } from '../seen.ts';
import { CLASSES } from '../sheet/episode.ts';
import { refuse } from '../wording/refusals.ts';
import { CLASS_NAMES, STATUS_NAMES, standing } from '../wording/terms.ts';
import { action, choice, number, optional, seat, text, unlessSettled } from './kit.ts';
import { LONGEST_NAME } from './writing.ts';

const MOST_PIPS = 10;
const MOST_REROLLS = 20;
const STATUSES = ['free', 'gulag', 'exile', 'dead'] as const satisfies Status[];

const CORRECTION = { reply: 'private', anytime: true, evenWhenPaused: true, weight: 0.05 } as const;

const character = choice({
  label: 'Which character?',
  options: (seen) =>
    (seen.desk?.students ?? []).flatMap(({ seat, characters }) =>
      characters.map((id) => ({
        value: id,
        label: characterOf(seen, id).name,
        hint: t`${player(seat)}: ${standing(characterOf(seen, id))}`,
      })),
    ),
});

const reason = optional(text({ label: 'Why?', describe: 'For the log, and for the student', max: 100 }));

function log(room: Classroom, by: SeatId, who: CharacterId, correction: Correction, why: Words | undefined, ctx: Ctx) {
  const event = { type: 'corrected', round: Math.max(1, room.round), by, who, correction, reason: why } as const;
  ctx.emit(event, quietly(only(room.teachers, 'never')));
  tellOwner(room, who, event, ctx);
}

const unlessChanged = (seen: Seen, who: CharacterId | undefined, isSame: (character: Character) => boolean) =>
  unlessSettled(seen) ?? (who !== undefined && isSame(characterOf(seen, who)) ? refuse('unchanged') : undefined);

export const reclass = action({
  ...CORRECTION,
  command: 'teacher correct class',
  label: 'Change a class',
  describe: 'Give a character another class',
  args: {
    character,
    to: choice({
      label: 'To which class?',
      options: () => labelled(CLASSES, (value) => capital(CLASS_NAMES[value])),
    }),
    reason,
  },
  refuse: (seen, _me, { character, to }) => unlessChanged(seen, character, (chosen) => chosen.class === to),
  apply(room, me, { character: who, to, reason }, ctx) {
    const chosen = characterOf(room, who);
    log(room, me, who, { what: 'class', from: chosen.class, to }, reason, ctx);
    if (chosen.joined >= comingRound(room)) chosen.born = to;
    changeClass(room, chosen, to, ctx);
  },
});

export const restatus = action({
  ...CORRECTION,
  command: 'teacher correct status',
  label: 'Correct a status',
  describe: 'Make a character free, a prisoner, an exile or dead',
  args: {
    character,
    to: choice({
      label: 'To what?',
      options: () => labelled(STATUSES, (value) => capital(STATUS_NAMES[value])),
    }),
    reason,
  },
  refuse: (seen, _me, { character, to }) => unlessChanged(seen, character, ({ status }) => status === to),
  apply(room, me, { character: who, to, reason }, ctx) {
    const chosen = characterOf(room, who);
    const student = need(ownerOf(room, who), 'a student');
    log(room, me, who, { what: 'status', from: chosen.status, to }, reason, ctx);
    if (student.gamble?.who === who) delete student.gamble;
    clearSentence(chosen);
    delete chosen.died;
    delete chosen.inPrint;
    chosen.status = to;
    if (to === 'dead') kill(room, chosen);
    if (to === 'gulag') imprison(room, chosen, ctx);
    if (to === 'exile') chosen.refuge ??= 'west';
  },
});

export const repip = action({
  ...CORRECTION,
  command: 'teacher correct pips',
  label: 'Correct pips',
  describe: 'Set the pips that a character takes into the next fate roll',
  args: { character, to: number({ label: 'How many pips?', min: -MOST_PIPS, max: MOST_PIPS }), reason },
  refuse(seen, _me, { character, to }) {
    const hasNone = character !== undefined && ['dead', 'exile'].includes(characterOf(seen, character).status);
    return unlessChanged(seen, character, ({ pips }) => pips === to) ?? (hasNone ? refuse('not-living') : undefined);
  },
  apply(room, me, { character: who, to, reason }, ctx) {
    const chosen = characterOf(room, who);
    log(room, me, who, { what: 'pips', from: chosen.pips, to }, reason, ctx);
    chosen.pips = to;
  },
});

export const regrant = action({
  ...CORRECTION,
  command: 'teacher correct rerolls',
  label: 'Correct re-rolls',
  describe: 'Set how many re-rolls a student has',
  args: {
    student: seat({ label: 'Which student?', among: ({ desk }) => seatsOf(desk?.students ?? []) }),
    to: number({ label: 'How many re-rolls?', min: 0, max: MOST_REROLLS }),
    reason,
  },
  refuse(seen, _me, { student, to }) {
    const isSame = seen.desk?.students.some(({ seat, rerolls }) => seat === student && rerolls === to);
    return unlessSettled(seen) ?? (isSame ? refuse('unchanged') : undefined);
  },
  apply(room, me, { student: seat, to, reason }, ctx) {
    const student = studentAt(room, seat);
    const { id } =
      castOf(room, student).find(isAlive) ?? characterOf(room, need(student.characters.at(-1), 'a character'));
    log(room, me, id, { what: 'rerolls', from: student.rerolls, to }, reason, ctx);
    student.rerolls = to;
  },
});

export const rename = action({
  ...CORRECTION,
  command: 'teacher correct name',
  label: 'Correct a name',
  describe: 'Give a character another name',
  args: { character, to: text({ label: 'The new name', max: LONGEST_NAME }), reason },
  refuse: unlessSettled,
  apply(room, me, { character: who, to, reason }, ctx) {
    characterOf(room, who).name = to;
    log(room, me, who, { what: 'name' }, reason, ctx);
  },
});
