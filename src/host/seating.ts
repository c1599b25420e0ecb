import { only, passesWithSeat } from '../engine/audience.ts';
import type { Refusal } from '../engine/refusal.ts';
import { type Phrase, player, t } from '../engine/text.ts';
import type { Actor, Person } from './actor.ts';
import { abandon } from './closing.ts';
import { isHost, unlessHost, unlessOpen } from './guards.ts';
import { apply } from './moves.ts';
import { carryOn, nextSeatId, type Occupant, occupy, resendHand, unseat } from './occupancy.ts';
import { refused } from './refusals.ts';
import { newcomer } from './roster.ts';
import { pastSecrets } from './secrets.ts';
import type { Sitting } from './sitting.ts';
import type { SeatRecord, Table } from './table.ts';
import { pingNamed, startWaiting } from './waits.ts';

type Result = Refusal | undefined;

const lastDeparture = ({ store, id }: Table, person: Person) =>
  store.seats.departuresFrom(id).findLast(({ userId }) => userId === person.id);

export function join(sitting: Sitting, person: Person): Result {
  const why = unlessOpen(sitting) ?? (sitting.seatOf(person.id) && refused('already-seated'));
  if (why) return why;
  const former = lastDeparture(sitting, person);
  if (former?.isFinal) return refused('out-for-good');
  const own = former && sitting.seat(former.seat);
  const isFree = (seat: SeatRecord): boolean => seat.occupancy === 'vacant' || seat.occupancy === 'understudy';
  if (own && isFree(own)) return substitute(sitting, own, person);
  // Someone who has seen one seat's secrets takes no other, unless the host gives it to them.
  const [vacant] = own ? [] : sitting.seatsWith('vacant');
  if (vacant) return substitute(sitting, vacant, person);

  const noRoom = addSeat(sitting, person);
  if (!noRoom) return undefined;
  if (own) return refused('had-a-seat');
  const [understudy] = sitting.seatsWith('understudy').reverse();
  return understudy ? substitute(sitting, understudy, person) : noRoom;
}

function addSeat(sitting: Sitting, occupant: Occupant): Result {
  const { game } = sitting;
  if (sitting.hasBegun && !game.onJoin) return refused('no-seat-free');
  if (sitting.seats.length >= game.seats.max) return refused('full', game.seats.max);
  const seat = nextSeatId(sitting);
  occupy(sitting, seat, occupant);
  // The lobby's own message lists who has joined, so a class of forty makes no forty posts.
  if (!sitting.hasBegun) return undefined;
  sitting.announce(t`${newcomer(sitting.seat(seat))} joins the table.`);
  apply(sitting, { kind: 'join', seat });
  return undefined;
}

function substitute(sitting: Sitting, old: SeatRecord, occupant: Occupant): undefined {
  const { seat } = old;
  if (old.userId !== null && sitting.hasBegun) unseat(sitting, old, 'vacant');
  const before = sitting.plain(player(seat));
  const wasDeserted = sitting.seatsWith('person').length === 0;
  occupy(sitting, seat, occupant);
  if (wasDeserted && occupant !== 'understudy') sitting.record.hostId = occupant.id;
  if (!sitting.hasBegun) return undefined;
  if (before === sitting.plain(player(seat))) sitting.announce(t`${player(seat)} is back.`);
  else sitting.announce(t`${newcomer(sitting.seat(seat))} takes the seat of ${old.name}.`);

  for (const line of pastSecrets(sitting, seat, passesWithSeat)) sitting.deliver(line, only([seat], 'never'));
  resendHand(sitting, seat);
  if (sitting.named.some((named) => named.seat === seat)) {
    startWaiting(sitting);
    pingNamed(sitting);
  }
  return undefined;
}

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

/** Unseats a player. On a seat that is already vacant, the game goes on without it. */
export const remove = (sitting: Sitting, actor: Actor, id: string): Result =>
  withSeat(sitting, actor, 'remove a player', id, (seat) => {
    if (seat.occupancy === 'vacant') return goOnWithout(sitting, seat);
    release(sitting, seat, 'is unseated by the host');
    return undefined;
  });

export const dropVacant = (sitting: Sitting, actor: Actor, id: string): Result =>
  withSeat(sitting, actor, 'go on without a player', id, (seat) =>
    seat.occupancy === 'vacant' ? goOnWithout(sitting, seat) : refused('not-vacant', player(seat.seat)),
  );

/** Gives a seat to someone else. A successor who is already playing gives up their own. */
export const replace = (sitting: Sitting, actor: Actor, id: string, successor: Person): Result =>
  withSeat(sitting, actor, 'give a seat away', id, (seat) => {
    const own = sitting.seatOf(successor.id);
    if (own === seat) return refused('same-seat');
    if (lastDeparture(sitting, successor)?.isFinal) return refused('out-for-good');
    if (own && !sitting.hasBegun) sitting.removeSeat(own);
    if (own && sitting.hasBegun) unseat(sitting, own, 'vacant');
    substitute(sitting, seat, successor);
    // Where the rules cannot do without their old seat, it stays vacant for someone else.
    if (own && sitting.hasBegun) goOnWithout(sitting, sitting.seat(own.seat));
    carryOn(sitting, seat.userId);
    return undefined;
  });

export function handOver(sitting: Sitting, actor: Actor, heir: Person): Result {
  const why = unlessOpen(sitting) ?? (actor.isManager ? undefined : unlessHost(sitting, actor, 'hand over hosting'));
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
  const mayEnd = isHost(sitting, actor) || actor.isManager;
  const why =
    unlessOpen(sitting) ?? (mayEnd ? undefined : refused('not-host', 'end the game, or someone with Manage Server'));
  if (why) return why;
  abandon(sitting, `${isHost(sitting, actor) ? 'The host' : 'A server manager'} has ended the game. Its log is kept.`);
  return undefined;
}
