import type { Style } from './prose.ts';

// What Discord's markup and Markdown share. Text is written with placeholders, and then finished for where it goes.

const AROUND_MARKER = '\0';
const LINE_BREAK = '\u2028';
const QUOTE = '\u2029';

/** Takes no room. It keeps neighbouring marks from being read as one, and a blank line from being dropped. */
export const SEPARATOR = '\u200b';

export type Markers = Readonly<Record<Style, readonly [open: string, close?: string]>>;

/** A marker holds only within a line, and only where it touches its text. */
export const styleWith =
  (markers: Markers) =>
  (style: Style, inner: string): string => {
    const [open, close = open] = markers[style].map((marker) => AROUND_MARKER + marker + AROUND_MARKER);
    return inner.replace(/\S(?:.*\S)?/g, (text) => open + text + close);
  };

export const PROSE_LINES = { lineBreak: LINE_BREAK, quote: (inner: string): string => inner.replace(/^/gm, QUOTE) };

/** `newLine` follows each of a player's own line breaks, and `quote` begins each line of their quotations. */
export const finish = (written: string, newLine: string, quote: string): string =>
  written
    .replaceAll(AROUND_MARKER + AROUND_MARKER, SEPARATOR)
    .replace(/([*_~|])\0(?=\1)/g, `$1${SEPARATOR}`)
    .replaceAll(AROUND_MARKER, '')
    .replaceAll(LINE_BREAK, `\n${newLine}`)
    .replaceAll(QUOTE, quote);
