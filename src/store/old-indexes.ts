import { randomBytes } from 'node:crypto';
import type Sqlite from 'better-sqlite3';

// Emptying a large search index at one go would hold up every table. So it is renamed, and deleted in slices.

/** The tables in which FTS5 keeps an index, and how many rows of each make a slice. */
const SLICES = { data: 100, docsize: 5000 };

/** Puts an empty search index in place of the present one. Call it in a transaction. */
export function replaceIndex(sqlite: Sqlite.Database): void {
  const definition = sqlite.prepare("select sql from sqlite_master where name = 'search'").pluck().get();
  sqlite.exec(`alter table search rename to old_search_${randomBytes(8).toString('hex')}; ${definition}`);
}

/** Deletes a slice of an index that has been replaced. False once there is none. */
export function shrinkOldIndex(sqlite: Sqlite.Database): boolean {
  const index = sqlite
    .prepare("select name from pragma_table_list where type = 'virtual' and name glob 'old_search_*'")
    .pluck()
    .get();
  if (!index) return false;
  // Otherwise only FTS5 may write to its tables. It needs its first ten rows to drop them.
  sqlite.unsafeMode(true);
  try {
    const hasShrunk = Object.entries(SLICES).some(
      ([part, rows]) => sqlite.prepare(`delete from ${index}_${part} where id > 10 limit ${rows}`).run().changes > 0,
    );
    if (!hasShrunk) sqlite.exec(`drop table ${index}`);
  } finally {
    sqlite.unsafeMode(false);
  }
  return true;
}
