import type { Refusal } from '../../engine/refusal.ts';
import { type Phrase, player, t } from '../../engine/text.ts';
import { isUserText } from '../../engine/user-text.ts';
import type { Actor, Person } from '../actor.ts';
import { abandon } from '../closing.ts';
import { isHost, unlessHost, unlessHostOrManager, unlessOpen } from '../guards.ts';
import { apply } from '../moves.ts';
import type { SeatRecord, Table } from '../table.ts';
import { refused } from '../text/refusals.ts';
import type { TableTransaction } from '../transaction.ts';
import { addSeat, substitute } from './joining.ts';
import { afterDeparture, nextSeatId, occupy, unseat } from './occupancy.ts';

type Result = Refusal | undefined;

/** Frees a person, or sends an understudy away. In a game under way, the seat stays for a substitute. */
export function release(tx: TableTransaction, seat: SeatRecord, how: Phrase): void {
  if (tx.hasBegun) {
    tx.announce(t`${player(seat.seat)} ${how}.`);
    unseat(tx, seat, 'vacant');
  } else {
    tx.removeSeat(seat);
    if (tx.seatsWith('person').length === 0) abandon(tx, 'Everyone has left, so the lobby is closed.');
  }
  afterDeparture(tx, seat.userId);
}

export function leave(tx: TableTransaction, person: Person): Result {
  const seat = tx.seatOf(person.id);
  if (!tx.isOpen || !seat) return unlessOpen(tx) ?? refused('not-seated');
  release(tx, seat, 'leaves the table');
  return undefined;
}

/** Takes a seat out of the game, if the rules can do without it. */
export function goOnWithout(tx: TableTransaction, seat: SeatRecord): Result {
  const why = tx.game.refuseLeave(tx.seen('public'), seat.seat);
  if (why) return why;
  tx.announce(t`The game goes on without ${player(seat.seat)}.`);
  unseat(tx, seat, 'gone');
  apply(tx, { kind: 'leave', seat: seat.seat });
  return undefined;
}

function withSeat(table: Table, actor: Actor, what: string, id: string, work: (seat: SeatRecord) => Result): Result {
  const seat = table.seats.find((each) => each.seat === id);
  return unlessOpen(table) ?? unlessHost(table, actor, what) ?? (seat ? work(seat) : refused('no-such-seat'));
}

/** Unseats a player, who stays out until they are let back. On a seat that is vacant, the game goes on without it. */
export function remove(tx: TableTransaction, actor: Actor, id: string): Result {
  const { store, record } = tx;
  const seat = tx.seats.find((each) => each.seat === id);
  const why = unlessOpen(tx) ?? unlessHostOrManager(tx, actor, 'remove a player');
  if (why || !seat) return why ?? refused('no-such-seat');
  if (seat.occupancy === 'vacant') return goOnWithout(tx, seat);
  const barred = seat.userId === actor.id ? null : seat.userId;
  if (barred) store.admissions.exclude(record, barred, 'removed');
  const offered = store.admissions.seatOfferedTo(record, seat.userId ?? '');
  if (offered) store.admissions.withdrawOffer(record, offered);
  release(tx, seat, `is unseated by ${isHost(tx, actor) ? 'the host' : 'a server manager'}`);
  if (record.hostId === barred) record.hostId = null;
  return undefined;
}

export function readmit(tx: TableTransaction, actor: Actor, person: Person): Result {
  const { store, record } = tx;
  const why = unlessOpen(tx) ?? unlessHostOrManager(tx, actor, 'let a player back');
  if (why || store.admissions.exclusionOf(record, person.id) !== 'removed') return why ?? refused('not-removed');
  store.admissions.readmit(record, person.id);
  // Someone who was removed and then forgotten has still seen a seat's secrets.
  const isKnown = !tx.hasBegun || tx.departures.some(({ userId }) => userId === person.id);
  if (!isKnown && tx.departures.some(({ userId, name }) => userId === null && name.some(isUserText)))
    store.admissions.exclude(record, person.id, 'forgotten');
  return undefined;
}

export const dropVacant = (tx: TableTransaction, actor: Actor, id: string): Result =>
  withSeat(tx, actor, 'go on without a player', id, (seat) =>
    seat.occupancy === 'vacant' ? goOnWithout(tx, seat) : refused('not-vacant', player(seat.seat)),
  );

export function handOver(tx: TableTransaction, actor: Actor, heir: Person): Result {
  const why = unlessOpen(tx) ?? unlessHostOrManager(tx, actor, 'hand over hosting');
  const seat = tx.seatOf(heir.id);
  if (why || !seat) return why ?? refused('host-not-seated');
  tx.record.hostId = heir.id;
  tx.announce(t`${player(seat.seat)} is the host now.`);
  return undefined;
}

/** Seats one understudy, or enough to reach the game's best size, in vacant seats first. */
export function seatUnderstudies(
  tx: TableTransaction,
  actor: Actor,
  { seat, fill }: { seat?: string; fill?: boolean },
): Result {
  if (seat !== undefined) {
    return withSeat(tx, actor, 'seat an understudy', seat, (old) =>
      old.occupancy === 'vacant' ? substitute(tx, old, 'understudy') : refused('not-vacant', player(old.seat)),
    );
  }
  const why = unlessOpen(tx) ?? unlessHost(tx, actor, 'seat an understudy');
  if (why) return why;
  const vacant = tx.seatsWith('vacant').slice(0, fill ? undefined : 1);
  for (const old of vacant) substitute(tx, old, 'understudy');
  if (vacant.length > 0) return undefined;
  if (tx.hasBegun && (fill || !tx.game.onJoin)) return refused('no-vacancy');
  if (!fill) return addSeat(tx, 'understudy');

  const { best } = tx.game.seats;
  if (tx.seats.length >= best) return refused('best-size', best);
  while (tx.seats.length < best) occupy(tx, nextSeatId(tx), 'understudy');
  return undefined;
}

export function end(tx: TableTransaction, actor: Actor): Result {
  const why = unlessOpen(tx) ?? unlessHostOrManager(tx, actor, 'end the game');
  if (why) return why;
  abandon(tx, `${isHost(tx, actor) ? 'The host' : 'A server manager'} has ended the game. Its log is kept.`);
  return undefined;
}
