import type { PastEntry } from './archive.ts';
import type { Store } from './store.ts';

/** Tells which of a table's entries have been undone, without reading its log. */
export function struckAt(store: Store, tableId: number): (entry: PastEntry) => boolean {
  const undone = new Set<number>();
  for (const { from, by } of store.archive.strikes(tableId)) for (let move = from; move < by; move++) undone.add(move);
  return ({ move, strikesFrom }) => move !== null && strikesFrom === null && undone.has(move);
}
