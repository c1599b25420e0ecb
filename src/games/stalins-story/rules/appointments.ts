import { isUserText, type SeatId, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { actors, findSubject, isInPlay, type Room } from '../state.ts';
import { changeRole, makeLeader } from './actors.ts';
import { freePart } from './cast.ts';
import { binding, enter } from './ledger.ts';
import { castByOrder, lasting, type Named, overrule, type Span, seatsNamed, supersede } from './orders.ts';
import type { Office } from './terms.ts';

/** Of several, the first leads. Stalin stays Stalin, so to make him an actor is to give him a part. */
export function giveOffice(room: Room, whom: Named, office: Office, span: Span | undefined, ctx: Ctx): void {
  const draft = { term: 'appointment', by: room.stalin, office, ...lasting(span) } as const;
  if (isUserText(whom)) {
    enter(room, { ...draft, whoever: whom }, ctx);
    return;
  }
  const seats = seatsNamed(room, whom).slice(0, office === 'leader' ? 1 : undefined);
  const isForATime = Boolean(draft.lasts ?? draft.countdown ?? draft.proviso);
  supersede(room, seats, ['appointment'], ctx);
  if (isForATime) enter(room, { ...draft, targets: seats }, ctx);
  else overrule(room, { type: 'appointed', seats, as: office }, seats, ctx);
  for (const seat of seats) {
    const subject = findSubject(room, seat);
    const replaced = office === 'leader' ? room.leader : null;
    if (subject) subject.before = isForATime ? (subject.before ?? { role: subject.role, leader: replaced }) : undefined;
    if (seat !== room.stalin) changeRole(room, seat, office === 'leader' ? 'actor' : office, ctx);
    else if (office === 'actor') castByOrder(room, [seat], freePart(room), span, ctx);
    if (office === 'leader' && isInPlay(room, seat)) makeLeader(room, seat);
  }
}

export function swapRoles(room: Room, seats: readonly SeatId[], span: Span | undefined, ctx: Ctx): void {
  const raised = seats.filter((seat) => actors(room).includes(seat));
  const lowered = without(seats, ...raised);
  if (lowered.length > 0) giveOffice(room, lowered, 'actor', span, ctx);
  if (raised.length > 0) giveOffice(room, raised, 'courtier', span, ctx);
}

export function depose(room: Room, ctx: Ctx): void {
  overrule(room, { type: 'deposed', seat: room.leader }, actors(room), ctx);
  room.leader = null;
}

/** Whoever was appointed for a time goes back to what they were, once that has left the ledger. */
export function reviewAppointments(room: Room, ctx: Ctx): void {
  for (const subject of room.subjects) {
    const { seat, before } = subject;
    if (!before || binding(room, seat, 'appointment')) continue;
    subject.before = undefined;
    changeRole(room, seat, before.role, ctx);
    if (before.leader && room.leader === seat) makeLeader(room, before.leader);
  }
}
