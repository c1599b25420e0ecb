import { fileURLToPath } from 'node:url';
import type Sqlite from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';

// A migration is known by the time at which it was written.

// Two folders up from both src/store/ and the bundle's dist/chunks/.
const migrationsFolder = fileURLToPath(new URL('../../migrations', import.meta.url));

export const latestMigration = (): number =>
  Math.max(...readMigrationFiles({ migrationsFolder }).map(({ folderMillis }) => folderMillis));

export const lastApplied = (sqlite: Sqlite.Database): number =>
  Number(sqlite.prepare('select max(created_at) from __drizzle_migrations').pluck().get());

export function applyMigrations(sqlite: Sqlite.Database): void {
  // With foreign keys on, a migration that rebuilds a table would delete its children's rows.
  sqlite.pragma('foreign_keys = OFF');
  migrate(drizzle(sqlite), { migrationsFolder });
}
