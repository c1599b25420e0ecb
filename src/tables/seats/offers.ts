import { player, type SeatId } from '../../engine/index.ts';
import { type Actor, type Person, type Result, unlessHost, unlessOpen } from '../guards.ts';
import { awaitSubstitutes } from '../prompts.ts';
import type { SeatRecord, Table } from '../table.ts';
import { announcements } from '../text/announcements.ts';
import { refused } from '../text/refusals.ts';
import type { TableTransaction } from '../transaction.ts';
import { afterDeparture } from './hosting.ts';
import { substitute, takeSeat, unlessStillIn } from './joining.ts';
import { goOnWithout, letBack } from './leaving.ts';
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
  if (own && tx.isUnderWay) goOnWithout(tx, tx.seat(own.seat), seat.seat);
  afterDeparture(tx, seat.userId);
  return undefined;
}

const offerTo = ({ store, record }: Table, { id }: Person): SeatId | undefined =>
  store.admissions.seatOfferedTo(record, id);

/** Offers whichever seat is free when they accept. */
export function invite(tx: TableTransaction, actor: Actor, guest: Person): Result {
  const { game, seats } = tx;
  const why =
    unlessOpen(tx) ??
    unlessHost(tx, actor, 'invite') ??
    (tx.seatOf(guest.id) && refused('has-a-seat')) ??
    unlessStillIn(tx, guest);
  if (why) return why;
  const canGrow = seats.length < game.seats.max && (!tx.hasBegun || game.onJoin !== undefined);
  if (!canGrow && seats.every(({ occupancy }) => occupancy === 'person')) return refused('no-seat-to-offer');
  tx.store.admissions.invite(tx.record, guest.id);
  // A lobby has Join already, and a class of forty makes no forty posts.
  if (tx.hasBegun) tx.notify(announcements.invited);
  else tx.markStale();
  return undefined;
}

const isInvited = ({ store, record }: Table, { id }: Person): boolean => store.admissions.isInvited(record, id);

function acceptInvitation(tx: TableTransaction, person: Person): Result {
  const { admissions } = tx.store;
  admissions.withdrawFrom(tx.record, person.id);
  if (admissions.exclusionOf(tx.record, person.id) === 'removed') letBack(tx, person);
  return takeSeat(tx, person);
}

export function acceptSeat(tx: TableTransaction, person: Person): Result {
  if (isInvited(tx, person)) return acceptInvitation(tx, person);
  const seat = offerTo(tx, person);
  if (!seat) return unlessOpen(tx) ?? refused('no-offer');
  return unlessStillIn(tx, person) ?? moveTo(tx, tx.seat(seat), person);
}

export function declineSeat(tx: TableTransaction, person: Person): Result {
  const seat = offerTo(tx, person);
  if (!seat && !isInvited(tx, person)) return unlessOpen(tx) ?? refused('no-offer');
  tx.store.admissions.withdrawFrom(tx.record, person.id);
  tx.notify(seat ? announcements.declined(player(seat)) : announcements.invitationDeclined);
  return undefined;
}

/** The host needs no invitation, nor does anyone who has sat in this game or the one that it follows. */
function unlessLetIn(table: Table, { id }: Person): Result {
  const { isInviteOnly, hostId, previousId } = table.record;
  if (!isInviteOnly || hostId === id) return undefined;
  const earlier = previousId === null ? [] : table.store.seats.at(previousId);
  const hasSat = [...table.seats, ...table.departures, ...earlier].some(({ userId }) => userId === id);
  return hasSat ? undefined : (unlessOpen(table) ?? refused('not-invited'));
}

/** Asking for a seat accepts one that has been offered. */
export const join = (tx: TableTransaction, person: Person): Result =>
  offerTo(tx, person) || isInvited(tx, person)
    ? acceptSeat(tx, person)
    : (unlessLetIn(tx, person) ?? takeSeat(tx, person));
