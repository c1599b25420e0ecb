import { type SeatId, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Court, currentOf, findSubject, isInPlay, isPresent, type Room, type Trace } from '../state.ts';
import { changeRole } from './actors.ts';
import { holderOf, moveCard } from './hands.ts';
import { findEntry, setClock, strike, waiverOf } from './ledger.ts';
import type { Entry } from './terms.ts';

/** `was` is the obligation as it stood before `seat` was freed of it. */
function rebind(room: Room, was: Entry, seat: SeatId, ctx: Ctx): void {
  const entry = findEntry(room, was.id);
  if (entry) {
    entry.bound = [...without(entry.bound, seat), seat];
    entry.freed = without(entry.freed, seat);
    return;
  }
  const wouldStand = was.bound.length === 1 && [was.by, ...was.targets].every((named) => isPresent(room, named));
  if (!wouldStand || (was.clock && was.clock.ends <= ctx.now)) return;
  room.ledger.push(was);
  if (was.clock) setClock(was, was.clock.ends, ctx);
}

function putBack(court: Court, trace: Trace, ctx: Ctx): void {
  const { room } = court;
  if (trace.did === 'move') {
    const { card, from, to } = trace;
    if ((holderOf(court, card) ?? room.stalin) === to && isInPlay(room, from)) moveCard(court, card, from, ctx);
    return;
  }
  const subject = findSubject(room, trace.seat);
  if (!subject) return;
  if (trace.did === 'free') rebind(room, trace.entry, trace.seat, ctx);
  else changeRole(room, trace.seat, trace.was, ctx);
}

/** Undoes the current card's Special, as far as it can be undone: a hand that was seen stays seen. */
export function strikeSpecial(court: Court, ctx: Ctx): void {
  const current = currentOf(court.room);
  strike(court.room, ({ card }) => card === current.card, ctx);
  for (const trace of court.traces.splice(0)) putBack(court, trace, ctx);
  current.owner = null;
  const { interlude } = court.room;
  if (interlude?.resume?.kind === 'special') interlude.resume = { kind: 'casting' };
}

const wouldStillHold = (room: Room, { waives, by, targets }: Entry): boolean =>
  waives ? !waiverOf(room, waives.rule) : [by, ...targets].every((seat) => isPresent(room, seat));

/** The current card counts as unplayed, and so has used nothing up. It goes to this seat's hand, or out of play. */
export function strikeCard(court: Court, to: SeatId | null, ctx: Ctx): void {
  const { room } = court;
  strikeSpecial(court, ctx);
  const { card, spent } = currentOf(room);
  room.played.pop();
  room.ledger.push(...spent.filter((entry) => wouldStillHold(room, entry)));
  if (to && isInPlay(room, to)) moveCard(court, card, to, ctx);
  room.current = null;
  room.staged = room.played.at(-1)?.card ?? null;
}
