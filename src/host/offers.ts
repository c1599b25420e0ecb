import type { Refusal } from '../engine/refusal.ts';
import type { SeatId } from '../engine/seat.ts';
import { player, t } from '../engine/text.ts';
import type { Actor, Person } from './actor.ts';
import { unlessHost, unlessOpen } from './guards.ts';
import { substitute, takeSeat, unlessStillIn } from './joining.ts';
import { carryOn, unseat } from './occupancy.ts';
import { refused } from './refusals.ts';
import { goOnWithout } from './seating.ts';
import type { Sitting } from './sitting.ts';
import type { SeatRecord, Table } from './table.ts';
import { awaitSubstitutes } from './waits.ts';

// Until someone accepts a seat they are not named, pinged or written to, and its player keeps it.

function unlessMayAppoint(table: Table, actor: Actor, seat: SeatId, successor: Person): Refusal | undefined {
  const isReserved = table.isReserved(seat);
  const actorSeat = table.seatOf(actor.id)?.seat;
  if (isReserved && actorSeat && table.isReserved(actorSeat)) return undefined;
  // Hosting can fall to any player, who must not use it to read the others' private words.
  const isPlayer = [...table.seats, ...table.departures].some(
    (held) => held.userId === successor.id && held.seat !== seat && !table.refuseLatecomer(held.seat),
  );
  return (
    unlessHost(table, actor, 'give a seat away') ??
    (isReserved && isPlayer && table.game.shieldsPlayers ? refused('seat-reserved') : undefined)
  );
}

/** A host who offers a seat to themselves has accepted it. */
export function offerSeat(sitting: Sitting, actor: Actor, id: string, successor: Person): Refusal | undefined {
  const seat = sitting.seats.find((each) => each.seat === id);
  if (!sitting.isOpen || !seat) return unlessOpen(sitting) ?? refused('no-such-seat');
  const why = unlessMayAppoint(sitting, actor, seat.seat, successor) ?? unlessStillIn(sitting, successor);
  if (why) return why;
  if (seat.userId === successor.id) return refused('same-seat');
  if (successor.id === actor.id) return moveTo(sitting, seat, actor);
  sitting.store.admissions.offer(sitting.record, seat.seat, successor.id);
  if (seat.occupancy === 'vacant') awaitSubstitutes(sitting);
  sitting.notify(t`The seat of ${player(seat.seat)} has been offered to someone, who can accept it below.`);
  return undefined;
}

/** A successor who is already playing gives up their own seat. */
function moveTo(sitting: Sitting, seat: SeatRecord, successor: Person): undefined {
  const own = sitting.seatOf(successor.id);
  sitting.store.admissions.readmit(sitting.record, successor.id);
  if (own && !sitting.hasBegun) sitting.removeSeat(own);
  if (own && sitting.hasBegun) unseat(sitting, own, 'vacant');
  substitute(sitting, seat, successor);
  // Where the rules cannot do without their old seat, it stays vacant for someone else.
  if (own && sitting.isUnderWay) goOnWithout(sitting, sitting.seat(own.seat));
  carryOn(sitting, seat.userId);
  return undefined;
}

const offerTo = ({ store, record }: Table, { id }: Person): SeatId | undefined =>
  store.admissions.seatOfferedTo(record, id);

export function acceptSeat(sitting: Sitting, person: Person): Refusal | undefined {
  const seat = offerTo(sitting, person);
  if (!seat) return unlessOpen(sitting) ?? refused('no-offer');
  return unlessStillIn(sitting, person) ?? moveTo(sitting, sitting.seat(seat), person);
}

export function declineSeat(sitting: Sitting, person: Person): Refusal | undefined {
  const seat = offerTo(sitting, person);
  if (!seat) return unlessOpen(sitting) ?? refused('no-offer');
  sitting.store.admissions.withdrawOffer(sitting.record, seat);
  sitting.notify(t`The seat of ${player(seat)} has been declined.`);
  return undefined;
}

/** Asking for a seat accepts one that has been offered. */
export const join = (sitting: Sitting, person: Person): Refusal | undefined =>
  offerTo(sitting, person) ? acceptSeat(sitting, person) : takeSeat(sitting, person);
