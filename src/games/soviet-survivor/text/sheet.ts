import { count, join, type Refusal, refusal, t, userText } from '../../../engine/index.ts';
import { type Class, EXTRAS, MAX_EPISODES } from '../rules/episode.ts';
import { COLUMNS, type Column } from '../sheet/headings.ts';
import { columnLetters, type Problem } from '../sheet/problem.ts';

const SAVE_A_COPY = 'In your spreadsheet, save a copy as XLSX or CSV.';

const RESAVE = 'In your spreadsheet, save it again as "CSV UTF-8" or as XLSX.';

/** What can be wrong with an uploaded sheet, and the way on. */
export const FAULTS = {
  tooLarge: 'The file is over 2 MB. Copy the events alone into a new one.',
  empty: 'The file is empty. Save the sheet again.',
  link: 'This is only a link. In Google Sheets, download it as XLSX or CSV.',
  xls: `This is an old XLS workbook, or one with a password. ${SAVE_A_COPY}`,
  pdf: `This is a PDF. ${SAVE_A_COPY}`,
  xml: `This is an XML file. ${SAVE_A_COPY}`,
  notUtf8: `The file is not in UTF-8, so some of its letters cannot be read for certain. ${RESAVE}`,
  notText: `This is not a spreadsheet, or not in UTF-8. ${RESAVE}`,
  notXlsx: 'This kind of file cannot be read. In your spreadsheet, save a copy as XLSX or CSV.',
  damaged: 'The workbook is damaged. Open it in a spreadsheet, and save it again as XLSX or CSV.',
  unpacksTooLarge: 'The workbook unpacks to more than 20 MB. Copy the events alone into a new one.',
  tooManyCells: 'The workbook holds far more than a sheet of events. Copy the events alone into a new one.',
  severalTabs: 'More than one tab has events. Hide or delete all but the one to be played.',

  openQuote: 'A quotation mark opens a cell here and is never closed. Close it or remove it.',
  longRow: 'This row has more cells than there are headings. Put quotation marks around its prose.',
  shortRow: (width: number) =>
    `This row is short, so this may belong one column to the right. Give the row all ${width} cells, with a separator for each empty one.`,
  tooManyRows: (most: number) => `The file has over ${most} rows, and a sheet holds ${MAX_EPISODES} events.`,
  tooManyColumns: (most: number) => `This row runs past ${most} columns. Clear the rest.`,
  tooManyEvents: (events: number) => `The sheet has ${events} events. Cut it to ${MAX_EPISODES}.`,

  noHeader: `No row has the headings. One row must name the columns, with an event in each row below it: ${COLUMNS.join(', ')}.`,
  noHeading: 'This column has no heading. Move the text, or head the column "notes" to have it passed over.',
  unknownColumn(absent: readonly Column[]) {
    const remedy = absent.length > 0 ? `Rename it as one that is missing (${absent.join(', ')})` : 'Delete it';
    return `The game has no such column. ${remedy}, or head it "notes" to have it passed over.`;
  },
  secondColumn: (heading: Column) => `This is a second ${heading} column. Keep one.`,
  noColumn: (heading: Column) => `There is no ${heading} column. Add one.`,
  aboveHeader: 'This event is above the headings. Move it below them.',
  noEvents: 'There are no events below the headings. Add one.',

  noOdds: 'This row has no odds. Fill them in, or delete the row.',
  required: 'Every event needs this. Fill it in.',
  noSharedTotal: (doomed: readonly Class[]) =>
    `A prisoner must also roll inside their class’s range, and this shares no total with ${doomed.join(', ')}. Widen it, or leave it blank.`,
  noRange: 'This is not a range. Write the lowest and highest totals that survive, as in 4 to 10.',
  offTheDice: 'Two dice total 2 to 12, so both ends must lie between those.',
  rangeAsDate:
    'The spreadsheet made a date of this, and the range cannot be told from it. Type it again, as in 4 to 10.',
  unknownExtra: `There is no such extra. Choose from ${EXTRAS.join(', ')}.`,
  formula: 'This is a formula with no result. Type the text itself.',
  lostLetter: 'A letter was lost when this was saved, and shows as �. Type it again.',
  proseAsDate: 'The spreadsheet made a date of this. Format the cell as text, and write it in words.',
  tooLong: (most: number) => `This is too long. Cut it to ${most} characters.`,
};

const LONGEST_QUOTE = 30;

/** Leaves room in a Discord message of 2,000 characters for the first and last lines, and for escapes. */
const LONGEST_LIST = 1600;

function placeOf({ row, column, heading }: Problem): string {
  if (row === undefined) return '';
  return `Row ${row + 1}${column === undefined ? '' : `, column ${columnLetters(column)}`}${heading ? ` (${heading})` : ''}`;
}

function excerpt(found: string): string {
  const characters = [...found.replace(/[\s\p{Cc}]+/gu, ' ')];
  return characters.slice(0, LONGEST_QUOTE).join('') + (characters.length > LONGEST_QUOTE ? '…' : '');
}

function locate(problem: Problem): string {
  return [placeOf(problem), problem.found && `“${excerpt(problem.found)}”`].filter(Boolean).join(', ');
}

export const describe = (problem: Problem): string => [locate(problem), problem.fault].filter(Boolean).join(': ');

/** Cells with the same fault share one sentence, so that as many as possible fit a message. */
export function refuseSheet(problems: readonly Problem[]): Refusal {
  const places = new Map<string, string[]>();
  let length = 0;
  let listed = 0;
  for (const problem of problems) {
    const place = locate(problem);
    length += place.length + 2 + (places.has(problem.fault) ? 0 : problem.fault.length + 3);
    if (length > LONGEST_LIST) break;
    places.set(problem.fault, [...(places.get(problem.fault) ?? []), place].filter(Boolean));
    listed += 1;
  }
  const lines = [...places].map(([fault, where]) =>
    where.length === 0 ? t`• ${fault}` : t`• ${userText(where.join('; '))}: ${fault}`,
  );
  const rest = problems.length - listed;
  if (rest > 0) lines.push(t`And ${count(rest, 'more problem')}. Mend these and send it again to see the rest.`);
  return refusal('bad-sheet', t`That sheet cannot be used, so the one in use is kept.\n${join(lines, '\n')}`);
}
