import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MAX_SHEET_BYTES } from '../games/soviet-survivor/rules/episode.ts';
import { type Reading, refused } from '../games/soviet-survivor/sheet/problem.ts';
import { readPlainSheet } from '../games/soviet-survivor/sheet/reader.ts';
import { toRows } from '../games/soviet-survivor/sheet/template.ts';
import { toCsv } from '../games/soviet-survivor/sheet/workbook.ts';
import { describe } from '../games/soviet-survivor/text/sheet.ts';

const UNREADABLE: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file. Check the path.',
  EISDIR: 'This is a folder. Name the sheet inside it.',
  EACCES: 'You may not read this file. Check its permissions.',
};

async function read(file: string): Promise<Reading> {
  let bytes: Uint8Array;
  try {
    // One byte past the limit is enough to refuse a file of any size.
    bytes = await buffer(createReadStream(file, { end: MAX_SHEET_BYTES }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return refused(UNREADABLE[code] ?? message);
  }
  return readPlainSheet(bytes, file);
}

/** `tamada sheet check`: prints the sheet as clean CSV, or prints every problem and fails. */
export async function checkSheet(file: string): Promise<void> {
  const reading = await read(file);
  if ('episodes' in reading) {
    process.stdout.write(toCsv(toRows(reading.episodes), '\n'));
    return;
  }
  process.stderr.write(reading.problems.map((problem) => `${file}: ${describe(problem)}\n`).join(''));
  process.exitCode = 1;
}
