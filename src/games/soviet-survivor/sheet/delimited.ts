import type { Options } from 'csv-parse/sync';
import { MAX_EPISODES } from '../rules/episode.ts';
import { clean } from './cells.ts';
import { decodeText } from './encoding.ts';
import { countHeadings, isHeader } from './headings.ts';
import { isFault, type Problem } from './problem.ts';
import { findShift } from './shift.ts';
import { type Grid, type Reading, readTable } from './table.ts';

const SEPARATORS = [',', ';', '\t', '|'];

const MAX_ROWS = 2000;

/** How much of a file is searched for the headings, to learn its separator. */
const OPENING = 20_000;

const OPEN_QUOTE = 'A quotation mark opens a cell here and is never closed. Close it or remove it.';

function separatorOf(text: string): string {
  const lines = text.slice(0, OPENING).split(/[\r\n]+/);
  const scores = SEPARATORS.map((separator) => countHeadings(lines.flatMap((line) => line.split(separator))));
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** A spreadsheet may save thousands of empty rows after the last. */
function withoutEmptyEnd(text: string, separator: string): string {
  let end = text.length;
  while (end > 0 && `${separator}\r\n`.includes(text.charAt(end - 1))) end -= 1;
  return text.slice(0, end) + (/^[^\r\n]*/.exec(text.slice(end))?.[0] ?? '');
}

/** As a spreadsheet quotes, or failing that as a person does, with marks in the middle of a cell. */
async function split(text: string, delimiter: string): Promise<Grid | Problem> {
  const { parse, CsvError } = await import('csv-parse/sync');
  const options = { delimiter, record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true, to: MAX_ROWS + 1 };
  const attempt = (manner: Options): Grid | Problem => {
    try {
      return parse(text, { ...options, ...manner }).map((cells) => cells.map(clean));
    } catch (error) {
      if (error instanceof CsvError) return { row: Number(error.records), fault: OPEN_QUOTE };
      throw error;
    }
  };
  // Trimming would take a tab for padding, and so lose empty cells.
  const padded = delimiter !== '\t';
  const strict = attempt({ trim: padded });
  return isFault(strict) ? attempt({ ltrim: padded, relax_quotes: true }) : strict;
}

/** Faults of punctuation that leave every cell readable, and so would pass unseen. */
function findSlips(grid: Grid, separator: string): Problem[] {
  const headerRow = grid.findIndex(isHeader);
  const header = grid[headerRow] ?? [];
  const width = header.length;
  const isEvent = (cells: readonly string[], row: number): boolean => row > headerRow && cells.some(Boolean);
  const allRunOver = grid.filter(isEvent).every((cells) => cells.length > width);
  const isWholeRow = (line: string): boolean =>
    line.split(separator).filter((cell) => /^\s*\d\d?\D{1,4}\d\d?\s*$/.test(cell)).length > 4;
  return grid.flatMap((cells, row): Problem[] => {
    if (!isEvent(cells, row)) return [];
    const column = cells.findIndex((cell) => cell.split('\n').slice(1).some(isWholeRow));
    if (column >= 0) return [{ row, column, fault: OPEN_QUOTE }];
    if (cells.length <= width) return findShift(header, cells, row);
    if (allRunOver || !cells[width - 1]) return [];
    return [{ row, fault: 'This row has more cells than there are headings. Put quotation marks around its prose.' }];
  });
}

export async function readDelimited(bytes: Uint8Array): Promise<Reading> {
  const decoded = decodeText(bytes);
  if (isFault(decoded)) return { problems: [decoded] };
  // Excel hides a "sep=" line, so it is not counted as a row. A fence comes with text copied from a chat.
  const text = decoded.replace(/^"?sep=."?(\r\n|\r|\n)/i, '').replace(/^```\w*$/gm, '');
  const separator = separatorOf(text);
  const grid = await split(withoutEmptyEnd(text, separator), separator);
  if (isFault(grid)) return { problems: [grid] };
  if (grid.length > MAX_ROWS) {
    return { problems: [{ fault: `The file has over ${MAX_ROWS} rows, and a sheet holds ${MAX_EPISODES} events.` }] };
  }
  const reading = readTable(grid);
  if (!grid.some(isHeader)) return reading;
  const slips = findSlips(grid, separator);
  return slips.length > 0 ? { problems: [...slips, ...('problems' in reading ? reading.problems : [])] } : reading;
}
