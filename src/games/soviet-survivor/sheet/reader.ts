import { type Refusal, userText } from '../../../engine/index.ts';
import { type Episode, MAX_SHEET_BYTES } from '../rules/episode.ts';
import { readDelimited } from './delimited.ts';
import { refuseSheet } from './problem.ts';
import type { Reading } from './table.ts';
import { readXlsx } from './xlsx.ts';

const SAVE_A_COPY = 'In your spreadsheet, save a copy as XLSX or CSV.';

/** Files that teachers send by mistake, by their first bytes. */
const OTHER_FORMATS = [
  ['\xD0\xCF\x11\xE0', `This is an old XLS workbook, or one with a password. ${SAVE_A_COPY}`],
  ['%PDF', `This is a PDF. ${SAVE_A_COPY}`],
  ['<?xml', `This is an XML file. ${SAVE_A_COPY}`],
] as const;

const startsWith = (bytes: Uint8Array, signature: string): boolean =>
  [...signature].every((character, index) => bytes[index] === character.charCodeAt(0));

const refused = (fault: string): Reading => ({ problems: [{ fault }] });

/** Every event, or every problem. The content decides the format, since a file's name is often wrong. */
export async function readPlainSheet(bytes: Uint8Array, name: string): Promise<Reading> {
  if (bytes.length > MAX_SHEET_BYTES) return refused('The file is over 2 MB. Copy the events alone into a new one.');
  if (bytes.length === 0) return refused('The file is empty. Save the sheet again.');
  if (/\.gsheet$/i.test(name)) return refused('This is only a link. In Google Sheets, download it as XLSX or CSV.');
  const other = OTHER_FORMATS.find(([signature]) => startsWith(bytes, signature));
  if (other) return refused(other[1]);
  return startsWith(bytes, 'PK\x03\x04') ? readXlsx(bytes) : readDelimited(bytes);
}

const asSaid = ({ title, years, odds, extras, synopsis, question }: Episode<string>): Episode => ({
  title: userText(title),
  ...(years && { years: userText(years) }),
  odds,
  extras,
  ...(synopsis && { synopsis: userText(synopsis) }),
  ...(question && { question: userText(question) }),
});

/** The `parse` of a file argument. */
export async function readSheet(bytes: Uint8Array, name: string): Promise<{ value: Episode[] } | Refusal> {
  const reading = await readPlainSheet(bytes, name);
  return 'problems' in reading ? refuseSheet(reading.problems) : { value: reading.episodes.map(asSaid) };
}
