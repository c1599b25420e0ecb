import type { RunResult } from 'better-sqlite3';
import { Column, getTableColumns, is, Param, Placeholder, type Query, sql } from 'drizzle-orm';
import type { SQLiteInsertValue, SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Db } from './db.ts';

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

// Drizzle's own `prepare` works out afresh, at every run, what each parameter and column is: a tenth of a move's time.
// These two take its SQL and its codecs, and work that out once.

type Values = Readonly<Record<string, unknown>>;

function binderOf(params: readonly unknown[]): (values: Values) => unknown[] {
  const binders = params.map((each): ((values: Values) => unknown) => {
    const [slot, codec] = is(each, Param) ? [each.value, each.encoder] : [each];
    if (!is(slot, Placeholder)) return () => each;
    return (values) => {
      if (!(slot.name in values)) throw new Error(`There is no value for ${slot.name}`);
      return codec ? codec.mapToDriverValue(values[slot.name]) : values[slot.name];
    };
  });
  return (values) => binders.map((bind) => bind(values));
}

/** A prepared insert, update or delete. */
export function writer(db: Db, query: { toSQL(): Query }): (values: Values) => RunResult {
  const { sql: text, params } = query.toSQL();
  const [statement, bind] = [db.$client.prepare(text), binderOf(params)];
  return (values) => statement.run(bind(values));
}

/** SQLite compiles a statement again each time that its limit is bound, and drizzle binds even a constant one. */
function withFixedLimit({ sql: text, params }: Query): Query {
  const limit = params.at(-1);
  const isFixed = text.endsWith(' limit ?') && typeof limit === 'number';
  return isFixed ? { sql: `${text.slice(0, -1)}${limit}`, params: params.slice(0, -1) } : { sql: text, params };
}

/** A prepared select. */
export function reader<Row>(db: Db, query: { toSQL(): Query; _: { selectedFields: object; result: Row[] } }) {
  const { sql: text, params } = withFixedLimit(query.toSQL());
  const [statement, bind] = [db.$client.prepare<[unknown[]], unknown[]>(text).raw(), binderOf(params)];
  const fields = Object.entries(query._.selectedFields).map(([name, field]) => ({
    name,
    column: is(field, Column) ? field : undefined,
  }));
  const decode = (cells: unknown[]): Row => {
    const row: Record<string, unknown> = {};
    fields.forEach(({ name, column }, index) => {
      row[name] = column && cells[index] !== null ? column.mapFromDriverValue(cells[index]) : cells[index];
    });
    return row as Row;
  };
  return {
    all: (values: Values): Row[] => statement.all(bind(values)).map(decode),
    get(values: Values = {}): Row | undefined {
      const cells = statement.get(bind(values));
      return cells && decode(cells);
    },
  };
}
