import type { Download } from '../../../engine/index.ts';

/** `undefined` is an empty cell. */
export type Cell = string | number | undefined;

/** The header row comes first. */
export type Rows = readonly (readonly Cell[])[];

const COLUMN_WIDTH = { least: 10, most: 60 };

/** Without it, Excel reads a CSV file in the computer's old code page. */
const BYTE_ORDER_MARK = '\uFEFF';

const FORMULA = /^'*\s*[=+\-@]/;

/** CSV has no types, so text that a spreadsheet would run as a formula is marked with an apostrophe. */
const guard = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

export const unguard = (text: string): string => (text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text);

function field(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  return /[",;\t\r\n]/.test(cell) ? `"${guard(cell).replaceAll('"', '""')}"` : guard(cell);
}

export const toCsv = (rows: Rows, lineEnd = '\r\n'): string =>
  rows.map((row) => row.map(field).join(',') + lineEnd).join('');

function widthOf(rows: Rows, column: number): number {
  const longest = rows.reduce((most, row) => Math.max(most, String(row[column] ?? '').length), 0);
  return Math.min(Math.max(longest + 2, COLUMN_WIDTH.least), COLUMN_WIDTH.most);
}

/** XLSX reads `_x0041_` as "A" unless its first underscore is escaped, which the library does not do. */
const escapeCodes = (text: string): string => text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');

/** Every cell but a number is formatted as text, even an empty one, so that what is typed over it stays as typed. */
async function toXlsx(rows: Rows): Promise<Uint8Array> {
  const { default: writeXlsx } = await import('write-excel-file/universal');
  const cells = rows.map((row, index) =>
    row.map((cell) => ({
      ...(typeof cell === 'number' ? { type: Number } : { type: String, format: '@' }),
      ...(index === 0 && { fontWeight: 'bold' as const }),
      value: typeof cell === 'string' ? escapeCodes(cell) : cell,
      wrap: true,
      alignVertical: 'top' as const,
    })),
  );
  const columns = (rows[0] ?? []).map((_, column) => ({ width: widthOf(rows, column) }));
  const file = await writeXlsx(cells, { columns, stickyRowsCount: 1, stickyColumnsCount: 1 }).toBlob();
  return new Uint8Array(await file.arrayBuffer());
}

/** One table, as `name.xlsx` and `name.csv`. */
export async function toFiles(name: string, rows: Rows): Promise<Download[]> {
  return [
    { name: `${name}.xlsx`, bytes: await toXlsx(rows) },
    { name: `${name}.csv`, bytes: new TextEncoder().encode(BYTE_ORDER_MARK + toCsv(rows)) },
  ];
}
