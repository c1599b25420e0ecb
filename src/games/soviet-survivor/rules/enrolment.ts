import {
  atSeat,
  everyone,
  highest,
  type Name,
  need,
  quietly,
  russianName,
  type SeatId,
  without,
  withoutSeat,
} from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Classroom, characterOf, charactersOf, comingRound, type Student } from '../state.ts';
import { type Character, type CharacterId, isAlive } from './character.ts';
import type { Class } from './episode.ts';
import { reply, tellOwner } from './notices.ts';
import { dropDeclarations } from './powers.ts';
import { rankAfterPrison } from './standing.ts';

export const MOST_STUDENTS = 40;

/** Seats beyond a full class, for co-teachers. */
export const SPARE_SEATS = 2;

const COMMON: readonly Class[] = ['peasant', 'kulak', 'worker', 'cossack', 'soldier'];

const officersFor = (students: number): number => (students < 6 ? 1 : students < 16 ? 2 : 3);

export function freshName(room: Classroom, ctx: Ctx): Name {
  const taken = room.characters.map(({ name }) => name);
  const { first, family } = russianName(ctx.privateRandom, taken, undefined, ctx.isPlayerName);
  const name = `${first} ${family}`;
  return taken.some((other) => ctx.isSameName(other, name)) ? freshName(room, ctx) : name;
}

function create(room: Classroom, student: Student, rank: Class, ctx: Ctx, kin?: Character): void {
  const id = room.characters.length;
  const joined = comingRound(room);
  const name = freshName(room, ctx);
  room.characters.push({
    id,
    name,
    class: rank,
    born: rank,
    status: 'free',
    pips: 0,
    joined,
    ...(kin && { relative: true }),
  });
  student.characters.push(id);
  if (!room.undealt) tellOwner(room, id, { type: 'carded', who: id, class: rank, after: kin?.id }, ctx);
}

/** Until the cards go out, a change of class leaves no mark and reaches no student. */
export function assignClass(room: Classroom, teacher: SeatId, who: CharacterId[], rank: Class, ctx: Ctx): void {
  for (const id of who) Object.assign(characterOf(room, id), { class: rank, born: rank });
  reply(teacher, { type: 'assigned', who, class: rank }, ctx);
}

export function handOutCards(room: Classroom, ctx: Ctx): void {
  if (!room.undealt) return;
  delete room.undealt;
  for (const { id, class: rank } of room.characters) tellOwner(room, id, { type: 'carded', who: id, class: rank }, ctx);
}

function seatStudent(room: Classroom, seat: SeatId): Student {
  const student = { seat, characters: [], rerolls: 1, rolls: [], tried: [] };
  room.students.push(student);
  return student;
}

/** The common classes go round in turn, so that their numbers are level and no student has one twice. */
export function deal(room: Classroom, seats: readonly SeatId[], ctx: Ctx): void {
  const order = ctx.dice.shuffle(COMMON);
  let turn = 0;
  const common = (): Class => need(order[turn++ % order.length], 'a class');
  const students = ctx.dice.shuffle(seats.map((seat) => seatStudent(room, seat)));
  const cards = students.flatMap((student, index) => [
    { student, rank: index < officersFor(seats.length) ? 'officer' : common() },
    { student, rank: common() },
  ]);
  for (const { student, rank } of ctx.privateRandom.shuffle(cards)) create(room, student, rank, ctx);
}

/** A latecomer gets the two common classes that are fewest. */
export function enrol(room: Classroom, seat: SeatId, ctx: Ctx): void {
  room.door = without(room.door, seat);
  ctx.emit({ type: 'admitted', seat }, quietly(everyone));
  const size = (rank: Class) => room.characters.filter(({ born, status }) => born === rank && status !== 'gone').length;
  const student = seatStudent(room, seat);
  const fewest = ctx.dice.shuffle(COMMON).sort((a, b) => size(a) - size(b));
  for (const rank of fewest.slice(0, 2)) create(room, student, rank, ctx);
}

export function sendRelatives(room: Classroom, ctx: Ctx): void {
  const bereaved = room.students.filter((student) => !charactersOf(room, student).some(isAlive));
  // In the order of the students, their relatives' places would show whose they are.
  for (const student of ctx.privateRandom.shuffle(bereaved)) {
    const kin = need(highest(charactersOf(room, student), ({ died }) => died ?? 0).at(-1), 'the last to die');
    create(room, student, rankAfterPrison(kin.class), ctx, kin);
  }
  if (bereaved.length === 0) return;
  const who = room.characters.slice(-bereaved.length).map(({ id }) => id);
  ctx.emit({ type: 'bereaved', who }, everyone);
}

/** Once the cards are out, a student's characters stay in the story: their going would show whose they were. */
export function unenrol(room: Classroom, seat: SeatId): void {
  const student = atSeat(room.students, seat);
  if (student) {
    dropDeclarations(room, student);
    if (room.undealt) for (const character of charactersOf(room, student)) character.status = 'gone';
    else room.departed = [...(room.departed ?? []), student];
  }
  room.students = withoutSeat(room.students, seat);
  room.door = without(room.door, seat);
}
