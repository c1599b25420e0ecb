import type { Refusal } from '../engine/refusal.ts';
import type { Actor } from './actor.ts';
import type { Table } from './table.ts';
import { refused } from './text/refusals.ts';

type Guard = Refusal | undefined;

export const unlessOpen = (table: Table): Guard => (table.isOpen ? undefined : refused('over'));

export const unlessLobby = (table: Table): Guard =>
  unlessOpen(table) ?? (table.hasBegun ? refused('begun') : undefined);

export const unlessUnderWay = (table: Table): Guard =>
  unlessOpen(table) ?? (table.hasBegun ? undefined : refused('not-begun'));

export const unlessPlaying = (table: Table): Guard =>
  unlessUnderWay(table) ?? (table.record.status === 'paused' ? refused('paused') : undefined);

export const isHost = (table: Table, actor: Actor): boolean => table.record.hostId === actor.id;

export const unlessHost = (table: Table, actor: Actor, what: string): Guard =>
  isHost(table, actor) ? undefined : refused('not-host', what);

export const unlessHostOrManager = (table: Table, actor: Actor, what: string): Guard =>
  actor.isManager ? undefined : unlessHost(table, actor, `${what}, or someone with Manage Server`);

/** A latecomer who has yet to be let in is no player. */
export function unlessPlayer(table: Table, userId: string): Guard {
  const seat = table.seatOf(userId)?.seat;
  return seat ? table.refuseLatecomer(seat) : refused('not-seated');
}

/** Players, the host, and whoever manages the server. */
export const unlessInvolved = (table: Table, actor: Actor): Guard =>
  isHost(table, actor) || actor.isManager ? undefined : unlessPlayer(table, actor.id);
