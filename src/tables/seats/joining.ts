import { only, passesWithSeat } from '../../engine/audience.ts';
import { player, type SeatId } from '../../engine/index.ts';
import { isUserText } from '../../engine/user-text.ts';
import type { Departure } from '../../store/seats.ts';
import { type Person, type Result, unlessOpen } from '../guards.ts';
import { apply } from '../moves.ts';
import { pingNamed, startWaiting } from '../prompts.ts';
import { pastSecrets } from '../secrets.ts';
import type { SeatRecord, Table } from '../table.ts';
import { announcements } from '../text/announcements.ts';
import { refused } from '../text/refusals.ts';
import type { TableTransaction } from '../transaction.ts';
import { nextSeatId, type Occupant, occupy, resendHand, unseat } from './occupancy.ts';

/** The last person, rather than understudy, to have left a seat. */
const lastPersonIn = (table: Table, seat: SeatId): Departure | undefined =>
  table.departures.findLast((left) => left.seat === seat && left.name.some(isUserText));

export function unlessStillIn(table: Table, { id }: Person): Result {
  const isOut =
    table.departures.some(({ userId, isFinal }) => userId === id && isFinal) ||
    table.store.admissions.exclusionOf(table.record, id) === 'out';
  return isOut ? refused('out-for-good') : undefined;
}

/** Seats someone who has asked for a seat: their own, or a vacant one, or a new one, or an understudy's. */
export function takeSeat(tx: TableTransaction, person: Person): Result {
  const exclusion = tx.store.admissions.exclusionOf(tx.record, person.id);
  const why =
    unlessOpen(tx) ??
    (tx.seatOf(person.id) && refused('already-seated')) ??
    (exclusion === 'removed' ? refused('removed') : unlessStillIn(tx, person));
  if (why) return why;

  const former = tx.departures.findLast(({ userId }) => userId === person.id);
  const isFree = ({ seat, occupancy }: SeatRecord): boolean => {
    if (occupancy !== 'vacant' && occupancy !== 'understudy') return false;
    const last = lastPersonIn(tx, seat);
    return last?.userId === person.id || (!tx.isReserved(seat) && (occupancy === 'vacant' || !last));
  };
  const own = former && tx.seat(former.seat);
  if (own && isFree(own)) return substitute(tx, own, person);
  // Someone who has seen one seat's secrets takes no other, unless the host offers it to them.
  const hadSeat = own !== undefined || exclusion === 'forgotten';
  const free = hadSeat ? [] : tx.seats.filter(isFree);
  const vacant = free.find(({ occupancy }) => occupancy === 'vacant');
  if (vacant) return substitute(tx, vacant, person);

  const noRoom = addSeat(tx, person);
  const understudy = free.at(-1);
  if (noRoom && understudy) return substitute(tx, understudy, person);
  return noRoom && hadSeat ? refused('had-a-seat') : noRoom;
}

/** In a sequel's lobby, the seat that a person had in the game before, if it is free. */
function seatCarriedOver(table: Table, occupant: Occupant): SeatId | undefined {
  const { previousId } = table.record;
  if (table.hasBegun || previousId === null || occupant === 'understudy') return undefined;
  const seat = table.store.seats.at(previousId).find(({ userId }) => userId === occupant.id)?.seat;
  return table.allSeats.some((each) => each.seat === seat) ? undefined : seat;
}

export function addSeat(tx: TableTransaction, occupant: Occupant): Result {
  const { game } = tx;
  if (tx.hasBegun && !game.onJoin) return refused('no-seat-free');
  if (tx.seats.length >= game.seats.max) return refused('full', game.seats.max);
  const seat = seatCarriedOver(tx, occupant) ?? nextSeatId(tx);
  occupy(tx, seat, occupant);
  // The lobby's own message lists who has joined, so a class of forty makes no forty posts.
  if (!tx.hasBegun) return undefined;
  tx.announce(announcements.joined(tx.seat(seat)));
  apply(tx, { kind: 'join', seat });
  return undefined;
}

/** Whoever comes to a table with no person at it hosts it, unless that would let them give away a reserved seat. */
const becomesHost = (table: Table, seat: SeatId): boolean =>
  table.seatsWith('person').length === 0 &&
  (table.isReserved(seat) || !table.seats.some((other) => table.isReserved(other.seat)));

/** Puts someone in a seat that another has, or had. */
export function substitute(tx: TableTransaction, old: SeatRecord, occupant: Occupant): undefined {
  const { seat } = old;
  if (tx.hasBegun) unseat(tx, old, 'vacant');
  const isPerson = occupant !== 'understudy';
  if (isPerson && becomesHost(tx, seat)) tx.record.hostId = occupant.id;
  occupy(tx, seat, occupant);
  if (!tx.hasBegun) return undefined;

  const isBack = isPerson && lastPersonIn(tx, seat)?.userId === occupant.id;
  if (isBack && old.occupancy === 'vacant') tx.announce(announcements.back(player(seat)));
  else tx.announce(announcements.tookSeat(tx.seat(seat), old.name));
  for (const line of pastSecrets(tx, seat, passesWithSeat)) tx.deliver(line, only([seat], 'never'));
  if (!isBack) apply(tx, { kind: 'handover', seat });
  if (!tx.isOpen) return undefined;
  resendHand(tx, seat);
  const asking = tx.prompts.filter((prompt) => tx.namedIn(prompt).some((named) => named.seat === seat));
  if (asking.length > 0) {
    startWaiting(tx, asking);
    pingNamed(tx, asking);
  }
  return undefined;
}
