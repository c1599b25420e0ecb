import type { ShownLine } from '../engine/line.ts';
import type { Dm, OutboxRow } from './outbox.ts';
import type { TableService } from './service.ts';
import type { Table } from './table.ts';

// A DM stays in the outbox until it has been sent, or read under My seat. So nobody needs DMs to play.

/** They have switched DMs off, or Discord has refused one from this table. */
export const takesNoDms = (table: Table, userId: string): boolean =>
  table.seatOf(userId)?.dmsClosed || (table.store.people.get(userId)?.dmsOff ?? false);

/** It holds at all their tables. Closed DMs are tried again, since they may have opened them. */
export function switchDms(service: TableService, userId: string, to: 'on' | 'off'): void {
  service.store.transaction(() => {
    service.store.people.save({ userId, dmsOff: to === 'off', touchedAt: service.now() });
    for (const { id } of service.openTablesOf(userId)) setDmsClosed(service, id, userId, false);
  });
}

export function setDmsClosed(service: TableService, tableId: number, userId: string, dmsClosed: boolean): void {
  const seat = service.table(tableId)?.seatOf(userId);
  if (seat) service.store.seats.save({ ...seat, dmsClosed });
}

/** A seat's DM is only for as long as its addressee sits there. */
export const isStillFor = (table: Table, userId: string, { seat }: Dm): boolean =>
  seat === undefined || table.seatOf(userId)?.seat === seat;

/** A table's DMs that have not reached a person, oldest first. */
export const unreadDms = (table: Table, userId: string): OutboxRow[] =>
  table.store.outbox
    .fromTable(table.id, `user:${userId}`)
    .filter(({ message }) => message.type === 'dm' && isStillFor(table, userId, message));

/** For someone with no seat: also those kept for them while they had one, which may hold words that were given back. */
export const dmsLeftFor = (table: Table, userId: string): OutboxRow[] =>
  table.store.outbox
    .fromTable(table.id, `user:${userId}`)
    .filter(({ message, isKept }) => message.type === 'dm' && (isKept || isStillFor(table, userId, message)));

/** Less their hands, which go out of date. */
export const linesIn = (rows: readonly OutboxRow[]): ShownLine[] =>
  rows.flatMap(({ message }) => (message.type === 'dm' ? message.lines : [])).filter(({ kind }) => kind !== 'hand');

export function markRead({ store }: Table, rows: readonly OutboxRow[]): void {
  if (rows.length > 0) store.transaction(() => rows.forEach(store.outbox.remove));
}
