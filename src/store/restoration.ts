import type Sqlite from 'better-sqlite3';
import { isNull } from 'drizzle-orm';
import type { Db } from './db.ts';
import { metaQueries } from './meta.ts';
import { tables } from './schema.ts';
import type { TableRecord } from './tables.ts';

const RESTORED = 'restored';

/** A live database is in WAL mode, and a backup or an upgrade copy is not. So call this before the mode is set. */
export function noteIfRestored(sqlite: Sqlite.Database): void {
  if (sqlite.pragma('journal_mode', { simple: true }) === 'wal') return;
  sqlite.prepare("insert or ignore into meta select ?, '' from tables where ended_at is null limit 1").run(RESTORED);
}

export function restorationQueries(db: Db) {
  return {
    /** The open tables of a database that has been restored, once. Call it in the transaction that reseeds them. */
    takeTables: (): TableRecord[] =>
      metaQueries(db).remove(RESTORED) ? db.select().from(tables).where(isNull(tables.endedAt)).all() : [],
  };
}
