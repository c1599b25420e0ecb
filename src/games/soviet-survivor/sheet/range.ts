import type { Range } from '../rules/episode.ts';
import { FAULTS } from '../text/sheet.ts';
import { type Pair, readDate } from './dates.ts';
import type { Fault } from './problem.ts';

const LOWEST = 2;
const HIGHEST = 12;
const LONGEST_RANGE = 60;

/** With "to", which no spreadsheet takes for a date. */
export const formatRange = ({ low, high }: Range): string => `${low} to ${high}`;

const FORMS: readonly (readonly [RegExp, (one: number, other: number) => Pair])[] = [
  [/^(?:from )?(\d+) ?(?:-+>?|~|→|\.{2,3}|\/|-?to-?|through|thru|until) ?(\d+)$/, (one, other) => [one, other]],
  [/^between (\d+) ?(?:and|&|-) ?(\d+)$/, (one, other) => [one, other]],
  [/^\[(\d+) ?[,;] ?(\d+)\]$/, (one, other) => [one, other]],
  // A spreadsheet writes 4:10 back as a time of day.
  [/^(\d+) ?: ?(\d+)(?::00)?(?: am)?$/, (one, other) => [one, other]],
  [/^(?:only |exactly )?(\d\d?)(?:[.,]0+| only)?$/, (total) => [total, total]],
  [/^(?:>=|≥|at least) ?(\d+)$/, (low) => [low, HIGHEST]],
  [/^(\d+) ?(?:\+|(?:or|and) (?:more|higher|above|over|up))$/, (low) => [low, HIGHEST]],
  [/^(?:<=|≤|at most|up to) ?(\d+)$/, (high) => [LOWEST, high]],
  [/^(\d+) (?:or|and) (?:less|lower|below|under)$/, (high) => [LOWEST, high]],
  [/^(?:>|over|above|more than) ?(\d+)$/, (below) => [below + 1, HIGHEST]],
  [/^(?:<|under|below|less than) ?(\d+)$/, (above) => [LOWEST, above - 1]],
  [/^(?:any|all|always|safe)$/, () => [LOWEST, HIGHEST]],
];

const tidy = (cell: string): string =>
  cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim()
    // The ways in which people keep a spreadsheet from making a date.
    .replace(/^="(.*)"$/, '$1')
    .replace(/^['‘’"“]|['’"”]$/g, '')
    .replace(/ \(?inclusive\)?$/, '')
    .replace(/^\(([^,;]*)\)$|^\[([^,;]*)\]$/, '$1$2')
    .trim();

/** "6, 7 or 8". With a gap it is no range: "4, 10" may mean two totals or seven. */
function readList(text: string): Pair | undefined {
  const totals = text
    .split(/,? (?:or|and) |[,;] ?| /)
    .map((total) => (/^\d+$/.test(total) ? Number(total) : Number.NaN));
  const [first = Number.NaN] = totals;
  return totals.length > 1 && totals.every((total, index) => total === first + index)
    ? [first, first + totals.length - 1]
    : undefined;
}

function readForm(text: string): Pair | undefined {
  for (const [form, ends] of FORMS) {
    const match = form.exec(text);
    if (match) return ends(Number(match[1]), Number(match[2]));
  }
  return readList(text);
}

function toRange(ends: Pair | undefined): Range | undefined {
  if (!ends?.every((end) => end >= LOWEST && end <= HIGHEST)) return undefined;
  return { low: Math.min(...ends), high: Math.max(...ends) };
}

export function parseRange(cell: string): Range | Fault {
  if (cell.length > LONGEST_RANGE) return { fault: FAULTS.noRange };
  const text = tidy(cell);
  const ends = readForm(text);
  if (ends) return toRange(ends) ?? { fault: FAULTS.offTheDice };
  const date = readDate(text);
  return date ? (toRange(date.typed) ?? { fault: FAULTS.rangeAsDate }) : { fault: FAULTS.noRange };
}
