import { compact } from './helpers/lists.ts';
import { howMany } from './helpers/tallies.ts';
import { isSameWord } from './inflection.ts';
import { distinctLabels, foldName } from './names.ts';

// Which of the things on offer is meant by what a person has typed.

/** One thing that may be named. */
export interface Named {
  readonly name: string;
  readonly value: string;
  readonly aliases?: readonly string[];
  /** The players that it stands for or names. Their own name or a mention finds it too. */
  readonly people?: readonly { readonly name: string; readonly userId: string | null }[];
  /** One that is barred is not offered, but can still be named, so that its refusal gives the rule. */
  isBarred?(): boolean;
}

export interface Item extends Named {
  /** As it is offered, unlike any other. A phone may send this in place of the value. */
  readonly shown: string;
  readonly folded: { readonly name: string; readonly people: readonly string[] };
}

/** Something that was typed, and all that it may mean. */
export interface Reading {
  readonly typed: string;
  readonly meanings: readonly Item[];
}

export const BEFORE_HINT = ' · ';

/** Between the items of a list, surest first. "Except" is kept, since a list may have it as an item. */
const SEPARATORS = [/[,+;]/, /(?:^|\s)(?:and|&|(except|but)(?: for)?)\s/i, /(?:^|\s+)the\s+/i];

/** No name that is typed in a list has more words. */
const LONGEST_RUN = 6;

/** Among other words, "a" or "an" is not short for Anna. */
const SMALL_WORD = /^(?:\p{L}{1,2}|any|one|the)$/iu;

export const fold = (text: string): string => foldName(text).replace(/^@/, '');

export const isOffered = (item: Named): boolean => !item.isBarred?.();

/** Marks where numbers begin and end, so that "2" is in neither "12" nor "d2", and "d1" is not in "d12". */
const withWholeNumbers = (text: string): string => text.replace(/\d+/g, '$&\t').replace(/(?<![\p{L}\d])\d/gu, '\n$&');

/** In one piece, or as the beginnings of its words in any order. A word that is typed twice must be there twice. */
export function holds(text: string, typed: string, state: 'sent' | 'still-typing' = 'sent'): boolean {
  const held = withWholeNumbers(text);
  const wanted = state === 'sent' ? withWholeNumbers(typed) : withWholeNumbers(typed).trimEnd();
  const words = wanted.split(' ');
  return held.includes(wanted) || words.every((word) => ` ${held}`.split(` ${word}`).length > howMany(words, word));
}

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

function holdsWords(text: string, typed: string, isSame = (a: string, b: string) => a === b): boolean {
  const [held, wanted] = [wordsIn(text), wordsIn(typed)];
  const times = (words: string[], word: string): number => words.filter((each) => isSame(each, word)).length;
  return wanted.length > 0 && wanted.every((word) => times(held, word) >= times(wanted, word));
}

export const distinct = <T extends { value: string }>(all: readonly T[]): T[] => [
  ...new Map(all.map((each) => [each.value, each])).values(),
];

export function itemsOf<T extends Named>(named: readonly T[], labelOf = ({ name }: T): string => name): Item[] {
  const all = distinct(named);
  const shown = distinctLabels(all.map((each) => ({ label: labelOf(each), value: each.value })));
  return all.map((each, index) => ({
    shown: shown[index] ?? '',
    folded: { name: fold(each.name), people: (each.people ?? []).map(({ name }) => fold(name)) },
    ...each,
  }));
}

/** What else a name may mean: one thing's own name can be another's player's. */
function namesakesOf(found: readonly Item[], wanted: string, items: readonly Item[]): Item[] {
  const byName = ({ folded, aliases = [] }: Item): boolean =>
    holdsWords(folded.name, wanted) || aliases.includes(wanted);
  const byPlayer = ({ folded }: Item): boolean => folded.people.some((name) => holdsWords(name, wanted));
  if (found.some(byName) === found.some(byPlayer)) return [];
  return items.filter(found.some(byName) ? byPlayer : byName);
}

/** The surest way of matching that finds anything decides. */
export function read(text: string, items: readonly Item[], extent: 'whole' | 'part' = 'part'): Reading {
  const typed = text.trim();
  const wanted = fold(typed);
  const userId = /^(?:<@!?)?(\d{17,20})>?$/.exec(typed)?.[1];
  // A die that is not on offer must not be taken for another whose name holds that digit.
  const isValue = /^[\d ]*$/.test(wanted) && (wanted === '' || items.some(({ value }) => /^\d+$/.test(value)));
  const ways: ((item: Item) => boolean)[] = [
    ({ value }) => value === typed,
    ({ shown }) => shown === typed,
    ({ folded, value }) => folded.name === wanted || value.toLowerCase() === wanted,
    ({ shown }) => fold(shown) === wanted,
    ({ folded }) => wanted.startsWith(folded.name + BEFORE_HINT),
    ({ folded, people = [] }) => folded.people.includes(wanted) || people.some((each) => each.userId === userId),
    ({ aliases = [] }) => aliases.includes(wanted),
    ({ folded }) => extent === 'part' && !isValue && [folded.name, ...folded.people].some((it) => holds(it, wanted)),
    ({ folded }) => extent === 'part' && !isValue && holdsWords(folded.name, wanted, isSameWord),
  ];
  const way = ways.find((matches) => items.some(matches));
  const found = way ? items.filter(way) : [];
  const namesakes = way === ways[0] ? [] : namesakesOf(found, wanted, items);
  if (namesakes.length > 0) return { typed, meanings: [...found, ...namesakes] };
  const offered = found.length > 1 ? found.filter(isOffered) : [];
  return { typed, meanings: offered.length > 0 ? offered : found };
}

/** Items with only spaces between them. Each takes as many words as still name it, as "own d6" does in "own d6 d4". */
function readRuns(typed: string, items: readonly Item[]): Reading[] {
  const words = typed.split(/\s+/);
  const readings: Reading[] = [];
  while (words.length > 0) {
    const runOf = (length: number): Reading => {
      const run = words.slice(0, length).join(' ');
      return read(run, items, SMALL_WORD.test(run) ? 'whole' : 'part');
    };
    let length = 1;
    while (length < Math.min(words.length, LONGEST_RUN) && runOf(length + 1).meanings.length > 0) length++;
    readings.push(runOf(length));
    words.splice(0, length);
  }
  return readings;
}

/** Values are sent alone, or in brackets at the end of a name. */
function readValues(typed: string, items: readonly Item[]): Reading[] | undefined {
  const values = /(?:^|\[)([^[\]\s]+)\]?$/.exec(typed)?.[1]?.split(',');
  const isValue = (value: string): boolean => items.some((item) => item.value === value);
  return values?.every(isValue) ? values.map((value) => read(value, items)) : undefined;
}

export function readOne(typed: string, items: readonly Item[]): Reading {
  const [only, another] = readValues(typed, items) ?? [];
  return only && !another ? only : read(typed, items);
}

/** A reading for each of the things that it lists. */
export function readList(shorthand: string, items: readonly Item[], expand?: (typed: string) => string): Reading[] {
  const typed = expand?.(shorthand) ?? shorthand;
  // Names may hold spaces, so a part is split further only if it names nothing whole.
  const splitAt = (parts: Reading[], separator: RegExp): Reading[] =>
    parts.flatMap((part) =>
      part.meanings.length > 0 ? part : compact(part.typed.split(separator)).map((each) => read(each, items)),
    );
  const values = readValues(typed, items);
  if (values) return values;
  const whole = read(typed, items, 'whole');
  if (whole.meanings.length > 0) return [whole];
  return SEPARATORS.reduce(splitAt, [whole])
    .flatMap((part) => (part.meanings.length > 0 ? part : readRuns(part.typed, items)))
    .filter((part) => part.typed !== '');
}

/** Whatever means no one thing stays as it was typed. */
export const valueOfReading = ({ typed, meanings: [only, another] }: Reading): string =>
  only && !another ? only.value : typed;
