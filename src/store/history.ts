import { and, desc, eq, gt } from 'drizzle-orm';
import type { Audience } from '../engine/audience.ts';
import { type Db, prepareInsert } from './db.ts';
import { entries, moves } from './schema.ts';

export type MoveRecord = typeof moves.$inferSelect;

export type EntryRecord = Omit<typeof entries.$inferSelect, 'id'>;

export type Entry = EntryRecord & { readonly id: number; readonly struck: boolean };

/** Moves and log entries, which are only ever appended. An entry's author may narrow its audience. */
export function historyQueries(db: Db) {
  const addMove = prepareInsert(db, moves);
  const addEntry = prepareInsert(db, entries);

  return {
    addMove: (move: MoveRecord): void => void addMove.run(move),

    addEntry: (entry: EntryRecord): void => void addEntry.run(entry),

    setAudience(entryId: number, audience: Audience): void {
      db.update(entries).set({ audience }).where(eq(entries.id, entryId)).run();
    },

    /** A writing that an undo could not keep has been taken back like any other move. */
    markAsAct({ tableId, seq }: MoveRecord): void {
      const isIt = and(eq(moves.tableId, tableId), eq(moves.seq, seq));
      db.update(moves).set({ kind: 'act' }).where(isIt).run();
    },

    moves(tableId: number, after = 0): MoveRecord[] {
      const isLater = and(eq(moves.tableId, tableId), gt(moves.seq, after));
      return db.select().from(moves).where(isLater).orderBy(moves.seq).all();
    },

    entries(tableId: number, after = 0): Entry[] {
      const isLater = and(eq(entries.tableId, tableId), gt(entries.seq, after));
      // Backwards, since an undo strikes only what came before it.
      const latestFirst = db.select().from(entries).where(isLater).orderBy(desc(entries.seq)).all();
      let struckFrom = Number.POSITIVE_INFINITY;
      return latestFirst
        .map((entry) => {
          struckFrom = Math.min(struckFrom, entry.strikesFrom ?? struckFrom);
          return { ...entry, struck: entry.strikesFrom === null && entry.move !== null && entry.move >= struckFrom };
        })
        .reverse();
    },
  };
}
