import type { Download } from '../../../engine/index.ts';
import type { Episode } from '../rules/episode.ts';
import { DEFAULT_SHEET } from '../text/default-sheet.ts';
import { COLUMNS, ODDS_COLUMNS } from './headings.ts';
import { formatRange } from './range.ts';
import { type Rows, toFiles } from './workbook.ts';

export const toRows = (episodes: readonly Episode<string>[]): Rows => [
  COLUMNS,
  ...episodes.map(({ title, years, odds, extras, synopsis, question }) => [
    title,
    years,
    ...ODDS_COLUMNS.map((column) => odds[column] && formatRange(odds[column])),
    extras.join(' '),
    synopsis,
    question,
  ]),
];

/** A sheet for a teacher to edit, as XLSX and as CSV. */
export const templateFiles = (episodes: readonly Episode<string>[] = DEFAULT_SHEET): Promise<Download[]> =>
  toFiles('survivor-events', toRows(episodes));
