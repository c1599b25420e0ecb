import type { APIApplicationCommandOptionChoice } from 'discord.js';
import { MENU_SIZE } from '../../engine/args.ts';
import {
  BEFORE_HINT,
  distinct,
  fold,
  holds,
  type Item,
  isOffered,
  itemsOf,
  type Named,
  type Reading,
  read,
  readList,
  readOne,
  valueOfReading,
} from '../../engine/reading.ts';
import { clip } from '../render/markup.ts';

// What an option's autocomplete offers, and which of those things is meant by whatever is then sent for it.

/** One thing that an option may name. */
export interface Suggestion extends Named {
  readonly hint?: string;
}

/** For an option that takes several of its items. */
export interface ListSuggestions {
  readonly items: readonly Suggestion[];
  /** Words that are not all items are an answer too. */
  readonly takesText?: boolean;
  expand?(typed: string): string;
  /** Whole answers, to offer before anything is typed. */
  examples(): string[][];
  isLegal(values: readonly string[]): boolean;
}

export type Suggestions = readonly Suggestion[] | ListSuggestions;

const LONGEST = 100;
const ROOM_FOR_NUMBER = ' (99)'.length;

function itemsIn(suggestions: Suggestions): Item[] {
  const fitted = (label: string): string => clip(label, LONGEST - ROOM_FOR_NUMBER);
  return 'items' in suggestions
    ? itemsOf(suggestions.items, ({ name }) => fitted(name))
    : itemsOf(suggestions, ({ name, hint }) => fitted(hint ? name + BEFORE_HINT + hint : name));
}

const readAll = (typed: string, items: readonly Item[], suggestions: Suggestions): Reading[] =>
  'items' in suggestions ? readList(typed, items, suggestions.expand) : [readOne(typed, items)];

/** One reading, or for a list one for each item. */
export function readingsOf(typed: string, suggestions: Suggestions): Reading[] {
  const readings = readAll(typed, itemsIn(suggestions), suggestions);
  const isText =
    'items' in suggestions && suggestions.takesText && readings.some(({ meanings }) => meanings.length === 0);
  return isText ? [{ typed, meanings: [] }] : readings;
}

/** The option's value. */
export const valueOfReadings = (readings: readonly Reading[]): string => readings.map(valueOfReading).join(',');

function itemsFor(typed: string, items: readonly Item[]): Item[] {
  const { meanings } = read(typed, items);
  const isWanted = (item: Item): boolean =>
    meanings.includes(item) ||
    [fold(item.shown), ...item.folded.people].some((text) => holds(text, fold(typed), 'still-typing'));
  return items.filter(isWanted).filter(isOffered);
}

/** What has been typed so far, and that with one more item. */
function listsFor(typed: string, items: readonly Item[], { expand, examples, isLegal }: ListSuggestions) {
  const readings = readList(typed, items, expand);
  const last = readings.at(-1);
  const isFinished = !last || last.meanings.length === 1;
  const begun = (isFinished ? readings : readings.slice(0, -1)).map(valueOfReading);
  const endingsOf = (word: Reading) => (word.meanings.length > 0 ? word.meanings : itemsFor(word.typed, items));
  const longer = (isFinished ? items.filter(isOffered) : endingsOf(last)).map(({ value }) => [...begun, value]);
  const nameOf = (value: string): string => items.find((item) => item.value === value)?.shown ?? value;
  return [...(last ? [] : examples()), ...(isFinished ? [begun] : []), ...longer]
    .filter((values) => values.length > 0 && isLegal(values))
    .map((values) => ({ shown: values.map(nameOf).join(', '), value: values.join(',') }));
}

/** As many as Discord shows. A name that would be read as anything else ends with its value. */
export function choicesFor(typed: string, suggestions: Suggestions): APIApplicationCommandOptionChoice[] {
  const items = itemsIn(suggestions);
  const found = 'items' in suggestions ? listsFor(typed, items, suggestions) : itemsFor(typed, items);
  return distinct(found)
    .filter(({ value }) => value.length <= LONGEST)
    .slice(0, MENU_SIZE)
    .map(({ shown, value }) => {
      if (shown.length <= LONGEST && valueOfReadings(readAll(shown, items, suggestions)) === value)
        return { name: shown, value };
      const room = LONGEST - ` [${value}]`.length;
      return { name: room > 1 ? `${clip(shown, room)} [${value}]` : value, value };
    });
}

/** What has been typed comes first, so that Enter does not swap a player's own words for a suggestion. */
export const wordChoices = (typed: string, usual: readonly string[]): APIApplicationCommandOptionChoice[] =>
  [...new Set([typed.trim(), ...usual])]
    .filter((words) => words !== '' && words.length <= LONGEST && holds(fold(words), fold(typed), 'still-typing'))
    .slice(0, MENU_SIZE)
    .map((words) => ({ name: words, value: words }));
