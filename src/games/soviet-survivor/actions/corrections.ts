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
  type UserText,
} from '../../../engine/index.ts';
import type { Correction, Ctx } from '../events.ts';
import { type PlayerView, teacherIn } from '../observe.ts';
import { CLASSES } from '../rules/episode.ts';
import { tellOwner } from '../rules/notices.ts';
import { changeClass, clearSentence, imprison, kill } from '../rules/standing.ts';
import {
  type Character,
  type CharacterId,
  type Classroom,
  characterOf,
  charactersOf,
  comingRound,
  isAlive,
  ownerOf,
  type Roll,
  type Status,
  type Student,
  studentAt,
} from '../state.ts';
import { refuse } from '../text/refusals.ts';
import { CLASS_NAMES, STATUS_NAMES, standing } from '../text/terms.ts';
import { action, choice, number, optional, seat, text, unlessSettled, unlessTeacher } from './builders.ts';
import { LONGEST_NAME, namesBut } from './names.ts';

const MOST_PIPS = 10;
const MOST_REROLLS = 20;
const STATUSES = ['free', 'gulag', 'exile', 'dead'] as const satisfies Status[];

const CORRECTION = { reply: 'private', anytime: true, evenWhenPaused: true, weight: 0.05 } as const;

/** A reason goes to the student and the teachers alone. */
const WITH_REASON = { ...CORRECTION, staysPrivate: () => true } as const;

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

/** The character's fate roll in the event that is open, if they have made it. */
const rollMadeBy = (students: readonly Student[], who: CharacterId): Roll | undefined =>
  students.flatMap(({ rolls }) => rolls).find((roll) => roll.who === who);

function log(
  room: Classroom,
  by: SeatId,
  who: CharacterId,
  correction: Correction,
  why: UserText | undefined,
  ctx: Ctx,
) {
  const event = { type: 'corrected', round: Math.max(1, room.round), by, who, correction, reason: why } as const;
  ctx.emit(event, quietly(only(room.teachers, 'never')));
  tellOwner(room, who, event, ctx);
}

/** A roll that has been made stands, at the odds that it was made at. */
function keepOdds(room: Classroom, character: Character): void {
  const roll = rollMadeBy(room.students, character.id);
  if (roll) roll.rolledAs ??= { ...character };
}

/** Once a character has rolled, their present pips are spent, though the class sees them until the event closes. */
function comingPips(students: readonly Student[], { id, pips }: Character): number {
  const roll = rollMadeBy(students, id);
  return roll ? (roll.nextPips ?? 0) : pips;
}

const unlessChanged = (seen: PlayerView, who: CharacterId | undefined, isSame: (character: Character) => boolean) =>
  unlessSettled(seen) ?? (who !== undefined && isSame(characterOf(seen, who)) ? refuse('unchanged') : undefined);

export const reclass = action({
  ...WITH_REASON,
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
    keepOdds(room, chosen);
    if (chosen.joined >= comingRound(room)) chosen.born = to;
    changeClass(room, chosen, to, ctx);
  },
});

export const restatus = action({
  ...WITH_REASON,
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
    keepOdds(room, chosen);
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
  ...WITH_REASON,
  command: 'teacher correct pips',
  label: 'Correct pips',
  describe: 'Set the pips that a character takes into the next fate roll',
  args: { character, to: number({ label: 'How many pips?', min: -MOST_PIPS, max: MOST_PIPS }), reason },
  refuse(seen, _me, { character, to }) {
    const hasNone = character !== undefined && ['dead', 'exile'].includes(characterOf(seen, character).status);
    const isSame = (chosen: Character): boolean => comingPips(teacherIn(seen).students, chosen) === to;
    return unlessChanged(seen, character, isSame) ?? (hasNone ? refuse('not-living') : undefined);
  },
  apply(room, me, { character: who, to, reason }, ctx) {
    const chosen = characterOf(room, who);
    const roll = rollMadeBy(room.students, who);
    log(room, me, who, { what: roll ? 'next-pips' : 'pips', from: comingPips(room.students, chosen), to }, reason, ctx);
    if (roll) roll.nextPips = to;
    else chosen.pips = to;
  },
});

export const regrant = action({
  ...WITH_REASON,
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
      charactersOf(room, student).find(isAlive) ?? characterOf(room, need(student.characters.at(-1), 'a character'));
    log(room, me, id, { what: 'rerolls', from: student.rerolls, to }, reason, ctx);
    student.rerolls = to;
  },
});

export const rename = action({
  ...CORRECTION,
  command: 'teacher correct name',
  label: 'Correct a name',
  describe: 'Give a character another name',
  survivesUndo: true,
  args: {
    character,
    to: text({
      label: 'The new name',
      max: LONGEST_NAME,
      taken: (seen, _me, earlier: { character?: CharacterId }) => namesBut(seen, [earlier.character]),
    }),
    reason,
  },
  refuse: unlessTeacher,
  apply(room, me, { character: who, to, reason }, ctx) {
    characterOf(room, who).name = to;
    log(room, me, who, { what: 'name' }, reason, ctx);
  },
});
