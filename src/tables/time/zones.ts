import { rawTimeZones } from '@vvo/tzdb';
import { FixedOffsetZone, IANAZone } from 'luxon';
import { foldName } from '../../engine/names.ts';

/** A time zone, and the word that it was found by. */
export interface ZoneMatch {
  readonly zone: string;
  readonly word: string;
}

/** Places share abbreviations, and people use them all year. Each stands for the clocks that most mean by it. */
const USUAL: Readonly<Record<string, readonly string[]>> = {
  'Europe/London': ['BST', 'UK', 'England', 'Scotland', 'Wales'],
  'Europe/Lisbon': ['WET', 'WEST'],
  'Europe/Berlin': ['CET', 'CEST'],
  'Europe/Athens': ['EET', 'EEST'],
  'Europe/Moscow': ['MSK'],
  'America/New_York': ['ET', 'EST', 'EDT', 'Eastern'],
  'America/Chicago': ['CT', 'CST', 'CDT', 'Central'],
  'America/Denver': ['MT', 'MST', 'MDT', 'Mountain'],
  'America/Los_Angeles': ['PT', 'PST', 'PDT', 'Pacific'],
  'Asia/Kolkata': ['IST'],
  'Australia/Sydney': ['AEST', 'AEDT'],
  'Pacific/Auckland': ['NZST', 'NZDT'],
};

const cityOf = (zone: string): string => zone.slice(zone.lastIndexOf('/') + 1).replaceAll('_', ' ');

const fold = (text: string): string => foldName(text.replaceAll('_', ' '));

const matches = (zone: string, words: readonly string[]) => words.map((word) => ({ zone, word, folded: fold(word) }));

/** The surest kind of word first. */
const WORDS = [
  Object.entries(USUAL).flatMap(([zone, words]) => matches(zone, words)),
  rawTimeZones.flatMap(({ name }) => matches(name, [name, cityOf(name)])),
  rawTimeZones.flatMap(({ name, group, mainCities }) => matches(name, [...mainCities, ...group, ...group.map(cityOf)])),
  rawTimeZones.flatMap(({ name, countryName, abbreviation }) => matches(name, [countryName, abbreviation])),
];

const onePerZone = (found: readonly ZoneMatch[]): ZoneMatch[] =>
  found.filter(({ zone }, index) => found.findIndex((other) => other.zone === zone) === index);

/** `UTC+2`, `GMT -3` or `+0530`. */
function offsetIn(typed: string): string | undefined {
  const text = typed.replace(/\s/g, '').replace(/[−–]/, '-');
  if (/^(utc|gmt)$/i.test(text)) return 'UTC';
  const [, sign, hours, minutes = 0] = /^(?:utc|gmt)?([+-])(1[0-4]|0?\d)(?::?(00|30|45))?$/i.exec(text) ?? [];
  return sign && FixedOffsetZone.instance(Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes))).name;
}

/** The zones that are called exactly this. */
export function zonesCalled(typed: string): ZoneMatch[] {
  const word = typed.trim();
  const offset = offsetIn(word);
  if (offset) return [{ zone: offset, word }];
  const wanted = fold(word);
  const found = WORDS.map((words) => words.filter(({ folded }) => folded === wanted)).find(({ length }) => length > 0);
  return onePerZone(found ?? [{ zone: word, word }]).filter(
    ({ zone }) => IANAZone.isValidZone(zone) && zone.includes('/'),
  );
}

/** Those, or else the zones with a word that begins so. */
export function zonesLike(typed: string): ZoneMatch[] {
  const exact = zonesCalled(typed);
  const wanted = fold(typed);
  return exact.length > 0 ? exact : onePerZone(WORDS.flat().filter(({ folded }) => folded.startsWith(wanted)));
}
