import type Sqlite from 'better-sqlite3';
import { getTableColumns, sql } from 'drizzle-orm';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import type { SQLiteColumn, SQLiteInsertValue, SQLiteTable } from 'drizzle-orm/sqlite-core';

// Queries that run on every move, or many times over in one request, are prepared once. The rest are plain.

export type Db = BetterSQLite3Database & { $client: Sqlite.Database };

export const param = sql.placeholder;

/** A placeholder for each column, named after it. A generated id is left out. */
function placeholders(table: SQLiteTable, except: readonly SQLiteColumn[] = []): SQLiteInsertValue<SQLiteTable> {
  const columns = Object.entries(getTableColumns(table)).filter(
    ([name, column]) => !(name === 'id' && column.hasDefault) && !except.includes(column),
  );
  return Object.fromEntries(columns.map(([name]) => [name, param(name)]));
}

export const prepareInsert = (db: Db, table: SQLiteTable) => db.insert(table).values(placeholders(table)).prepare();

/** Inserts a row, or overwrites the one that has the same key. */
export function prepareUpsert(db: Db, table: SQLiteTable, ...key: SQLiteColumn[]) {
  const overwrite = { target: key, set: placeholders(table, key) };
  return db.insert(table).values(placeholders(table)).onConflictDoUpdate(overwrite).prepare();
}
