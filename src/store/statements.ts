import { getTableColumns, type Placeholder, sql } from 'drizzle-orm';
import type { SQLiteInsertValue, SQLiteTable } from 'drizzle-orm/sqlite-core';

export const param = (name: string): Placeholder => sql.placeholder(name);

/** A placeholder for each column, named after it, for a prepared insert. A generated id is left out. */
export function everyColumn<Table extends SQLiteTable>(table: Table): SQLiteInsertValue<Table> {
  const columns = Object.entries(getTableColumns(table)).filter(
    ([name, { hasDefault }]) => !(name === 'id' && hasDefault),
  );
  return Object.fromEntries(columns.map(([name]) => [name, param(name)])) as SQLiteInsertValue<Table>;
}

/** Placeholders for a prepared update, whose types do not admit them although drizzle binds them. */
export const settings = (names: readonly string[]): Record<string, unknown> =>
  Object.fromEntries(names.map((name) => [name, param(name)]));
