import type { Episode } from '../rules/episode.ts';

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

export const columnLetters = (column: number): string =>
  (column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

export type Reading = { readonly episodes: Episode<string>[] } | { readonly problems: Problem[] };

export const refused = (fault: string): Reading => ({ problems: [{ fault }] });
