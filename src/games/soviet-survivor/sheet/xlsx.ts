import type { CellValue } from 'read-excel-file/universal';
import { DAMAGED, type Parts, pack, unpack } from './archive.ts';
import { clean } from './cells.ts';
import { isHeader } from './headings.ts';
import { type Fault, isFault } from './problem.ts';
import { type Grid, NO_HEADER, type Reading, readTable } from './table.ts';
import { areaOf, countsFrom1904, type Merge, mergesOf, prepare, type Tab, tabsOf } from './worksheet.ts';

const MAX_CELLS = 200_000;

const MAX_TABS = 50;

const DAYS_FROM_1900_TO_1904 = 1462;

const NOT_XLSX = { fault: 'This kind of file cannot be read. In your spreadsheet, save a copy as XLSX or CSV.' };
const TOO_WIDE = { fault: 'The workbook holds far more than a sheet of events. Copy the events alone into a new one.' };

function textOf(value: CellValue | null): string {
  if (typeof value !== 'object' || value === null) return clean(String(value ?? ''));
  if (Number.isNaN(value.getTime())) return '#NUM!';
  // A time of day is stored as a date before the calendar starts. Rounding undoes the error of a binary fraction.
  const minutes = Math.round(value.getUTCHours() * 60 + value.getUTCMinutes() + value.getUTCSeconds() / 60);
  const isTime = value.getUTCFullYear() < 1905 && minutes > 0;
  return isTime ? `${Math.floor(minutes / 60)}:${minutes % 60}` : value.toISOString().slice(0, 10);
}

/** A merged cell is stored once, and a teacher means it for every row and column that it covers. */
function spread(grid: string[][], merges: readonly Merge[]): Grid {
  const headerRow = grid.findIndex(isHeader);
  const isBanner = ({ from }: Merge): boolean => grid[from.row]?.filter(Boolean).length === 1;
  for (const { from, to } of merges.filter((merge) => merge.from.row > headerRow && !isBanner(merge))) {
    const text = grid[from.row]?.[from.column] ?? '';
    for (const cells of grid.slice(from.row, to.row + 1)) {
      if (cells.some(Boolean)) cells.fill(text, from.column, to.column + 1);
    }
  }
  return grid;
}

/** The library is handed an archive of our own, so that it reads only what has been counted. */
async function readTab(parts: Parts, { path }: Tab, number: number): Promise<Grid | Fault> {
  const { readSheet } = await import('read-excel-file/universal');
  const shift = countsFrom1904(parts) ? DAYS_FROM_1900_TO_1904 : 0;
  const parseNumber = (digits: string): number => Number(digits) + (/^\d{5}$/.test(digits) ? shift : 0);
  try {
    const rows = await readSheet(new Blob([await pack(parts)]), number, { parseNumber });
    const grid = rows.map((cells) => cells.map(textOf));
    return spread(grid, mergesOf(parts.get(path) ?? ''));
  } catch {
    return DAMAGED;
  }
}

export async function readXlsx(bytes: Uint8Array): Promise<Reading> {
  const unpacked = await unpack(bytes);
  if (isFault(unpacked)) return { problems: [unpacked] };
  const tabs = tabsOf(unpacked);
  if (tabs.length === 0) return { problems: [unpacked.has('[Content_Types].xml') ? DAMAGED : NOT_XLSX] };
  if (tabs.length > MAX_TABS) return { problems: [TOO_WIDE] };
  const shared = [...unpacked].filter(([path]) => !tabs.some((tab) => tab.path === path));

  const found: { readonly name: string; readonly grid: Grid }[] = [];
  let cells = 0;
  for (const [index, tab] of tabs.entries()) {
    if (tab.hidden || tab.path.includes('chartsheets/')) continue;
    const xml = prepare(unpacked.get(tab.path) ?? '');
    cells += areaOf(xml);
    if (cells > MAX_CELLS) return { problems: [TOO_WIDE] };
    const grid = await readTab(new Map([...shared, [tab.path, xml]]), tab, index + 1);
    if (isFault(grid)) return { problems: [grid] };
    if (grid.some(isHeader)) found.push({ name: tab.name, grid });
  }
  const [first, second] = found;
  if (!first) return { problems: [NO_HEADER] };
  if (!second) return readTable(first.grid);
  const fault = 'More than one tab has events. Hide or delete all but the one to be played.';
  return { problems: found.map(({ name }) => ({ found: name, fault })) };
}
