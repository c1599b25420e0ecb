import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { DatabaseError } from './connection.ts';

/**
 * Claims a database for one bot, and returns how to give it up. The lock is SQLite's, on an empty file beside the
 * database, so the system frees it however the process ends, and readers of the database itself are not held up.
 */
export function lockDatabase(path: string): () => void {
  if (path === ':memory:') return () => {};
  let lock: Sqlite.Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    const held = new Sqlite(`${existsSync(path) ? realpathSync(path) : path}.lock`, { timeout: 0 });
    lock = held;
    held.pragma('journal_mode = MEMORY');
    held.exec('begin exclusive');
    return () => held.close();
  } catch (error) {
    lock?.close();
    const isTaken = error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY';
    throw new DatabaseError(
      isTaken
        ? `Another bot is already running on ${path}: stop it first, or give this one its own DATABASE_PATH.`
        : `The database ${path} cannot be opened (${error instanceof Error ? error.message : error}). Check DATABASE_PATH.`,
      { cause: error },
    );
  }
}
