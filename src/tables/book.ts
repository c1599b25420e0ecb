import { type Actor, type Result, unlessHostOrManager } from './guards.ts';
import type { Table } from './table.ts';
import { refused } from './text/refusals.ts';
import type { TableTransaction } from './transaction.ts';

export const offersBook = ({ hasBegun, isOpen, record }: Table): boolean => hasBegun && !isOpen && !record.isBookPosted;

export const unlessMayPostBook = (table: Table, actor: Actor): Result =>
  offersBook(table) ? unlessHostOrManager(table, actor, 'book') : refused('book-posted');

export function noteBookPosted(tx: TableTransaction): Result {
  tx.record.isBookPosted = true;
  tx.markStale();
  return undefined;
}

/** The story has grown, so its book may be posted again. */
export function outdateBook(tx: TableTransaction): void {
  if (!tx.record.isBookPosted) return;
  tx.record.isBookPosted = false;
  // Speech leaves the buttons alone.
  tx.queue({ type: 'refresh' });
}
