import type { ShownLine } from '../../engine/line.ts';

/** About three lines on a phone. */
const LONG_ENOUGH = 110;

/** Words stay with the deed that they go with, and a heading or a note already stands apart. */
const mayPart = (before: ShownLine, line: ShownLine): boolean =>
  ![before.kind, line.kind].some((kind) => kind === 'chapter' || kind === 'note') &&
  (!line.speaker || before.speaker !== undefined);

/** Sets lines in short paragraphs. Adding lines never moves an earlier break, so a message holds still as it grows. */
export function paragraphs(lines: readonly ShownLine[], write: (line: ShownLine) => string): string {
  let text = '';
  let start = 0;
  for (const [index, line] of lines.entries()) {
    const before = lines[index - 1];
    const isBreak = before && text.length - start >= LONG_ENOUGH && mayPart(before, line);
    if (before) text += isBreak ? '\n\n' : '\n';
    if (isBreak || before?.kind === 'chapter') start = text.length;
    text += write(line);
  }
  return text;
}
