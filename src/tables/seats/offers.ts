import { player, type SeatId } from '../../engine/index.ts';
import { type Actor, type Person, type Result, unlessHost, unlessOpen } from '../guards.ts';
import { awaitSubstitutes } from '../prompts.ts';
import type { SeatRecord, Table } from '../table.ts';
import { announcements } from '../text/announcements.ts';
import { refused } from '../text/refusals.ts';
import type { TableTransaction } from '../transaction.ts';
import { afterDeparture } from './hosting.ts';
import { substitute, takeSeat, unlessStillIn } from './joining.ts';
import { goOnWithout } from './leaving.ts';
import { unseat } from './occupancy.ts';

// Until someone accepts a seat they are not named, pinged or written to, and its player keeps it.

function unlessMayAppoint(table: Table, actor: Actor, seat: SeatId, successor: Person): Result {
  const isReserved = table.isReserved(seat);
  const actorSeat = table.seatOf(actor.id)?.seat;
  if (isReserved && actorSeat && table.isReserved(actorSeat)) return undefined;
  // Hosting can fall to any player, who must not use it to read the others' private words.
  const isPlayer = [...table.seats, ...table.departures].some(
    (held) => held.userId === successor.id && held.seat !== seat && !table.refuseLatecomer(held.seat),
  );
  return (
    unlessHost(table, actor, 'offer') ??
    (isReserved && isPlayer && table.game.shieldsPlayers ? refused('seat-reserved') : undefined)
  );
}

/** A host who offers a seat to themselves has accepted it. */
export function offerSeat(tx: TableTransaction, actor: Actor, id: string, successor: Person): Result {
  const seat = tx.seats.find((each) => each.seat === id);
  if (!tx.isOpen || !seat) return unlessOpen(tx) ?? refused('no-such-seat');
  const why = unlessMayAppoint(tx, actor, seat.seat, successor) ?? unlessStillIn(tx, successor);
  if (why) return why;
  if (seat.userId === successor.id) return refused('same-seat');
  if (successor.id === actor.id) return moveTo(tx, seat, actor);
  tx.store.admissions.offer(tx.record, seat.seat, successor.id);
  if (seat.occupancy === 'vacant') awaitSubstitutes(tx);
  tx.notify(announcements.offered(player(seat.seat)));
  return undefined;
}

/** A successor who is already playing gives up their own seat. */
function moveTo(tx: TableTransaction, seat: SeatRecord, successor: Person): undefined {
  const own = tx.seatOf(successor.id);
  tx.store.admissions.readmit(tx.record, successor.id);
  if (own && !tx.hasBegun) tx.removeSeat(own);
  if (own && tx.hasBegun) unseat(tx, own, 'vacant');
  substitute(tx, seat, successor);
  // Where the rules cannot do without their old seat, it stays vacant for someone else.
  if (own && tx.isUnderWay) goOnWithout(tx, tx.seat(own.seat));
  afterDeparture(tx, seat.userId);
  return undefined;
}

const offerTo = ({ store, record }: Table, { id }: Person): SeatId | undefined =>
  store.admissions.seatOfferedTo(record, id);

export function acceptSeat(tx: TableTransaction, person: Person): Result {
  const seat = offerTo(tx, person);
  if (!seat) return unlessOpen(tx) ?? refused('no-offer');
  return unlessStillIn(tx, person) ?? moveTo(tx, tx.seat(seat), person);
}

export function declineSeat(tx: TableTransaction, person: Person): Result {
  const seat = offerTo(tx, person);
  if (!seat) return unlessOpen(tx) ?? refused('no-offer');
  tx.store.admissions.withdrawOffer(tx.record, seat);
  tx.notify(announcements.declined(player(seat)));
  return undefined;
}

/** Asking for a seat accepts one that has been offered. */
export const join = (tx: TableTransaction, person: Person): Result =>
  offerTo(tx, person) ? acceptSeat(tx, person) : takeSeat(tx, person);
