import { and, eq, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { Db } from './db.ts';
import type { Entry } from './history.ts';
import { entries } from './schema.ts';
import { holdsWords, storedForms } from './user-text.ts';

export interface EntryKey {
  readonly tableId: number;
  readonly seq: number;
}

/** Changes to an entry of speech, after the fact. */
export function lineEditQueries(db: Db) {
  const isEntry = ({ tableId, seq }: EntryKey) => and(eq(entries.tableId, tableId), eq(entries.seq, seq));
  const shows = (tableId: number, wordsId: number) =>
    and(eq(entries.tableId, tableId), holdsWords(entries.line, wordsId));

  return {
    markEdited(key: EntryKey): void {
      const line = sql`json_set(${entries.line}, '$.isEdited', json('true'))`;
      db.update(entries).set({ line }).where(isEntry(key)).run();
    },

    /** The entries that show some words, in their own line or quoted in another. */
    showing: (tableId: number, wordsId: number): EntryKey[] =>
      db.select({ tableId: entries.tableId, seq: entries.seq }).from(entries).where(shows(tableId, wordsId)).all(),

    /** Those of them that everyone may read, the earliest first. */
    showingPublicly(tableId: number, wordsId: number): Pick<Entry, 'id' | 'seq' | 'event'>[] {
      const isPublic = sql`${entries.audience} ->> 'to' = 'all'`;
      return db
        .select({ id: entries.id, seq: entries.seq, event: entries.event })
        .from(entries)
        .where(and(shows(tableId, wordsId), isPublic))
        .orderBy(entries.seq)
        .all();
    },

    removeEntry: (key: EntryKey): void => void db.delete(entries).where(isEntry(key)).run(),

    /** Gives entries that stay private for good their own copy of some words, which `copy` makes if any needs it. */
    detachPrivate(tableId: number, wordsId: number, copy: () => number): void {
      const isPrivate = sql`${entries.audience} ->> 'opens' = 'never'`;
      const holdsThem = and(shows(tableId, wordsId), isPrivate);
      if (!db.select({ id: entries.id }).from(entries).where(holdsThem).get()) return;
      const [from, to] = [storedForms(wordsId), storedForms(copy())];
      const moved = (column: SQLiteColumn) =>
        sql`replace(replace(${column}, ${from[0]}, ${to[0]}), ${from[1]}, ${to[1]})`;
      db.update(entries)
        .set({ line: moved(entries.line), event: moved(entries.event) })
        .where(holdsThem)
        .run();
    },
  };
}
