import { everyone, mostVoted, need, type SeatId } from '../../../engine/index.ts';
import type { Casting, Ctx } from '../events.ts';
import { actors, type Role, type Room, subjectAt } from '../state.ts';
import { cardOf, STOCK_PARTS, type StockPart } from './cards.ts';
import { exileOf, lift, unbind } from './ledger.ts';
import { natureOf } from './terms.ts';

const actorsInRoom = (room: Room): SeatId[] => actors(room).filter((seat) => !exileOf(room, seat));

export const isLastActor = (room: Room, seat: SeatId): boolean => actors(room).every((actor) => actor === seat);

export const isLastInRoom = (room: Room, seat: SeatId): boolean =>
  actorsInRoom(room).length === 1 && actorsInRoom(room).includes(seat);

/** Who casts and closes scenes now. */
export const leading = (room: Room): SeatId | null => room.standIn ?? room.leader;

export const yetToVote = (room: Room): SeatId[] => actorsInRoom(room).filter((seat) => !room.votes[seat]);

export function makeLeader(room: Room, seat: SeatId): void {
  room.leader = seat;
  room.standIn = null;
  room.votes = {};
}

export function countVotes(room: Room, ctx: Ctx): void {
  const candidates = actors(room);
  const votes = candidates.map((seat) => room.votes[seat]);
  const tied = mostVoted(candidates, votes);
  const leader = ctx.dice.pick(tied);
  makeLeader(room, leader);
  const contested = tied.length > 1 ? 'lots' : 'votes';
  ctx.emit({ type: 'elected', leader, how: candidates.length > 1 ? contested : 'alone' }, everyone);
}

/** Sees that an actor is in the room and that one leads and that all have parts, as far as that needs nobody's choice. */
export function reviewActors(room: Room, ctx: Ctx): void {
  const candidates = actors(room);
  if (!candidates.some((seat) => seat === room.leader)) room.leader = null;
  const [first] = candidates;
  if (first && actorsInRoom(room).length === 0) lift(room, need(exileOf(room, first), 'an exile'), 'recalled', ctx);
  if (first && !room.leader && (candidates.length === 1 || yetToVote(room).length === 0)) countVotes(room, ctx);

  const present = actorsInRoom(room);
  if (!room.leader || present.includes(room.leader)) room.standIn = null;
  else if (!present.some((seat) => seat === room.standIn)) {
    room.standIn = ctx.dice.pick(present);
    ctx.emit({ type: 'stood-in', seat: room.standIn }, everyone);
  }
  if (room.step.kind === 'casting' || room.step.kind === 'scene') fillParts(room);
}

/** The hand stays. What binds the actors binds a new actor, and lets go of a new courtier. */
export function changeRole(room: Room, seat: SeatId, role: Role, ctx: Ctx): void {
  Object.assign(subjectAt(room, seat), { role, part: null });
  for (const entry of room.ledger.filter((each) => natureOf(each).bindsActors)) {
    if (role === 'courtier') unbind(room, entry, seat, ctx);
    else if (!entry.freed.includes(seat)) entry.bound.push(seat);
  }
}

export const castOf = (room: Room): Casting[] =>
  room.subjects.flatMap(({ seat, part }) => (part && !exileOf(room, seat) ? [{ seat, part }] : []));

const unfilled = (room: Room, parts: readonly StockPart[]): StockPart[] =>
  parts.filter((part) => !castOf(room).some((casting) => casting.part === part));

const sceneParts = ({ current }: Room): readonly StockPart[] => (current ? cardOf(current.card).parts : []);

/** The parts that the current scene calls for and nobody in the room has. */
const wantedParts = (room: Room): StockPart[] => unfilled(room, sceneParts(room));

/** The actors in the room whose parts the current scene does not call for. */
export const spareActors = (room: Room): SeatId[] =>
  actorsInRoom(room).filter((seat) => !sceneParts(room).some((part) => part === subjectAt(room, seat).part));

/** The parts that the scene lacks, for actors whom it does not need. The hero is the last to be taken from his own. */
export function suggestedCasting(room: Room): Casting[] {
  const isHero = (seat: SeatId): number => Number(subjectAt(room, seat).part === 'hero');
  const spare = spareActors(room).toSorted((a, b) => isHero(a) - isHero(b));
  return wantedParts(room).flatMap((part, index) => {
    const seat = spare[index];
    return seat ? [{ seat, part }] : [];
  });
}

/** The last cast will do for this scene, so the leader has nothing to decide. */
export const isCastKept = (room: Room): boolean =>
  actors(room).some((seat) => seat === room.leader) &&
  actorsInRoom(room).every((seat) => subjectAt(room, seat).part) &&
  suggestedCasting(room).length === 0;

export function givePart(room: Room, casting: Casting, ctx: Ctx): void {
  subjectAt(room, casting.seat).part = casting.part;
  ctx.emit({ type: 'cast', ...casting }, everyone);
}

/** Gives a part to each actor who has none, which the leader may keep or change. */
function fillParts(room: Room): void {
  for (const seat of actorsInRoom(room)) {
    subjectAt(room, seat).part ??= wantedParts(room)[0] ?? unfilled(room, STOCK_PARTS)[0] ?? 'extra';
  }
}
