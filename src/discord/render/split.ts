import { SEPARATOR } from '../../engine/markers.ts';

/** What cannot be cut: an escape, a code in angle brackets, a die, a marker, or one character. */
const ATOM = /\\.|<[^<>\n]{1,100}>|`[^`\n]{1,50}`|(\*\*?|__|~~|\|\|)|./gsu;

interface Cut {
  readonly at: number;
  /** The markers that are open there, outermost first. */
  readonly open: readonly string[];
}

const closing = (open: readonly string[]): string => open.reduce((text, marker) => SEPARATOR + marker + text, '');

/** The last place past `from` at which a line can be cut and still fit: between words if it can. */
function findCut(markup: string, from: number, limit: number): Cut {
  let open: readonly string[] = [];
  let anywhere: Cut | undefined;
  let betweenWords: Cut | undefined;
  for (const { 0: atom, 1: marker, index: at } of markup.matchAll(ATOM)) {
    if (anywhere && at + closing(open).length > limit) break;
    if (at > from) anywhere = { at, open };
    if (atom === ' ' && at > limit / 2) betweenWords = anywhere;
    if (marker) open = open.includes(marker) ? open.filter((each) => each !== marker) : [...open, marker];
  }
  return betweenWords ?? anywhere ?? { at: markup.length, open: [] };
}

/** Cuts markup into pieces of at most `limit`, between lines if it can. A line that is cut keeps its formatting. */
export function split(markup: string, limit: number): string[] {
  const pieces: string[] = [];
  let rest = markup;
  let reopened = '';
  while (rest.length > limit) {
    const atLine = rest.lastIndexOf('\n', limit);
    const isBetweenLines = atLine > limit / 4;
    const { at, open } = isBetweenLines ? { at: atLine, open: [] } : findCut(rest, reopened.length, limit);
    const head = rest.slice(0, at);
    const prefix = /^(?:> )?(?:-# )?/.exec(head.slice(head.lastIndexOf('\n') + 1));
    // What was the middle of a line now begins one, where it could be read as a heading or a list.
    reopened = rest[at] === '\n' || at === rest.length ? '' : `${prefix}${[...open, ''].join(SEPARATOR) || SEPARATOR}`;
    pieces.push(head + closing(open));
    rest = reopened + rest.slice(/\s/.test(rest[at] ?? '') ? at + 1 : at);
  }
  return [...pieces, rest].filter((piece) => piece.trim() !== '');
}
