import { and, eq, gt } from 'drizzle-orm';
import type { Audience } from '../engine/audience.ts';
import type { Db } from './db.ts';
import { entries, moves } from './schema.ts';
import { everyColumn, param, reader, writer } from './statements.ts';

export type MoveRecord = typeof moves.$inferSelect;

export type EntryRecord = Omit<typeof entries.$inferSelect, 'id'>;

export type Entry = EntryRecord & { readonly id: number; readonly struck: boolean };

/** Moves and log entries, which are only ever appended. An entry's author may narrow its audience. */
export function historyQueries(db: Db) {
  const addMove = writer(db, db.insert(moves).values(everyColumn(moves)));
  const addEntry = writer(db, db.insert(entries).values(everyColumn(entries)));
  const entriesAfter = reader(
    db,
    db
      .select()
      .from(entries)
      .where(and(eq(entries.tableId, param('tableId')), gt(entries.seq, param('after'))))
      .orderBy(entries.seq),
  );

  return {
    setAudience(entryId: number, audience: Audience): void {
      db.update(entries).set({ audience }).where(eq(entries.id, entryId)).run();
    },

    addMove(move: MoveRecord): void {
      addMove(move);
    },

    /** A writing that an undo could not keep has been taken back like any other move. */
    markAsAct({ tableId, seq }: MoveRecord): void {
      db.update(moves)
        .set({ kind: 'act' })
        .where(and(eq(moves.tableId, tableId), eq(moves.seq, seq)))
        .run();
    },

    addEntry(entry: EntryRecord): void {
      addEntry(entry);
    },

    moves: (tableId: number, after = 0): MoveRecord[] =>
      db
        .select()
        .from(moves)
        .where(and(eq(moves.tableId, tableId), gt(moves.seq, after)))
        .orderBy(moves.seq)
        .all(),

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
