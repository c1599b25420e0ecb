import type { Name } from '../../../engine/index.ts';

export const CLASSES = ['peasant', 'kulak', 'worker', 'cossack', 'soldier', 'officer', 'nkvd'] as const;
export type Class = (typeof CLASSES)[number];

export const isOfficer = (rank: Class): boolean => rank === 'officer' || rank === 'nkvd';

export const EXTRAS = [
  'powers',
  'battle',
  'factions',
  'escape',
  'requisition',
  'party-rations',
  'pick-nkvd',
  'gulag',
  'trotskyists',
  'd20',
] as const;
export type Extra = (typeof EXTRAS)[number];

/** The totals of 2d6 that survive, ends included: 2 ≤ low ≤ high ≤ 12. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

export interface Odds extends Readonly<Record<Exclude<Class, 'nkvd'>, Range>> {
  /** Left blank, the NKVD roll as officers. */
  readonly nkvd?: Range;
  /** Left blank, a prisoner needs only the range of their class. */
  readonly prisoner?: Range;
}

/** One row of the events sheet. A blank cell is a missing key. */
export interface Episode<Prose = Name> {
  readonly title: Prose;
  readonly years?: Prose;
  readonly odds: Odds;
  /** In the order of `EXTRAS`, each at most once. */
  readonly extras: readonly Extra[];
  readonly synopsis?: Prose;
  readonly question?: Prose;
}

/** The most characters in each kind of prose, so that an event and its odds fit one Discord message. */
export const LONGEST = { title: 80, years: 30, synopsis: 1000, question: 300 } as const;

export const MAX_EPISODES = 200;

/** The largest file that is read as a sheet. */
export const MAX_SHEET_BYTES = 2 * 1024 * 1024;

export const rangeFor = ({ odds }: Episode<unknown>, rank: Class): Range => odds[rank] ?? odds.officer;

export function mapProse<From, To>(episode: Episode<From>, convert: (prose: From) => To): Episode<To> {
  const { title, years, odds, extras, synopsis, question } = episode;
  return {
    title: convert(title),
    ...(years && { years: convert(years) }),
    odds,
    extras,
    ...(synopsis && { synopsis: convert(synopsis) }),
    ...(question && { question: convert(question) }),
  };
}

export const has = (episode: Episode | undefined, extra: Extra): boolean => episode?.extras.includes(extra) ?? false;
