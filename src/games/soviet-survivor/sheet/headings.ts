import { CLASSES } from '../rules/episode.ts';

export const ODDS_COLUMNS = [...CLASSES, 'prisoner'] as const;

export const COLUMNS = ['event', 'years', ...ODDS_COLUMNS, 'extras', 'synopsis', 'question'] as const;
export type Column = (typeof COLUMNS)[number];

const OPTIONAL: readonly Column[] = ['years', 'nkvd', 'prisoner', 'extras', 'synopsis', 'question'];

export const isRequired = (column: Column): boolean => !OPTIONAL.includes(column);

const OTHER_NAMES: Record<Column, readonly string[]> = {
  event: ['title', 'name', 'event name', 'event title', 'historical event'],
  years: ['date', 'period', 'when'],
  peasant: [],
  kulak: [],
  worker: ['factory worker', 'industrial worker'],
  cossack: [],
  soldier: [],
  officer: ['military officer', 'army officer'],
  nkvd: ['nkvd officer', 'nkvd agent', 'secret police'],
  prisoner: ['gulag', 'gulag prisoner'],
  extras: ['extra rule', 'special rule', 'special'],
  synopsis: ['synopses', 'summary', 'summaries', 'description', 'event synopsis'],
  question: ['discussion', 'discussion question'],
};

const OWN_COLUMN = /^(#|(no|nr|number|id|index|order|lesson|week)\.?$|(.* )?(note|comment|remark|source)s?\b)/i;

/** Whether a heading says that the column is for the teacher alone. */
export const isOwnColumn = (heading: string): boolean => OWN_COLUMN.test(heading);

const LONGEST_HEADING = 60;

/** "Factory Workers' odds (2d6)" and "factory_worker" have the same key. */
const keyOf = (heading: string): string =>
  heading
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('_', ' ')
    .replace(/\(.*?\)|\b(the|odds|ranges?|survival|rolls?|2d6)\b/g, '')
    .replace(/[^\p{L}\d]/gu, '')
    .replace(/s$/, '');

const BY_KEY = new Map(
  COLUMNS.flatMap((column) => [column, ...OTHER_NAMES[column]].map((name) => [keyOf(name), column] as const)),
);

export const columnOf = (heading: string): Column | undefined =>
  heading === '' || heading.length > LONGEST_HEADING ? undefined : BY_KEY.get(keyOf(heading));

/** How many different columns these cells name. */
export const countHeadings = (cells: readonly string[]): number => new Set(cells.map(columnOf).filter(Boolean)).size;

/** A title or an event may happen to name a column or two, but not four. */
export const isHeader = (cells: readonly string[]): boolean => countHeadings(cells) >= 4;
