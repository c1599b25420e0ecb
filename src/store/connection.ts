import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import type { Db } from './db.ts';
import { DatabaseError, OutdatedError, unopenable } from './errors.ts';
import { copyTo, makeFolderFor } from './files.ts';
import { inspect, requireSound, requireWritable } from './inspection.ts';
import { applyMigrations, lastApplied, latestMigration } from './migrations.ts';
import { noteIfRestored } from './restoration.ts';
import { nextUpgradeCopyOf } from './upgrade-copies.ts';

/** `read` changes nothing, and works beside a running bot. */
export function connect(path: string, mode: 'read' | 'write'): Db {
  let sqlite: Sqlite.Database | undefined;
  try {
    sqlite = path === ':memory:' ? blank() : open(path, mode);
    configure(sqlite, path, mode);
    return drizzle(sqlite, { casing: 'snake_case' });
  } catch (error) {
    sqlite?.close();
    throw error instanceof DatabaseError ? error : unopenable(path, error);
  }
}

function blank(): Sqlite.Database {
  const sqlite = new Sqlite(':memory:');
  applyMigrations(sqlite);
  return sqlite;
}

function open(path: string, mode: 'read' | 'write'): Sqlite.Database {
  if (mode === 'write') {
    requireWritable(path);
    if (!existsSync(path)) create(path);
  }
  requireSound(path);
  return new Sqlite(path, { readonly: mode === 'read' });
}

/** It appears whole, so a first start that is killed leaves nothing for the next to refuse. */
function create(path: string): void {
  inspect(path);
  makeFolderFor(path);
  const sqlite = blank();
  try {
    copyTo(sqlite, path);
  } finally {
    sqlite.close();
  }
}

function configure(sqlite: Sqlite.Database, path: string, mode: 'read' | 'write'): void {
  const [applied, latest] = [lastApplied(sqlite), latestMigration()];
  if (applied > latest) {
    throw new DatabaseError(`The database ${path} is from a newer release of Tamada. Upgrade, or restore a backup.`);
  }
  if (mode === 'read') {
    if (applied < latest) throw new OutdatedError(`The database ${path} needs upgrading. Start the bot once first.`);
    return;
  }
  sqlite.pragma('secure_delete = ON');
  noteIfRestored(sqlite);
  sqlite.pragma('journal_mode = WAL');
  sqlite.pragma('synchronous = FULL');
  // In KiB. A move touches a few dozen pages, and the system caches the file anyway.
  sqlite.pragma('cache_size = -4000');
  if (applied < latest) upgrade(sqlite, nextUpgradeCopyOf(path));
  // The pages that would undo a nested transaction.
  sqlite.pragma('temp_store = MEMORY');
  sqlite.pragma('foreign_keys = ON');
}

function upgrade(sqlite: Sqlite.Database, copy: string): void {
  copyTo(sqlite, copy);
  applyMigrations(sqlite);
  if (sqlite.prepare('pragma foreign_key_check').get()) {
    throw new DatabaseError(`Upgrading broke the database's references. Restore ${copy}, and report this.`);
  }
}

/** The disk is full, failing or locked: no fault of the move that met it. */
export const isStorageFault = (error: unknown): boolean =>
  error instanceof Sqlite.SqliteError && /^SQLITE_(FULL|IOERR|BUSY|READONLY|CANTOPEN)/.test(error.code);
