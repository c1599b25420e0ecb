import { only, passesWithSeat } from '../engine/audience.ts';
import type { Refusal } from '../engine/refusal.ts';
import type { SeatId } from '../engine/seat.ts';
import { player, t } from '../engine/text.ts';
import { isUserText } from '../engine/user-text.ts';
import type { Departure } from '../store/seats.ts';
import type { Person } from './actor.ts';
import { unlessOpen } from './guards.ts';
import { apply } from './moves.ts';
import { nextSeatId, type Occupant, occupy, resendHand, unseat } from './occupancy.ts';
import { refused } from './refusals.ts';
import { newcomer } from './roster.ts';
import { pastSecrets } from './secrets.ts';
import type { Sitting } from './sitting.ts';
import type { SeatRecord, Table } from './table.ts';
import { pingNamed, startWaiting } from './waits.ts';

/** The last person, rather than understudy, to have left a seat. */
const lastPersonIn = (table: Table, seat: SeatId): Departure | undefined =>
  table.departures.findLast((left) => left.seat === seat && left.name.some(isUserText));

export function unlessStillIn(table: Table, { id }: Person): Refusal | undefined {
  const isOut =
    table.departures.some(({ userId, isFinal }) => userId === id && isFinal) ||
    table.store.admissions.exclusionOf(table.record, id) === 'out';
  return isOut ? refused('out-for-good') : undefined;
}

/** Seats someone who has asked for a seat: their own, or a vacant one, or a new one, or an understudy's. */
export function takeSeat(sitting: Sitting, person: Person): Refusal | undefined {
  const exclusion = sitting.store.admissions.exclusionOf(sitting.record, person.id);
  const why =
    unlessOpen(sitting) ??
    (sitting.seatOf(person.id) && refused('already-seated')) ??
    (exclusion === 'removed' ? refused('removed') : unlessStillIn(sitting, person));
  if (why) return why;

  const former = sitting.departures.findLast(({ userId }) => userId === person.id);
  const isFree = ({ seat, occupancy }: SeatRecord): boolean => {
    if (occupancy !== 'vacant' && occupancy !== 'understudy') return false;
    const last = lastPersonIn(sitting, seat);
    return last?.userId === person.id || (!sitting.isReserved(seat) && (occupancy === 'vacant' || !last));
  };
  const own = former && sitting.seat(former.seat);
  if (own && isFree(own)) return substitute(sitting, own, person);
  // Someone who has seen one seat's secrets takes no other, unless the host offers it to them.
  const hadSeat = own !== undefined || exclusion === 'forgotten';
  const free = hadSeat ? [] : sitting.seats.filter(isFree);
  const vacant = free.find(({ occupancy }) => occupancy === 'vacant');
  if (vacant) return substitute(sitting, vacant, person);

  const noRoom = addSeat(sitting, person);
  const understudy = free.at(-1);
  if (noRoom && understudy) return substitute(sitting, understudy, person);
  return noRoom && hadSeat ? refused('had-a-seat') : noRoom;
}

/** In a sequel's lobby, the seat that a person had in the game before, if it is free. */
function seatCarriedOver(table: Table, occupant: Occupant): SeatId | undefined {
  const { previousId } = table.record;
  if (table.hasBegun || previousId === null || occupant === 'understudy') return undefined;
  const seat = table.store.seats.at(previousId).find(({ userId }) => userId === occupant.id)?.seat;
  return table.allSeats.some((each) => each.seat === seat) ? undefined : seat;
}

export function addSeat(sitting: Sitting, occupant: Occupant): Refusal | undefined {
  const { game } = sitting;
  if (sitting.hasBegun && !game.onJoin) return refused('no-seat-free');
  if (sitting.seats.length >= game.seats.max) return refused('full', game.seats.max);
  const seat = seatCarriedOver(sitting, occupant) ?? nextSeatId(sitting);
  occupy(sitting, seat, occupant);
  // The lobby's own message lists who has joined, so a class of forty makes no forty posts.
  if (!sitting.hasBegun) return undefined;
  sitting.announce(t`${newcomer(sitting.seat(seat))} joins the table.`);
  apply(sitting, { kind: 'join', seat });
  return undefined;
}

/** Whoever comes to a deserted table hosts it, unless that would let them give away a reserved seat. */
const findsDeserted = (table: Table, seat: SeatId): boolean =>
  table.seatsWith('person').length === 0 &&
  (table.isReserved(seat) || !table.seats.some((other) => table.isReserved(other.seat)));

/** Puts someone in a seat that another has, or had. */
export function substitute(sitting: Sitting, old: SeatRecord, occupant: Occupant): undefined {
  const { seat } = old;
  if (sitting.hasBegun) unseat(sitting, old, 'vacant');
  const isPerson = occupant !== 'understudy';
  if (isPerson && findsDeserted(sitting, seat)) sitting.record.hostId = occupant.id;
  occupy(sitting, seat, occupant);
  if (!sitting.hasBegun) return undefined;

  const isBack = isPerson && lastPersonIn(sitting, seat)?.userId === occupant.id;
  if (isBack && old.occupancy === 'vacant') sitting.announce(t`${player(seat)} is back.`);
  else sitting.announce(t`${newcomer(sitting.seat(seat))} takes the seat of ${old.name}.`);
  for (const line of pastSecrets(sitting, seat, passesWithSeat)) sitting.deliver(line, only([seat], 'never'));
  if (!isBack && sitting.game.onHandover) apply(sitting, { kind: 'handover', seat });
  if (!sitting.isOpen) return undefined;
  resendHand(sitting, seat);
  if (sitting.named.some((named) => named.seat === seat)) {
    startWaiting(sitting);
    pingNamed(sitting);
  }
  return undefined;
}
