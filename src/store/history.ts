import { and, eq, gt } from 'drizzle-orm';
import type { Db } from './connection.ts';
import { entries, moves } from './schema.ts';
import { everyColumn, param } from './statements.ts';

export type MoveRecord = typeof moves.$inferSelect;

export type EntryRecord = Omit<typeof entries.$inferSelect, 'id'>;

export type Entry = EntryRecord & { readonly id: number; readonly struck: boolean };

/** Moves and log entries, which are only ever appended. */
export function historyQueries(db: Db) {
  const addMove = db.insert(moves).values(everyColumn(moves)).prepare();
  const addEntry = db.insert(entries).values(everyColumn(entries)).prepare();
  const entriesAfter = db
    .select()
    .from(entries)
    .where(and(eq(entries.tableId, param('tableId')), gt(entries.seq, param('after'))))
    .orderBy(entries.seq)
    .prepare();

  return {
    addMove(move: MoveRecord): void {
      addMove.run(move);
    },

    addEntry(entry: EntryRecord): void {
      addEntry.run(entry);
    },

    moves: (tableId: number): MoveRecord[] =>
      db.select().from(moves).where(eq(moves.tableId, tableId)).orderBy(moves.seq).all(),

    entries(tableId: number, after = 0): Entry[] {
      let struckFrom = Number.POSITIVE_INFINITY;
      // Backwards, since an undo strikes only what came before it.
      return entriesAfter
        .all({ tableId, after })
        .reverse()
        .map((entry) => {
          struckFrom = Math.min(struckFrom, entry.strikesFrom ?? struckFrom);
          return { ...entry, struck: entry.strikesFrom === null && entry.move !== null && entry.move >= struckFrom };
        })
        .reverse();
    },
  };
}
