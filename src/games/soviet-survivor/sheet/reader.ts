import { endSlice, type Refusal, userText } from '../../../engine/index.ts';
import { type Episode, MAX_SHEET_BYTES, mapProse } from '../rules/episode.ts';
import { FAULTS, refuseSheet } from '../text/sheet.ts';
import { readDelimited } from './delimited.ts';
import { type Reading, refused } from './problem.ts';
import { readXlsx } from './xlsx.ts';

/** Files that teachers send by mistake, by their first bytes. */
const OTHER_FORMATS = [
  ['\xD0\xCF\x11\xE0', FAULTS.xls],
  ['%PDF', FAULTS.pdf],
  ['<?xml', FAULTS.xml],
] as const;

const startsWith = (bytes: Uint8Array, signature: string): boolean =>
  [...signature].every((character, index) => bytes[index] === character.charCodeAt(0));

/** Every event, or every problem. The content decides the format, since a file's name is often wrong. */
export async function readPlainSheet(bytes: Uint8Array, name: string): Promise<Reading> {
  if (bytes.length > MAX_SHEET_BYTES) return refused(FAULTS.tooLarge);
  if (bytes.length === 0) return refused(FAULTS.empty);
  if (/\.gsheet$/i.test(name)) return refused(FAULTS.link);
  const other = OTHER_FORMATS.find(([signature]) => startsWith(bytes, signature));
  if (other) return refused(other[1]);
  return startsWith(bytes, 'PK\x03\x04') ? readXlsx(bytes) : readDelimited(bytes);
}

/** The `parse` of a file argument. */
export async function readSheet(bytes: Uint8Array, name: string): Promise<{ value: Episode[] } | Refusal> {
  const reading = await readPlainSheet(bytes, name);
  if ('problems' in reading) return refuseSheet(reading.problems);
  await endSlice();
  return { value: reading.episodes.map((episode) => mapProse(episode, userText)) };
}
