import type { APIApplicationCommandOptionChoice } from 'discord.js';
import { MENU_SIZE } from '../../engine/args.ts';
import { compact, howMany } from '../../engine/index.ts';
import { distinctLabels, foldName } from '../../engine/names.ts';
import { clip } from '../render/markup.ts';

// What an option's autocomplete offers, and which of those things is meant by whatever is then sent for it.

/** One thing that an option may name. */
export interface Suggestion {
  readonly name: string;
  readonly value: string;
  readonly hint?: string;
  readonly aliases?: readonly string[];
  /** The players that it stands for or names. Their own name or a mention finds it too. */
  readonly people?: readonly { readonly name: string; readonly userId: string | null }[];
  /** One that is barred is not offered, but can still be named, so that its refusal gives the rule. */
  isBarred?(): boolean;
}

/** For an option that takes several of its items. */
export interface ListSuggestions {
  readonly items: readonly Suggestion[];
  /** Words that are not all items are an answer too. */
  readonly takesText?: boolean;
  /** Whole answers, to offer before anything is typed. */
  examples(): string[][];
  isLegal(values: readonly string[]): boolean;
}

export type Suggestions = readonly Suggestion[] | ListSuggestions;

/** Something that was typed, and all that it may mean. */
export interface Reading {
  readonly typed: string;
  readonly meanings: readonly Item[];
}

interface Item extends Suggestion {
  /** Its name and hint as they are offered, unlike any other's. A phone may send this in place of the value. */
  readonly shown: string;
  readonly folded: { readonly name: string; readonly people: readonly string[] };
}

const LONGEST = 100;
const ROOM_FOR_NUMBER = ' (99)'.length;
const BEFORE_HINT = ' · ';

/** Between the items of a list, surest first. "Except" is kept, since a list may have it as an item. */
const SEPARATORS = [/[,+;]/, /(?:^|\s)(?:and|&|(except|but)(?: for)?)\s/i, /(?:^|\s+)the\s+/i];

/** No name that is typed in a list has more words. */
const LONGEST_RUN = 6;

const fold = (text: string): string => foldName(text).replace(/^@/, '');

const isOffered = (item: Suggestion): boolean => !item.isBarred?.();

/** In one piece, or as the beginnings of its words in any order. A word that is typed twice must be there twice. */
function holds(text: string, typed: string): boolean {
  const words = typed.split(' ');
  return text.includes(typed) || words.every((word) => ` ${text}`.split(` ${word}`).length > howMany(words, word));
}

const distinct = <T extends { value: string }>(all: readonly T[]): T[] => [
  ...new Map(all.map((each) => [each.value, each])).values(),
];

function itemsOf(suggestions: Suggestions): Item[] {
  const all = distinct('items' in suggestions ? suggestions.items : suggestions);
  const labelOf = ({ name, hint }: Suggestion): string =>
    clip(hint && !('items' in suggestions) ? name + BEFORE_HINT + hint : name, LONGEST - ROOM_FOR_NUMBER);
  const shown = distinctLabels(all.map((each) => ({ label: labelOf(each), value: each.value })));
  return all.map((each, index) => ({
    ...each,
    shown: shown[index] ?? '',
    folded: { name: fold(each.name), people: (each.people ?? []).map(({ name }) => fold(name)) },
  }));
}

/** The surest way of matching that finds anything decides. */
function read(text: string, items: readonly Item[], extent: 'whole' | 'part' = 'part'): Reading {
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
  ];
  const way = ways.find((matches) => items.some(matches));
  const found = way ? items.filter(way) : [];
  const offered = found.length > 1 ? found.filter(isOffered) : [];
  return { typed, meanings: offered.length > 0 ? offered : found };
}

/** Items with only spaces between them. Each takes as many words as still name it, as "own d6" does in "own d6 d4". */
function readRuns(typed: string, items: readonly Item[]): Reading[] {
  const words = typed.split(/\s+/);
  const readings: Reading[] = [];
  while (words.length > 0) {
    const runOf = (length: number): Reading => read(words.slice(0, length).join(' '), items);
    let length = 1;
    while (length < Math.min(words.length, LONGEST_RUN) && runOf(length + 1).meanings.length > 0) length++;
    readings.push(runOf(length));
    words.splice(0, length);
  }
  return readings;
}

/** Values are sent alone, or in brackets at the end of a name. */
function readAll(typed: string, items: readonly Item[], isList: boolean): Reading[] {
  const values = /(?:^|\[)([^[\]\s]+)\]?$/.exec(typed)?.[1]?.split(',') ?? [];
  const isValues = values.length > 0 && values.every((value) => items.some((item) => item.value === value));
  if (isValues && (isList || values.length === 1)) return values.map((value) => read(value, items));
  const whole = read(typed, items, isList ? 'whole' : 'part');
  if (!isList || whole.meanings.length > 0) return [whole];
  // Names may hold spaces, so a part is split further only if it names nothing whole.
  const splitAt = (parts: Reading[], separator: RegExp): Reading[] =>
    parts.flatMap((part) =>
      part.meanings.length > 0 ? part : compact(part.typed.split(separator)).map((each) => read(each, items)),
    );
  return SEPARATORS.reduce(splitAt, [whole])
    .flatMap((part) => (part.meanings.length > 0 ? part : readRuns(part.typed, items)))
    .filter((part) => part.typed !== '');
}

/** One reading, or for a list one for each item. */
export function readingsOf(typed: string, suggestions: Suggestions): Reading[] {
  const isList = 'items' in suggestions;
  const readings = readAll(typed, itemsOf(suggestions), isList);
  const isText = isList && suggestions.takesText && readings.some(({ meanings }) => meanings.length === 0);
  return isText ? [{ typed, meanings: [] }] : readings;
}

/** The option's value. Whatever means no one thing stays as it was typed. */
export const valueOfReadings = (readings: readonly Reading[]): string =>
  readings.map(({ typed, meanings: [only, another] }) => (only && !another ? only.value : typed)).join(',');

/** What has been typed so far, and that with one more item. */
function listsFor(typed: string, items: readonly Item[], { examples, isLegal }: ListSuggestions) {
  const readings = readAll(typed, items, true);
  const last = readings.at(-1);
  const isFinished = !last || last.meanings.length === 1;
  const begun = (isFinished ? readings : readings.slice(0, -1)).map((each) => valueOfReadings([each]));
  const longer = (isFinished ? items.filter(isOffered) : last.meanings).map(({ value }) => [...begun, value]);
  const nameOf = (value: string): string => items.find((item) => item.value === value)?.shown ?? value;
  return [...(last ? [] : examples()), ...(isFinished ? [begun] : []), ...longer]
    .filter((values) => values.length > 0 && isLegal(values))
    .map((values) => ({ shown: values.map(nameOf).join(', '), value: values.join(',') }));
}

/** As many as Discord shows. A name that would be read as anything else ends with its value. */
export function choicesFor(typed: string, suggestions: Suggestions): APIApplicationCommandOptionChoice[] {
  const items = itemsOf(suggestions);
  const isList = 'items' in suggestions;
  const { meanings } = read(typed, items);
  const isWanted = (item: Item): boolean =>
    meanings.includes(item) || [fold(item.shown), ...item.folded.people].some((text) => holds(text, fold(typed)));
  const found = isList ? listsFor(typed, items, suggestions) : items.filter(isWanted).filter(isOffered);
  return distinct(found)
    .filter(({ value }) => value.length <= LONGEST)
    .slice(0, MENU_SIZE)
    .map(({ shown, value }) => {
      if (shown.length <= LONGEST && valueOfReadings(readAll(shown, items, isList)) === value)
        return { name: shown, value };
      const room = LONGEST - ` [${value}]`.length;
      return { name: room > 1 ? `${clip(shown, room)} [${value}]` : value, value };
    });
}

/** What has been typed comes first, so that Enter does not swap a player's own words for a suggestion. */
export const wordChoices = (typed: string, usual: readonly string[]): APIApplicationCommandOptionChoice[] =>
  [...new Set([typed.trim(), ...usual])]
    .filter((words) => words !== '' && words.length <= LONGEST && holds(fold(words), fold(typed)))
    .slice(0, MENU_SIZE)
    .map((words) => ({ name: words, value: words }));
