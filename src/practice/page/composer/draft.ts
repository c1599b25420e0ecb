import type { Screen } from '../../server/protocol.ts';
import { slashCommandsOf } from '../client.ts';
import { keyFor, load, save, useSaved } from '../session-storage.ts';
import { commandsMatching } from './command-line.ts';

export const COMPOSER_ID = 'composer';

/** The composer's line, and then the lines that commands have taken the place of, the latest first. */
type Lines = readonly string[];

const keyOf = (screen: Screen): string => keyFor(screen, 'composer');

export const useDraft = (screen: Screen): Lines => useSaved(keyOf(screen), []);

export function changeDraft(screen: Screen, change: (lines: Lines) => Lines): void {
  save(keyOf(screen), change(load(keyOf(screen), [])));
}

/** Whether a line has more in it than the name of a command, or the beginning of one. */
function hasWords(screen: Screen, line: string): boolean {
  return line.startsWith('/') ? commandsMatching(slashCommandsOf(screen), line).length === 0 : line.trim() !== '';
}

/** Puts a line in the composer, and sets aside any words that were there. */
export function compose(screen: Screen, text: string): void {
  changeDraft(screen, ([line = '', ...aside]) => [text, ...(hasWords(screen, line) ? [line] : []), ...aside]);
  document.getElementById(COMPOSER_ID)?.focus();
}
