import { wordsToNumbers } from '@insomnia-dev/words-to-numbers';

/** Milliseconds of play since the game began. It stands still while the table is paused. */
export type GameTime = number;

/** Milliseconds. */
export type Duration = number;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** `stretch` multiplies every duration printed in a rule book; `wait` is how long a prompt waits for its answer. */
export const PACES = {
  live: { stretch: 1, wait: 5 * MINUTE },
  relaxed: { stretch: 3, wait: 15 * MINUTE },
  daily: { stretch: 144, wait: DAY },
} as const;

export type Pace = keyof typeof PACES;

export const isPace = (value: string): value is Pace => Object.hasOwn(PACES, value);

const UNITS = [
  { length: 7 * DAY, name: 'week', spelt: /^(w|wks?|weeks?)$/ },
  { length: DAY, name: 'day', spelt: /^(d|days?)$/ },
  { length: HOUR, name: 'hour', spelt: /^(h|hrs?|hours?)$/ },
  { length: MINUTE, name: 'minute', spelt: /^(m|mins?|minutes?)$/ },
  { length: SECOND, name: 'second', spelt: /^(s|secs?|seconds?)$/ },
] as const;

/** What is left to read once numbers are figures, in this order. */
const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/^(?:(?:for|about|around) )+|(?<=[a-z])[.!]/g, ''],
  [/(?<=\w)-(?=[a-z])/g, ' '],
  [/^(?:a )?(?:half|1\/2)(?: of)?(?: an?)? /, '0.5 '],
  [/^(?:a |1 )?quarter(?: of)?(?: an?)? /, '0.25 '],
  [/^3 quarters(?: of)?(?: an?)? /, '0.75 '],
  [/^(?:a )?couple(?: of)? /, '2 '],
  [/\ban? (?!half\b)/g, '1 '],
  [/(\d+)( ?[a-z]+)? and a half\b/, '$1.5$2'],
];

function inFigures(typed: string): string {
  // The library would take "second" for an ordinal.
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/\bsecond\b/g, 'sec');
  const figures = text.replace(/[a-z][a-z -]*[a-z]/g, (words) => String(wordsToNumbers(words)));
  return PHRASES.reduce((each, [phrase, meaning]) => each.replace(phrase, meaning), figures);
}

/** Reads `5s`, `1h30`, `2 days and 3 hours` or `half an hour`. A bare number has no unit, so it is not guessed at. */
export function parseDuration(typed: string): Duration | undefined {
  const text = inFigures(typed);
  const part = /(\d+(?:[.,]\d{1,2})?)\s*([a-z]*)(?:\s*,|\s+and\b)?\s*/y;
  let total = 0;
  let previous = -1;
  while (part.lastIndex < text.length) {
    const [, amount, word] = part.exec(text) ?? [];
    if (amount === undefined) return undefined;
    // In `1h30`, the bare number counts the next smaller unit.
    const index = word || previous < 0 ? UNITS.findIndex(({ spelt }) => spelt.test(word ?? '')) : previous + 1;
    const unit = UNITS[index];
    if (!unit || index <= previous) return undefined;
    total += Number(amount.replace(',', '.')) * unit.length;
    previous = index;
  }
  return total > 0 ? Math.round(total) : undefined;
}

/** "1 hour 30 minutes": the two largest units that are needed. */
export function formatDuration(duration: Duration): string {
  let left = Math.max(0, Math.round(duration / SECOND)) * SECOND;
  const parts = UNITS.slice(1).flatMap(({ length, name }) => {
    const amount = Math.floor(left / length);
    left -= amount * length;
    return amount === 0 ? [] : [`${amount} ${name}${amount === 1 ? '' : 's'}`];
  });
  return parts.slice(0, 2).join(' ') || '0 seconds';
}
