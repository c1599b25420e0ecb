import type { CellValue } from 'read-excel-file/universal';
import { endSlice, mapInSlices, sum } from '../../../engine/index.ts';
import { MAX_EPISODES } from '../rules/episode.ts';
import { FAULTS } from '../text/sheet.ts';
import { type Parts, pack, unpack } from './archive.ts';
import { clean } from './cells.ts';
import { isHeader } from './headings.ts';
import { type Fault, isFault, type Reading, refused } from './problem.ts';
import { type Grid, readTable } from './table.ts';
import { areaOf, countsFrom1904, type Merge, mergesOf, prepare, tabsOf } from './worksheet.ts';

const MAX_CELLS = 100_000;

const MAX_MERGES = 2000;

const EMPTY_TAB = '<worksheet><sheetData/></worksheet>';

const DAYS_FROM_1900_TO_1904 = 1462;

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
    for (const cells of grid.slice(from.row, Math.min(to.row + 1, from.row + MAX_EPISODES))) {
      if (cells.some(Boolean)) cells.fill(text, from.column, to.column + 1);
    }
  }
  return grid;
}

/** The library is handed an archive of our own, so that it reads only what has been counted. */
async function readGrids(parts: Parts): Promise<string[][][] | Fault> {
  const { default: readWorkbook } = await import('read-excel-file/universal');
  const shift = countsFrom1904(parts) ? DAYS_FROM_1900_TO_1904 : 0;
  const parseNumber = (digits: string): number => Number(digits) + (/^\d{5}$/.test(digits) ? shift : 0);
  try {
    const tabs = await readWorkbook(new Blob([await pack(parts)]), { parseNumber });
    const grids: string[][][] = [];
    // A tab that holds only a chart has no data.
    for (const { data = [] } of tabs) grids.push(await mapInSlices(data, (cells) => cells.map(textOf)));
    return grids;
  } catch {
    return { fault: FAULTS.damaged };
  }
}

export async function readXlsx(bytes: Uint8Array): Promise<Reading> {
  const parts = await unpack(bytes);
  if (isFault(parts)) return { problems: [parts] };
  const tabs = tabsOf(parts);
  if (tabs.length === 0) return refused(parts.has('xl/workbook.xml') ? FAULTS.damaged : FAULTS.notXlsx);
  if (new Set(tabs.map(({ path }) => path)).size < tabs.length) return refused(FAULTS.damaged);

  const sheets = tabs.map(({ name, path, hidden }) => {
    const xml = hidden ? EMPTY_TAB : prepare(parts.get(path) ?? '');
    return { name, path, xml, merges: mergesOf(xml) };
  });
  const cells = sum(sheets.map(({ xml }) => areaOf(xml)));
  if (cells > MAX_CELLS || sheets.some(({ merges }) => merges.length > MAX_MERGES)) return refused(FAULTS.tooManyCells);
  const grids = await readGrids(new Map([...parts, ...sheets.map(({ path, xml }) => [path, xml] as const)]));
  if (isFault(grids)) return { problems: [grids] };
  await endSlice();

  const found = sheets
    .map((sheet, index) => ({ ...sheet, grid: grids[index] ?? [] }))
    .filter(({ grid }) => grid.some(isHeader));
  const [first, second] = found;
  if (!first) return refused(FAULTS.noHeader);
  if (!second) return readTable(spread(first.grid, first.merges));
  return { problems: found.map(({ name }) => ({ found: name, fault: FAULTS.severalTabs })) };
}
