import { type ShownLine, spoken } from '../engine/line.ts';
import { unmarked } from '../engine/text.ts';
import type { ReadUserText } from '../engine/user-text.ts';

const LONGEST = 120;

/** The beginning of a line, in plain words and without its spoilers. */
export function openingOf(line: ShownLine, readUserText: ReadUserText): string {
  const [first = ''] = unmarked(spoken(line), readUserText).split('\n');
  const letters = [...first.replace(/\s+/g, ' ')];
  if (letters.length <= LONGEST) return letters.join('');
  const start = letters.slice(0, LONGEST).join('');
  return `${start.replace(/[,.;:]? \S*$/, '')}…`;
}
