import type { Refusal } from '../engine/refusal.ts';
import { type Phrase, player, t } from '../engine/text.ts';
import { isUserText } from '../engine/user-text.ts';
import type { Actor, Person } from './actor.ts';
import { abandon } from './closing.ts';
import { isHost, unlessHost, unlessHostOrManager, unlessOpen } from './guards.ts';
import { addSeat, substitute } from './joining.ts';
import { apply } from './moves.ts';
import { carryOn, nextSeatId, occupy, unseat } from './occupancy.ts';
import { refused } from './refusals.ts';
import type { Sitting } from './sitting.ts';
import type { SeatRecord, Table } from './table.ts';

type Result = Refusal | undefined;

/** Frees a person, or sends an understudy away. In a game under way, the seat stays for a substitute. */
export function release(sitting: Sitting, seat: SeatRecord, how: Phrase): void {
  if (sitting.hasBegun) {
    sitting.announce(t`${player(seat.seat)} ${how}.`);
    unseat(sitting, seat, 'vacant');
  } else {
    sitting.removeSeat(seat);
    if (sitting.seatsWith('person').length === 0) abandon(sitting, 'Everyone has left, so the lobby is closed.');
  }
  carryOn(sitting, seat.userId);
}

export function leave(sitting: Sitting, person: Person): Result {
  const seat = sitting.seatOf(person.id);
  if (!sitting.isOpen || !seat) return unlessOpen(sitting) ?? refused('not-seated');
  release(sitting, seat, 'leaves the table');
  return undefined;
}

/** Takes a seat out of the game, if the rules can do without it. */
export function goOnWithout(sitting: Sitting, seat: SeatRecord): Result {
  const why = sitting.game.refuseLeave(sitting.seen('public'), seat.seat);
  if (why) return why;
  sitting.announce(t`The game goes on without ${player(seat.seat)}.`);
  unseat(sitting, seat, 'gone');
  apply(sitting, { kind: 'leave', seat: seat.seat });
  return undefined;
}

function withSeat(table: Table, actor: Actor, what: string, id: string, work: (seat: SeatRecord) => Result): Result {
  const seat = table.seats.find((each) => each.seat === id);
  return unlessOpen(table) ?? unlessHost(table, actor, what) ?? (seat ? work(seat) : refused('no-such-seat'));
}

/** Unseats a player, who stays out until they are let back. On a seat that is vacant, the game goes on without it. */
export function remove(sitting: Sitting, actor: Actor, id: string): Result {
  const { store, record } = sitting;
  const seat = sitting.seats.find((each) => each.seat === id);
  const why = unlessOpen(sitting) ?? unlessHostOrManager(sitting, actor, 'remove a player');
  if (why || !seat) return why ?? refused('no-such-seat');
  if (seat.occupancy === 'vacant') return goOnWithout(sitting, seat);
  const barred = seat.userId === actor.id ? null : seat.userId;
  if (barred) store.admissions.exclude(record, barred, 'removed');
  const offered = store.admissions.seatOfferedTo(record, seat.userId ?? '');
  if (offered) store.admissions.withdrawOffer(record, offered);
  release(sitting, seat, `is unseated by ${isHost(sitting, actor) ? 'the host' : 'a server manager'}`);
  if (record.hostId === barred) record.hostId = null;
  return undefined;
}

export function readmit(sitting: Sitting, actor: Actor, person: Person): Result {
  const { store, record } = sitting;
  const why = unlessOpen(sitting) ?? unlessHostOrManager(sitting, actor, 'let a player back');
  if (why || store.admissions.exclusionOf(record, person.id) !== 'removed') return why ?? refused('not-removed');
  store.admissions.readmit(record, person.id);
  // Someone who was removed and then forgotten has still seen a seat's secrets.
  const isKnown = !sitting.hasBegun || sitting.departures.some(({ userId }) => userId === person.id);
  if (!isKnown && sitting.departures.some(({ userId, name }) => userId === null && name.some(isUserText)))
    store.admissions.exclude(record, person.id, 'forgotten');
  return undefined;
}

export const dropVacant = (sitting: Sitting, actor: Actor, id: string): Result =>
  withSeat(sitting, actor, 'go on without a player', id, (seat) =>
    seat.occupancy === 'vacant' ? goOnWithout(sitting, seat) : refused('not-vacant', player(seat.seat)),
  );

export function handOver(sitting: Sitting, actor: Actor, heir: Person): Result {
  const why = unlessOpen(sitting) ?? unlessHostOrManager(sitting, actor, 'hand over hosting');
  const seat = sitting.seatOf(heir.id);
  if (why || !seat) return why ?? refused('host-not-seated');
  sitting.record.hostId = heir.id;
  sitting.announce(t`${player(seat.seat)} is the host now.`);
  return undefined;
}

/** Seats one understudy, or enough to reach the game's best size, in vacant seats first. */
export function seatUnderstudies(
  sitting: Sitting,
  actor: Actor,
  { seat, fill }: { seat?: string; fill?: boolean },
): Result {
  if (seat !== undefined) {
    return withSeat(sitting, actor, 'seat an understudy', seat, (old) =>
      old.occupancy === 'vacant' ? substitute(sitting, old, 'understudy') : refused('not-vacant', player(old.seat)),
    );
  }
  const why = unlessOpen(sitting) ?? unlessHost(sitting, actor, 'seat an understudy');
  if (why) return why;
  const vacant = sitting.seatsWith('vacant').slice(0, fill ? undefined : 1);
  for (const old of vacant) substitute(sitting, old, 'understudy');
  if (vacant.length > 0) return undefined;
  if (sitting.hasBegun && (fill || !sitting.game.onJoin)) return refused('no-vacancy');
  if (!fill) return addSeat(sitting, 'understudy');

  const { best } = sitting.game.seats;
  if (sitting.seats.length >= best) return refused('best-size', best);
  while (sitting.seats.length < best) occupy(sitting, nextSeatId(sitting), 'understudy');
  return undefined;
}

export function end(sitting: Sitting, actor: Actor): Result {
  const why = unlessOpen(sitting) ?? unlessHostOrManager(sitting, actor, 'end the game');
  if (why) return why;
  abandon(sitting, `${isHost(sitting, actor) ? 'The host' : 'A server manager'} has ended the game. Its log is kept.`);
  return undefined;
}
