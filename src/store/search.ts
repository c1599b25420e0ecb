import { eq } from 'drizzle-orm';
import { type Db, param, prepareUpsert } from './db.ts';
import type { EntryKey } from './line-edits.ts';
import { replaceIndex } from './old-indexes.ts';
import { searchMarks } from './schema.ts';

/** A row's id holds its table above its entry, so matches come out in the order of play. */
const ENTRIES_PER_TABLE = 2 ** 24;

const rowOf = ({ tableId, seq }: EntryKey): bigint => BigInt(tableId * ENTRIES_PER_TABLE + seq);

/** The full-text index. It is only a cache: it is filled when someone searches, and can be emptied at any time. */
export function searchQueries(db: Db) {
  const sqlite = db.$client;
  const put = sqlite.prepare('insert or replace into search (rowid, terms) values (?, ?)');
  const remove = sqlite.prepare('delete from search where rowid = ?');
  const match = sqlite.prepare<[string], number>('select rowid from search(?) order by rowid desc').pluck();
  const ofTable = eq(searchMarks.tableId, param('tableId'));
  const markOf = db.select().from(searchMarks).where(ofTable).prepare();
  const mark = prepareUpsert(db, searchMarks, searchMarks.tableId);
  const through = (tableId: number): number => markOf.get({ tableId })?.through ?? 0;

  return {
    /** The last entry of a table that the index is sure to hold. */
    through,

    add(tableId: number, rows: readonly { seq: number; terms: string }[], last: number): void {
      for (const { seq, terms } of rows) put.run(rowOf({ tableId, seq }), terms);
      mark.run({ tableId, through: last });
    },

    /** The entry has changed or gone, so the next search reads it again. */
    invalidate(key: EntryKey): void {
      remove.run(rowOf(key));
      if (through(key.tableId) >= key.seq) mark.run({ tableId: key.tableId, through: key.seq - 1 });
    },

    /** The latest first. A key may have no entry any more. */
    find: (expression: string): EntryKey[] =>
      match
        .all(expression)
        .map((row) => ({ tableId: Math.floor(row / ENTRIES_PER_TABLE), seq: row % ENTRIES_PER_TABLE })),

    /** Deleting a row only hides its terms. After this, the next wipe erases them. */
    clear(): void {
      replaceIndex(sqlite);
      db.delete(searchMarks).run();
    },
  };
}
