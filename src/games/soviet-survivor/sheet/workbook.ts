import type { Piscina } from 'piscina';
import { type Download, MINUTE, mapInSlices } from '../../../engine/index.ts';

/** `undefined` is an empty cell. */
export type Cell = string | number | undefined;

/** The header row comes first. */
export type Rows = readonly (readonly Cell[])[];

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

/** The library writes a class's workbook in one go, for seconds. scripts/build.js copies the worker beside the bundle. */
let writer: Promise<Piscina<string, Uint8Array>> | undefined;

async function startWriter(): Promise<Piscina<string, Uint8Array>> {
  const { Piscina } = await import('piscina');
  const filename = new URL('./xlsx-worker.js', import.meta.url).href;
  // An error between workbooks ends the worker, and the next one gets another.
  return new Piscina({ filename, execArgv: [], minThreads: 0, maxThreads: 1, idleTimeout: MINUTE }).on(
    'error',
    () => {},
  );
}

async function toXlsx(rows: Rows): Promise<Uint8Array> {
  const json = await mapInSlices(rows, (row) => JSON.stringify(row));
  writer ??= startWriter();
  return (await writer).run(`[${json.join()}]`);
}

/** One table, as `name.xlsx` and `name.csv`. */
export async function toFiles(name: string, rows: Rows): Promise<Download[]> {
  const lines = await mapInSlices(rows, (row) => toCsv([row]));
  return [
    { name: `${name}.xlsx`, bytes: await toXlsx(rows) },
    { name: `${name}.csv`, bytes: new TextEncoder().encode(BYTE_ORDER_MARK + lines.join('')) },
  ];
}
