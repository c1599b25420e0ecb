import { capital, labelled, need, type Option, player, t } from '../../../engine/index.ts';
import type { Corrected, Ctx } from '../events.ts';
import { type PlayerView, rosterIn } from '../observe.ts';
import { type Character, type CharacterId, isAlive, type Status } from '../rules/character.ts';
import { assignClass } from '../rules/enrolment.ts';
import { teachersLog, tellOwner } from '../rules/notices.ts';
import { changeClass, clearSentence, imprison, kill } from '../rules/standing.ts';
import {
  type Classroom,
  characterOf,
  charactersOf,
  comingRound,
  ownerOf,
  type Roll,
  type Student,
  studentAt,
} from '../state.ts';
import { ARGS, FACTIONS, TEXT } from '../text/actions.ts';
import { refuse } from '../text/refusals.ts';
import { STATUS_NAMES, standing } from '../text/terms.ts';
import { ANYTIME, action, anyClass, anyStudent, asOption, choice, number, optional, text } from './builders.ts';
import { unlessSettled, unlessTeacher } from './guards.ts';
import { LONGEST_NAME, namesBut } from './names.ts';

const MOST_PIPS = 10;
const MOST_REROLLS = 20;
const STATUSES = ['free', 'gulag', 'exile', 'dead'] as const satisfies Status[];

const CORRECTION = { ...ANYTIME, weight: 0.05 } as const;

/** A reason goes to the student and the teachers alone. */
const WITH_REASON = { ...CORRECTION, staysPrivate: () => true } as const;

const played = (seen: PlayerView): Option<CharacterId>[] =>
  rosterIn(seen).flatMap(({ seat, characters }) =>
    characters.map((id) => ({
      value: id,
      label: characterOf(seen, id).name,
      hint: t`${player(seat)}: ${standing(characterOf(seen, id))}`,
    })),
  );

/** Those whom students have left in the story. */
const unplayed = ({ teacher, characters }: PlayerView): Option<CharacterId>[] =>
  teacher ? characters.filter(({ id, status }) => status !== 'gone' && !ownerOf(teacher, id)).map(asOption) : [];

const character = choice({ ...ARGS.character, options: played });

const reason = optional(text({ ...ARGS.reason, max: 100 }));

/** The character's fate roll in the event that is open, if they have made it. */
const rollMadeBy = (students: readonly Student[], who: CharacterId): Roll | undefined =>
  students.flatMap(({ rolls }) => rolls).find((roll) => roll.who === who);

function log(room: Classroom, made: Omit<Corrected, 'type' | 'round'>, ctx: Ctx): void {
  const event = { type: 'corrected', round: Math.max(1, room.round), ...made } as const;
  ctx.emit(event, teachersLog(room));
  tellOwner(room, made.who, event, ctx);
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
  ...TEXT.reclass,
  ...WITH_REASON,
  command: 'teacher correct class',
  args: {
    character,
    to: anyClass,
    reason,
  },
  refuse: (seen, _me, { character, to }) => unlessChanged(seen, character, (chosen) => chosen.class === to),
  apply(room, by, { character: who, to, reason }, ctx) {
    if (room.undealt) return assignClass(room, by, [who], to, ctx);
    const chosen = characterOf(room, who);
    log(room, { by, who, correction: { what: 'class', from: chosen.class, to }, reason }, ctx);
    keepOdds(room, chosen);
    if (chosen.joined >= comingRound(room)) chosen.born = to;
    changeClass(room, chosen, to, ctx);
  },
});

export const restatus = action({
  ...TEXT.restatus,
  ...WITH_REASON,
  command: 'teacher correct status',
  args: {
    character,
    to: choice({ ...ARGS.status, options: () => labelled(STATUSES, (value) => capital(STATUS_NAMES[value])) }),
    reason,
  },
  refuse: (seen, _me, { character, to }) => unlessChanged(seen, character, ({ status }) => status === to),
  apply(room, by, { character: who, to, reason }, ctx) {
    const chosen = characterOf(room, who);
    const student = need(ownerOf(room, who), 'a student');
    log(room, { by, who, correction: { what: 'status', from: chosen.status, to }, reason }, ctx);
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

export const realign = action({
  ...TEXT.realign,
  ...WITH_REASON,
  command: 'teacher correct faction',
  args: { character, to: choice({ ...ARGS.faction, options: () => FACTIONS }), reason },
  refuse: (seen, _me, { character, to }) => unlessChanged(seen, character, ({ faction = 'none' }) => faction === to),
  apply(room, by, { character: who, to, reason }, ctx) {
    const chosen = characterOf(room, who);
    const faction = to === 'none' ? undefined : to;
    log(room, { by, who, correction: { what: 'faction', from: chosen.faction, to: faction }, reason }, ctx);
    keepOdds(room, chosen);
    chosen.faction = faction;
  },
});

export const repip = action({
  ...TEXT.repip,
  ...WITH_REASON,
  command: 'teacher correct pips',
  args: { character, to: number({ ...ARGS.pips, min: -MOST_PIPS, max: MOST_PIPS }), reason },
  refuse(seen, _me, { character, to }) {
    const hasNone = character !== undefined && ['dead', 'exile'].includes(characterOf(seen, character).status);
    const isSame = (chosen: Character): boolean => comingPips(rosterIn(seen), chosen) === to;
    return unlessChanged(seen, character, isSame) ?? (hasNone ? refuse('not-living') : undefined);
  },
  apply(room, by, { character: who, to, reason }, ctx) {
    const chosen = characterOf(room, who);
    const roll = rollMadeBy(room.students, who);
    const from = comingPips(room.students, chosen);
    log(room, { by, who, correction: { what: roll ? 'next-pips' : 'pips', from, to }, reason }, ctx);
    if (roll) roll.nextPips = to;
    else chosen.pips = to;
  },
});

export const regrant = action({
  ...TEXT.regrant,
  ...WITH_REASON,
  command: 'teacher correct rerolls',
  args: { student: anyStudent(ARGS.student), to: number({ ...ARGS.rerolls, min: 0, max: MOST_REROLLS }), reason },
  refuse(seen, _me, { student, to }) {
    const isSame = rosterIn(seen).some(({ seat, rerolls }) => seat === student && rerolls === to);
    return unlessSettled(seen) ?? (isSame ? refuse('unchanged') : undefined);
  },
  apply(room, by, { student: seat, to, reason }, ctx) {
    const student = studentAt(room, seat);
    const who = charactersOf(room, student).find(isAlive)?.id ?? need(student.characters.at(-1), 'a character');
    log(room, { by, who, correction: { what: 'rerolls', from: student.rerolls, to }, reason }, ctx);
    student.rerolls = to;
  },
});

export const rename = action({
  ...TEXT.rename,
  ...CORRECTION,
  command: 'teacher correct name',
  survivesUndo: true,
  args: {
    character: choice({ ...ARGS.character, options: (seen) => [...played(seen), ...unplayed(seen)] }),
    to: text({
      ...ARGS.name,
      max: LONGEST_NAME,
      taken: (seen, _me, earlier: { character?: CharacterId }) => namesBut(seen, [earlier.character]),
    }),
    reason,
  },
  refuse: unlessTeacher,
  apply(room, by, { character: who, to, reason }, ctx) {
    characterOf(room, who).name = to;
    log(room, { by, who, correction: { what: 'name' }, reason }, ctx);
  },
});
