import { player, type Refusal } from '../engine/index.ts';
import type { NameOf } from '../store/user-text.ts';
import type { SeatRecord, Table } from './table.ts';
import { type HostPower, refused } from './text/refusals.ts';

// Who is acting, and whether they may.

export type { NameOf };

export interface Person {
  readonly id: string;
  /** Their display name. */
  readonly name: string;
}

/** Whoever is doing something now. */
export interface Actor extends Person {
  /** They have Manage Server, in the table's server. */
  readonly isManager?: boolean;
  /** The same interaction never acts twice. */
  readonly interactionId?: string;
  readonly mentioned?: NameOf;
}

/** Why something was not done, or nothing if it was. */
export type Result = Refusal | undefined;

export const unlessOpen = (table: Table): Result => (table.isOpen ? undefined : refused('over'));

export const unlessLobby = (table: Table): Result =>
  unlessOpen(table) ?? (table.hasBegun ? refused('begun') : undefined);

export const unlessUnderWay = (table: Table): Result =>
  unlessOpen(table) ?? (table.hasBegun ? undefined : refused('not-begun'));

export const unlessPlaying = (table: Table): Result =>
  unlessUnderWay(table) ?? (table.record.status === 'paused' ? refused('paused') : undefined);

export function unlessReadable(table: Table): Result {
  if (table.isReadable) return undefined;
  return table.hasBegun ? refused('only-the-log', table.id) : unlessUnderWay(table);
}

export const isHost = (table: Table, actor: Pick<Actor, 'id'>): boolean => table.record.hostId === actor.id;

export const unlessHost = (table: Table, actor: Pick<Actor, 'id'>, power: HostPower): Result =>
  isHost(table, actor) ? undefined : refused('not-host', power);

export const unlessHostOrManager = (table: Table, actor: Actor, power: HostPower): Result =>
  actor.isManager || isHost(table, actor) ? undefined : refused('not-host', power, 'or-manager');

/** A latecomer who has yet to be let in is no player. */
export function unlessPlayer(table: Table, userId: string): Result {
  const seat = table.seatOf(userId)?.seat;
  return seat ? table.refuseLatecomer(seat) : refused('not-seated');
}

/** Players, the host, and whoever manages the server. */
export const unlessInvolved = (table: Table, actor: Actor): Result =>
  isHost(table, actor) || actor.isManager ? undefined : unlessPlayer(table, actor.id);

/** The vacant seat that the host means to fill or drop. */
export function vacantSeatFor(table: Table, actor: Actor, power: HostPower, id: string): SeatRecord | Refusal {
  const seat = table.seats.find((each) => each.seat === id);
  const why = unlessOpen(table) ?? unlessHost(table, actor, power);
  if (why || !seat) return why ?? refused('no-such-seat');
  return seat.occupancy === 'vacant' ? seat : refused('not-vacant', player(seat.seat));
}
