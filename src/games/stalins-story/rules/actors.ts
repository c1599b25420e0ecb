import { atSeat, everyone, howMany, mostVoted, need, type SeatId } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { actors, type Room, subjects } from '../state.ts';
import { entriesOf, exileOf, lift, regroup } from './ledger.ts';
import type { Role } from './terms.ts';

export const actorsInRoom = (room: Room): SeatId[] => actors(room).filter((seat) => !exileOf(room, seat));

export const isLastActor = (room: Room, seat: SeatId): boolean =>
  actors(room).length === 1 && actors(room).includes(seat);

export const isLastInRoom = (room: Room, seat: SeatId): boolean =>
  actorsInRoom(room).length === 1 && actorsInRoom(room).includes(seat);

/** Who casts and closes scenes now. Nobody, while Stalin keeps every actor off the stage. */
export const leading = (room: Room): SeatId | undefined =>
  actorsInRoom(room).find((seat) => seat === (room.standIn ?? room.leader));

export const yetToVote = (room: Room): SeatId[] => actorsInRoom(room).filter((seat) => !room.votes[seat]);

export function makeLeader(room: Room, seat: SeatId): void {
  room.leader = seat;
  room.standIn = null;
  room.votes = {};
}

const ballots = (room: Room): (SeatId | undefined)[] => actors(room).map((seat) => room.votes[seat]);

export function countVotes(room: Room, ctx: Ctx): void {
  const candidates = actors(room);
  const tied = mostVoted(candidates, ballots(room));
  const leader = ctx.dice.pick(tied);
  makeLeader(room, leader);
  const contested = tied.length > 1 ? 'lots' : 'votes';
  ctx.emit({ type: 'elected', leader, how: candidates.length > 1 ? contested : 'alone' }, everyone);
}

/** No vote that is yet to be cast could change the result. */
function isDecided(room: Room): boolean {
  const [first = 0, second] = actors(room)
    .map((seat) => howMany(ballots(room), seat))
    .sort((a, b) => b - a);
  const uncast = yetToVote(room).length;
  return second === undefined || uncast === 0 || first > second + uncast;
}

/** Sees that an actor is in the room and that one leads, as far as that needs nobody's choice and Stalin allows it. */
export function reviewActors(room: Room, ctx: Ctx): void {
  const candidates = actors(room);
  const isActor = (seat: SeatId | null | undefined): boolean => candidates.some((actor) => actor === seat);
  if (!isActor(room.leader)) room.leader = null;
  for (const seat of subjects(room)) if (!isActor(seat) || !isActor(room.votes[seat])) delete room.votes[seat];
  const absence = entriesOf(room, 'absence').find(({ bound }) => bound.some(isActor));
  if (absence && actorsInRoom(room).length === 0) lift(room, absence, 'recalled', ctx);
  if (candidates.length > 0 && !room.leader && isDecided(room)) countVotes(room, ctx);

  const present = actorsInRoom(room);
  if (!room.leader || present.includes(room.leader) || present.length === 0) room.standIn = null;
  else if (!present.some((seat) => seat === room.standIn)) {
    room.standIn = ctx.dice.pick(present);
    ctx.emit({ type: 'stood-in', seat: room.standIn }, everyone);
  }
}

/** The hand stays, and the parts go. */
export function changeRole(room: Room, seat: SeatId, role: Role, ctx: Ctx): void {
  const subject = need(atSeat([...room.subjects, ...room.dead], seat), `a role for ${seat}`);
  if (subject.role === role) return;
  Object.assign(subject, { role, part: null, earlier: [] });
  regroup(room, seat, ctx);
}
