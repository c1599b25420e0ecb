import type { Options } from 'csv-parse/sync';
import { endSlice } from '../../../engine/index.ts';
import type { Episode } from '../rules/episode.ts';
import { FAULTS } from '../text/sheet.ts';
import { clean } from './cells.ts';
import { countHeadings, isHeader } from './headings.ts';
import { type Fault, isFault, type Problem, type Reading, refused } from './problem.ts';
import { type Grid, readTable } from './table.ts';

const SEPARATORS = [',', ';', '\t', '|'];

const MAX_ROWS = 2000;

/** How much of a file is searched for the headings, to learn its separator. */
const OPENING = 20_000;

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
      if (error instanceof CsvError) return { row: Number(error.records), fault: FAULTS.openQuote };
      throw error;
    }
  };
  // Trimming would take a tab for padding, and so lose empty cells.
  const padded = delimiter !== '\t';
  const strict = attempt({ trim: padded });
  return isFault(strict) ? attempt({ ltrim: padded, relax_quotes: true }) : strict;
}

type Cells = readonly string[];

function episodeIn(header: Cells, cells: Cells): Episode<string> | undefined {
  const reading = readTable([header, cells]);
  return 'episodes' in reading ? reading.episodes[0] : undefined;
}

/** The other reading has other odds, and makes neither prose of an extra nor a question of a statement. */
const isRival = (read: Episode<string>, other: Episode<string>): boolean =>
  JSON.stringify(other.odds) !== JSON.stringify(read.odds) &&
  other.extras.join() === read.extras.join() &&
  (other.question === read.question || other.question?.endsWith('?') === true);

/**
 * A short row that would read as well, with other odds, if one more separator stood before some cell. A row that simply
 * stops at that cell is taken at its word.
 */
function findShift(header: Cells, cells: Cells, row: number): Problem[] {
  const width = header.findLastIndex(Boolean) + 1;
  const read = cells.length < width && episodeIn(header, cells);
  if (!read) return [];
  const column = cells.slice(0, -1).findIndex((cell, index) => {
    const other = cell && episodeIn(header, cells.toSpliced(index, 0, ''));
    return other && isRival(read, other);
  });
  return column < 0 ? [] : [{ row, column, found: cells[column], fault: FAULTS.shortRow(width) }];
}

/** Faults of punctuation that leave every cell readable, and so would pass unseen. */
function findPunctuationFaults(grid: Grid, separator: string): Problem[] {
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
    if (column >= 0) return [{ row, column, fault: FAULTS.openQuote }];
    if (cells.length <= width) return findShift(header, cells, row);
    if (allRunOver || !cells[width - 1]) return [];
    return [{ row, fault: FAULTS.longRow }];
  });
}

const BY_MARK: Readonly<Record<string, string>> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

/** UTF-8, or UTF-16 with its byte-order mark. No other encoding says which it is. */
function decodeText(bytes: Uint8Array): string | Fault {
  try {
    const text = new TextDecoder(BY_MARK[bytes.subarray(0, 2).join()] ?? 'utf-8', { fatal: true }).decode(bytes);
    // UTF-16 with no mark can pass for UTF-8, with a zero beside each Latin letter.
    return /\0.?\0/s.test(text) ? { fault: FAULTS.notText } : text;
  } catch {
    return bytes.includes(0) ? { fault: FAULTS.notText } : { fault: FAULTS.notUtf8 };
  }
}

export async function readDelimited(bytes: Uint8Array): Promise<Reading> {
  const decoded = decodeText(bytes);
  if (isFault(decoded)) return { problems: [decoded] };
  // Excel hides a "sep=" line, so it is not counted as a row. A fence comes with text copied from a chat.
  const text = decoded.replace(/^"?sep=."?(\r\n|\r|\n)/i, '').replace(/^```\w*$/gm, '');
  const separator = separatorOf(text);
  const grid = await split(withoutEmptyEnd(text, separator), separator);
  if (isFault(grid)) return { problems: [grid] };
  if (grid.length > MAX_ROWS) return refused(FAULTS.tooManyRows(MAX_ROWS));
  await endSlice();
  const reading = readTable(grid);
  if (!grid.some(isHeader)) return reading;
  const faults = findPunctuationFaults(grid, separator);
  return faults.length > 0 ? { problems: [...faults, ...('problems' in reading ? reading.problems : [])] } : reading;
}
