import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Change } from './records.ts';
import { World } from './world.ts';

type Line = Exclude<Change, { type: 'file' }> | { type: 'file'; id: string; data: string };

export class DamagedJournalError extends Error {}

/**
 * A world kept in a file, one change a line. Each change is appended as it happens;
 * opening the file rewrites it once, without the lines that later ones replaced.
 */
export function openJournal(path: string): World {
  const world = new World();
  // Whatever follows the last newline is a write that a crash cut short.
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : [];
  for (const [index, line] of lines.entries()) {
    try {
      world.apply(parseLine(line));
    } catch {
      throw new DamagedJournalError(`Line ${index + 1} of ${path} is damaged: delete that line, or the file.`);
    }
  }

  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.new`, Array.from(world.snapshot(), makeLine).join(''), { flush: true });
  renameSync(`${path}.new`, path);
  world.onChange((change) => appendFileSync(path, makeLine(change)));
  return world;
}

function makeLine(change: Change): string {
  const line: Line = change.type === 'file' ? { ...change, data: Buffer.from(change.data).toString('base64') } : change;
  return `${JSON.stringify(line)}\n`;
}

function parseLine(text: string): Change {
  const line: Line = JSON.parse(text);
  return line.type === 'file' ? { ...line, data: Buffer.from(line.data, 'base64') } : line;
}
