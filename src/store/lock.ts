import { existsSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { DatabaseError, unopenable } from './errors.ts';
import { beside, makeFolderFor, OWNER_ONLY } from './files.ts';
import { inspect, requireWritable } from './inspection.ts';

/**
 * Claims a database for one bot, and returns how to give it up. The lock is SQLite's, on an empty file beside the
 * database, so the system frees it however the process ends, and readers of the database itself are not held up.
 */
export function lockDatabase(path: string): () => void {
  if (path === ':memory:') return () => {};
  // No lock is left beside a file that is not ours.
  requireWritable(path);
  inspect(path);
  const file = beside(path, '.lock');
  let lock: Sqlite.Database | undefined;
  try {
    makeFolderFor(path);
    if (!existsSync(file)) writeFileSync(file, '', { mode: OWNER_ONLY });
    const held = new Sqlite(file, { timeout: 0 });
    lock = held;
    held.pragma('journal_mode = MEMORY');
    held.exec('begin exclusive');
    return () => held.close();
  } catch (error) {
    lock?.close();
    if (!(error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY')) throw unopenable(path, error);
    throw new DatabaseError(
      `Another bot is already running on ${path}: stop it first, or give this one its own DATABASE_PATH.`,
      { cause: error },
    );
  }
}
