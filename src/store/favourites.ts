import { and, count, desc, eq } from 'drizzle-orm';
import type { Db } from './db.ts';
import type { EntryKey } from './line-edits.ts';
import { favourites } from './schema.ts';

export function favouriteQueries(db: Db) {
  const { tableId, seq, userId } = favourites;

  return {
    /** Marks a line for a person, or takes their mark off it. Says whether it now has it. */
    toggle(key: EntryKey, person: string): boolean {
      const isTheirs = and(eq(tableId, key.tableId), eq(seq, key.seq), eq(userId, person));
      if (db.delete(favourites).where(isTheirs).run().changes > 0) return false;
      db.insert(favourites)
        .values({ ...key, userId: person })
        .run();
      return true;
    },

    /** Entries, those with the most marks first, and among equals the latest. */
    at: (table: number): number[] =>
      db
        .select({ seq })
        .from(favourites)
        .where(eq(tableId, table))
        .groupBy(seq)
        .orderBy(desc(count()), desc(seq))
        .all()
        .map((row) => row.seq),

    /** Counted, since an entry's number would show how many secret ones came before it. */
    of: (person: string) =>
      db.select({ tableId, lines: count() }).from(favourites).where(eq(userId, person)).groupBy(tableId).all(),
  };
}
