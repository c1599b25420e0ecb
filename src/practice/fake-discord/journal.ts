import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Change } from './records.ts';
import { DiscordState } from './state.ts';

type Line = Exclude<Change, { type: 'file' }> | { type: 'file'; id: string; data: string };

/** It holds every DM. */
const OWNER_ONLY = { mode: 0o600 };

/** The state that a journal describes, one change a line. With no file, it is a new state. */
export function readJournal(path: string): DiscordState {
  const state = new DiscordState();
  // Whatever follows the last newline is a write that a crash cut short.
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : [];
  for (const [index, line] of lines.entries()) {
    try {
      state.apply(parseLine(line));
    } catch {
      throw new Error(`Line ${index + 1} of ${path} is damaged: delete that line, or the file.`);
    }
  }
  return state;
}

/** Writes the state as it is now, without the lines that later ones replaced, and then appends each change. */
export function keepJournal(path: string, state: DiscordState): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  rmSync(`${path}.new`, { force: true });
  writeFileSync(`${path}.new`, Array.from(state.snapshot(), makeLine).join(''), { ...OWNER_ONLY, flush: true });
  renameSync(`${path}.new`, path);
  state.onChange((change) => appendFileSync(path, makeLine(change), OWNER_ONLY));
}

function makeLine(change: Change): string {
  const line: Line = change.type === 'file' ? { ...change, data: Buffer.from(change.data).toString('base64') } : change;
  return `${JSON.stringify(line)}\n`;
}

function parseLine(text: string): Change {
  const line: Line = JSON.parse(text);
  return line.type === 'file' ? { ...line, data: Buffer.from(line.data, 'base64') } : line;
}
