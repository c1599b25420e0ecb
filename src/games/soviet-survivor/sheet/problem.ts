import { count, join, type Refusal, refusal, type Text, t, userText } from '../../../engine/index.ts';

/** What is wrong with something, and the way on. It never quotes the file. */
export interface Fault {
  readonly fault: string;
}

export const isFault = (value: unknown): value is Fault =>
  typeof value === 'object' && value !== null && 'fault' in value;

export interface Problem extends Fault {
  /** Counted from 0, as `column` is. */
  readonly row?: number;
  readonly column?: number;
  /** Our name for the column. */
  readonly heading?: string;
  /** The file's own text. */
  readonly found?: string;
}

const LONGEST_QUOTE = 30;

/** Leaves room in a Discord message of 2,000 characters for the first and last lines, and for escapes. */
const LONGEST_LIST = 1600;

export const columnLetters = (column: number): string =>
  (column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

function placeOf({ row, column, heading }: Problem): string {
  if (row === undefined) return '';
  return `Row ${row + 1}${column === undefined ? '' : `, column ${columnLetters(column)}`}${heading ? ` (${heading})` : ''}`;
}

function excerpt(found: string): string {
  const characters = [...found.replace(/[\s\p{Cc}]+/gu, ' ')];
  return characters.slice(0, LONGEST_QUOTE).join('') + (characters.length > LONGEST_QUOTE ? '…' : '');
}

function locate(problem: Problem): string {
  return [placeOf(problem), problem.found && `“${excerpt(problem.found)}”`].filter(Boolean).join(', ');
}

export const describe = (problem: Problem): string => [locate(problem), problem.fault].filter(Boolean).join(': ');

/** Cells with the same fault share one sentence, so that as many as possible fit a message. */
export function refuseSheet(problems: readonly Problem[]): Refusal {
  const places = new Map<string, string[]>();
  let length = 0;
  let listed = 0;
  for (const problem of problems) {
    const place = locate(problem);
    length += place.length + 2 + (places.has(problem.fault) ? 0 : problem.fault.length + 3);
    if (length > LONGEST_LIST) break;
    places.set(problem.fault, [...(places.get(problem.fault) ?? []), place].filter(Boolean));
    listed += 1;
  }
  const lines = [...places].map(([fault, where]): Text => {
    return where.length === 0 ? t`• ${fault}` : t`• ${userText(where.join('; '))}: ${fault}`;
  });
  const rest = problems.length - listed;
  if (rest > 0) lines.push(t`And ${count(rest, 'more problem')}. Mend these and send it again to see the rest.`);
  return refusal('bad-sheet', t`That sheet cannot be used, so the one in use is kept.\n${join(lines, '\n')}`);
}
