import { CLASSES, type Episode, type LONGEST, MAX_EPISODES, type Odds, type Range } from '../rules/episode.ts';
import { FAULTS } from '../text/sheet.ts';
import { isBlank, parseExtras, parseProse } from './cells.ts';
import { COLUMNS, type Column, columnOf, isHeader, isOwnColumn, isRequired, ODDS_COLUMNS } from './headings.ts';
import { type Fault, isFault, type Problem, type Reading, refused } from './problem.ts';
import { parseRange } from './range.ts';

/** Cleaned cells, each where a spreadsheet shows it. Rows may be ragged. */
export type Grid = readonly (readonly string[])[];

interface Row {
  readonly row: number;
  readonly cells: readonly string[];
}

type Layout = ReadonlyMap<Column, number>;

const MAX_COLUMNS = 100;

const holdsRange = (cell: string): boolean => !/^\d*$/.test(cell) && !isFault(parseRange(cell));

/** A column that we do not know is passed over only if it cannot be one of ours, misspelt, or a class that we lack. */
function checkOtherColumn(header: Row, column: number, rows: readonly Row[], layout: Layout): Problem[] {
  const found = header.cells[column] ?? '';
  const filled = rows.filter(({ cells }) => cells[column]);
  if (filled.length === 0 || isOwnColumn(found)) return [];
  if (found === '') {
    const isNumbering = column < Math.min(...layout.values());
    return filled
      .map(({ row, cells }) => ({ row, column, found: cells[column] ?? '', fault: FAULTS.noHeading }))
      .filter((problem) => !(isNumbering && /^\d+\.?$/.test(problem.found)));
  }
  const absent = COLUMNS.filter((each) => !layout.has(each));
  if (absent.length === 0 && !filled.every(({ cells }) => holdsRange(cells[column] ?? ''))) return [];
  return [{ row: header.row, column, found, fault: FAULTS.unknownColumn(absent) }];
}

function readHeader(header: Row, rows: readonly Row[], problems: Problem[]): Layout {
  const { row, cells } = header;
  const layout = new Map<Column, number>();
  cells.forEach((found, column) => {
    const heading = columnOf(found);
    if (heading === undefined) return;
    if (layout.has(heading)) problems.push({ row, column, found, fault: FAULTS.secondColumn(heading) });
    else layout.set(heading, column);
  });
  const width = Math.max(...[header, ...rows].map((each) => each.cells.findLastIndex(Boolean) + 1));
  for (let column = 0; column < width; column += 1) {
    if (!columnOf(cells[column] ?? '')) problems.push(...checkOtherColumn(header, column, rows, layout));
  }
  for (const heading of COLUMNS.filter((each) => isRequired(each) && !layout.has(each))) {
    problems.push({ row, fault: FAULTS.noColumn(heading) });
  }
  return layout;
}

const isComplete = (odds: Partial<Odds>): odds is Odds => ODDS_COLUMNS.every((each) => !isRequired(each) || odds[each]);

/** A prisoner needs their class's range as well, so the two must share a total. */
function checkPrisoners(odds: Partial<Odds>, prison: Range): Range | Fault {
  const doomed = CLASSES.filter((rank) => {
    const own = odds[rank];
    return own && (own.high < prison.low || own.low > prison.high);
  });
  if (doomed.length === 0) return prison;
  return { fault: FAULTS.noSharedTotal(doomed) };
}

function readEpisode({ row, cells }: Row, layout: Layout, problems: Problem[]): Episode<string> | undefined {
  const cellOf = (heading: Column): string => cells[layout.get(heading) ?? -1] ?? '';

  function read<Value>(heading: Column, parse: (cell: string) => Value | Fault | undefined): Value | undefined {
    const column = layout.get(heading);
    if (column === undefined) return undefined;
    const found = cellOf(heading);
    const value = found === '' ? undefined : parse(found);
    if (isFault(value)) problems.push({ row, column, heading, found, ...value });
    else if (value !== undefined) return value;
    else if (isRequired(heading)) problems.push({ row, column, heading, fault: FAULTS.required });
    return undefined;
  }
  const prose = (heading: Column, kind: keyof typeof LONGEST) =>
    read<string>(heading, (cell) => parseProse(cell, kind));

  if (ODDS_COLUMNS.every((heading) => cellOf(heading) === '')) {
    problems.push({ row, found: cells.find(Boolean), fault: FAULTS.noOdds });
    return undefined;
  }
  const title = prose('event', 'title');
  const years = prose('years', 'years');
  const odds: Partial<Record<keyof Odds, Range>> = {};
  for (const heading of ODDS_COLUMNS) {
    const range = read<Range>(heading, (cell) => {
      const parsed = isBlank(cell) ? undefined : parseRange(cell);
      return heading === 'prisoner' && parsed && !isFault(parsed) ? checkPrisoners(odds, parsed) : parsed;
    });
    if (range) odds[heading] = range;
  }
  const extras = read<Episode['extras']>('extras', parseExtras) ?? [];
  const synopsis = prose('synopsis', 'synopsis');
  const question = prose('question', 'question');
  if (title === undefined || !isComplete(odds)) return undefined;
  return { title, ...(years && { years }), odds, extras, ...(synopsis && { synopsis }), ...(question && { question }) };
}

export function readTable(grid: Grid): Reading {
  const filled = grid.map((cells, row) => ({ row, cells })).filter(({ cells }) => cells.some(Boolean));
  const wide = filled.find(({ cells }) => cells.findLastIndex(Boolean) >= MAX_COLUMNS);
  if (wide) return { problems: [{ row: wide.row, fault: FAULTS.tooManyColumns(MAX_COLUMNS) }] };
  const header = filled.find(({ cells }) => isHeader(cells));
  if (!header) return refused(FAULTS.noHeader);
  const isRepeat = ({ cells }: Row): boolean => cells.every((cell, column) => cell === (header.cells[column] ?? ''));
  const rows = filled.filter((each) => each.row > header.row && !isRepeat(each));
  if (rows.length > MAX_EPISODES) return refused(FAULTS.tooManyEvents(rows.length));

  const problems: Problem[] = filled
    .filter(({ row, cells }) => row < header.row && cells.filter(holdsRange).length > 3)
    .map(({ row }) => ({ row, fault: FAULTS.aboveHeader }));
  if (rows.length === 0) problems.push({ row: header.row, fault: FAULTS.noEvents });
  const layout = readHeader(header, rows, problems);
  const episodes = rows.flatMap((row) => readEpisode(row, layout, problems) ?? []);
  return problems.length > 0 ? { problems: problems.sort((a, b) => (a.row ?? 0) - (b.row ?? 0)) } : { episodes };
}
