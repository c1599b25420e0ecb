import { type Phrase, player, type SeatId } from '../../engine/index.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { isUserText } from '../../engine/user-text.ts';
import { abandon } from '../closing.ts';
import {
  type Actor,
  isHost,
  type Person,
  type Result,
  unlessHostOrManager,
  unlessOpen,
  vacantSeatFor,
} from '../guards.ts';
import { apply } from '../moves.ts';
import type { SeatRecord } from '../table.ts';
import { announcements } from '../text/announcements.ts';
import { refused } from '../text/refusals.ts';
import type { TableTransaction } from '../transaction.ts';
import { afterDeparture } from './hosting.ts';
import { unseat } from './occupancy.ts';

/** Frees a person, or sends an understudy away. In a game under way, the seat stays for a substitute. */
export function release(tx: TableTransaction, seat: SeatRecord, announcement: Phrase): void {
  if (tx.hasBegun) {
    tx.announce(announcement);
    unseat(tx, seat, 'vacant');
  } else {
    tx.removeSeat(seat);
    if (tx.seatsWith('person').length === 0) abandon(tx, announcements.lobbyEmpty);
  }
  afterDeparture(tx, seat.userId);
}

export function leave(tx: TableTransaction, person: Person): Result {
  const seat = tx.seatOf(person.id);
  if (!tx.isOpen || !seat) return unlessOpen(tx) ?? refused('not-seated');
  release(tx, seat, announcements.left(player(seat.seat)));
  return undefined;
}

/** Takes a seat out of the game, if the rules can do without it. A player who has `movedTo` another gets no farewell. */
export function goOnWithout(tx: TableTransaction, seat: SeatRecord, movedTo?: SeatId): Result {
  const why = tx.game.refuseLeave(tx.seen('public'), seat.seat);
  if (why) return why;
  if (!movedTo) tx.announce(announcements.goesOnWithout(player(seat.seat)));
  unseat(tx, seat, 'gone');
  apply(tx, { kind: 'leave', seat: seat.seat, movedTo });
  return undefined;
}

/** Unseats a player, who stays out until they are let back. On a seat that is vacant, the game goes on without it. */
export function remove(tx: TableTransaction, actor: Actor, id: string): Result {
  const { store, record } = tx;
  const seat = tx.seats.find((each) => each.seat === id);
  const why = unlessOpen(tx) ?? unlessHostOrManager(tx, actor, 'remove');
  if (why || !seat) return why ?? refused('no-such-seat');
  if (seat.occupancy === 'vacant') return goOnWithout(tx, seat);
  const barred = seat.userId === actor.id ? null : seat.userId;
  if (barred) store.admissions.exclude(record, barred, 'removed');
  const offered = store.admissions.seatOfferedTo(record, seat.userId ?? '');
  if (offered) store.admissions.withdrawOffer(record, offered);
  release(tx, seat, announcements.removed(player(seat.seat), isHost(tx, actor)));
  if (record.hostId === barred) record.hostId = null;
  return undefined;
}

export function readmit(tx: TableTransaction, actor: Actor, person: Person): Result {
  const { store, record } = tx;
  const why = unlessOpen(tx) ?? unlessHostOrManager(tx, actor, 'readmit');
  if (why || store.admissions.exclusionOf(record, person.id) !== 'removed') return why ?? refused('not-removed');
  letBack(tx, person);
  return undefined;
}

/** Lifts a removal. */
export function letBack(tx: TableTransaction, person: Person): void {
  const { store, record } = tx;
  store.admissions.readmit(record, person.id);
  // Someone who was removed and then forgotten has still seen a seat's secrets.
  const isKnown = !tx.hasBegun || tx.hasLeft(person.id);
  if (!isKnown && tx.departures.some(({ userId, name }) => userId === null && name.some(isUserText)))
    store.admissions.exclude(record, person.id, 'forgotten');
}

/** The host goes on without a vacant seat. */
export function dropVacant(tx: TableTransaction, actor: Actor, id: string): Result {
  const seat = vacantSeatFor(tx, actor, 'drop', id);
  return isRefusal(seat) ? seat : goOnWithout(tx, seat);
}
