import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';

export type Db = BetterSQLite3Database & { $client: Sqlite.Database };

/** A database that cannot be used, with a sentence for the operator. */
export class DatabaseError extends Error {}

/** A database from an older release, which only a bot that starts may upgrade. */
export class OutdatedError extends DatabaseError {}

// Two folders up from both src/store/ and the bundle's dist/chunks/.
const migrationsFolder = fileURLToPath(new URL('../../migrations', import.meta.url));

/** `read` changes nothing, and works beside a running bot. */
export function connect(path: string, mode: 'read' | 'write'): Db {
  if (mode === 'read' && !existsSync(path))
    throw new DatabaseError(`There is no database at ${path}. Check DATABASE_PATH.`);
  let sqlite: Sqlite.Database | undefined;
  try {
    if (mode === 'write') mkdirSync(dirname(path), { recursive: true });
    sqlite = new Sqlite(path, { readonly: mode === 'read' });
    const db = drizzle(sqlite, { casing: 'snake_case' });
    prepare(db, path, mode);
    return db;
  } catch (error) {
    sqlite?.close();
    if (error instanceof DatabaseError || !(error instanceof Error)) throw error;
    throw new DatabaseError(
      `The database ${path} cannot be opened (${error.message}). Check that DATABASE_PATH names a database of Tamada's.`,
      {
        cause: error,
      },
    );
  }
}

function prepare(db: Db, path: string, mode: 'read' | 'write'): void {
  const sqlite = db.$client;
  const applied = lastMigration(sqlite);
  const latest = Math.max(...readMigrationFiles({ migrationsFolder }).map(({ folderMillis }) => folderMillis));
  if (applied > latest) {
    throw new DatabaseError(`The database ${path} is from a newer release of Tamada. Upgrade, or restore a backup.`);
  }
  if (mode === 'read') {
    if (applied < latest) throw new OutdatedError(`The database ${path} needs upgrading. Start the bot once first.`);
    return;
  }
  sqlite.pragma('journal_mode = WAL');
  sqlite.pragma('synchronous = FULL');
  sqlite.pragma('secure_delete = ON');
  // In KiB. A move touches a few dozen pages, and the system caches the file anyway.
  sqlite.pragma('cache_size = -4000');
  if (applied < latest) upgrade(db, applied === 0 ? undefined : `${path}.before-upgrade-${Date.now()}`);
  // The pages that would undo one move of a shared commit.
  sqlite.pragma('temp_store = MEMORY');
  sqlite.pragma('foreign_keys = ON');
}

function lastMigration(sqlite: Sqlite.Database): number {
  if (!sqlite.prepare("select 1 from sqlite_master where name = '__drizzle_migrations'").get()) return 0;
  return Number(sqlite.prepare('select max(created_at) from __drizzle_migrations').pluck().get());
}

function upgrade(db: Db, backupPath: string | undefined): void {
  const sqlite = db.$client;
  if (backupPath) sqlite.prepare('vacuum into ?').run(backupPath);
  // With foreign keys on, a migration that rebuilds a table would delete its children's rows.
  sqlite.pragma('foreign_keys = OFF');
  migrate(db, { migrationsFolder });
  if (sqlite.prepare('pragma foreign_key_check').get()) {
    throw new DatabaseError(`Upgrading broke the database's references. Restore ${backupPath}, and report this.`);
  }
}

/** The disk is full, failing or locked: no fault of the move that met it. */
export const isStorageFault = (error: unknown): boolean =>
  error instanceof Sqlite.SqliteError && /^SQLITE_(FULL|IOERR|BUSY|READONLY|CANTOPEN)/.test(error.code);
