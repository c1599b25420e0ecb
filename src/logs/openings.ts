import { type ShownLine, spoken } from '../engine/line.ts';
import { dateInWords } from '../engine/prose.ts';
import { PLAIN, render, type TextFormat } from '../engine/text.ts';
import type { ReadUserText } from '../engine/user-text.ts';

const LONGEST = 120;

const UNMARKED: TextFormat = {
  ...PLAIN,
  style: (style, inner) => (style === 'spoiler' || style === 'strike' ? '…' : inner),
  prose: { lineBreak: ' ', quote: (inner) => inner, emoji: ({ name }) => `:${name}:`, date: dateInWords },
};

/** The beginning of a line, in plain words and without its spoilers. */
export function openingOf(line: ShownLine, readUserText: ReadUserText): string {
  const [first = ''] = render(spoken(line), UNMARKED, readUserText).split('\n');
  const letters = [...first.replace(/\s+/g, ' ')];
  if (letters.length <= LONGEST) return letters.join('');
  const start = letters.slice(0, LONGEST).join('');
  return `${start.replace(/[,.;:]? \S*$/, '')}…`;
}
