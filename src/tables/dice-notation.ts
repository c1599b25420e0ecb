import { tidy } from '../engine/value.ts';

/** Dice notation as rpg-dice-roller reads it, and the words that were typed around it. */
export interface TypedRoll {
  readonly notation: string;
  readonly label: string;
}

/** After a # or //, or in square brackets. */
const MARKED_LABEL = /(?:#|\/\/)(.*)|\[(.*?)\]/g;

/** Other bots' commands, which fingers still type. */
const COMMAND = /^[/!.]?r(?:oll)? /i;

const NOTATION_WORD = /^(?:[\d.+\-−–*×x/()!<>=]|d[%fhl]?|k[hl]?|ro?|f)+$/i;

/** An unmarked label that reads as part of the roll would be left out of it without a word. */
const MEANT_AS_NOTATION = /^[+\-−–*×/]|\b\d*d(?:\d|f\b)|^(?:keep|drop|(?:with )?(?:dis|adv|(?:dis)?advantage))\b/i;

/** Other bots' ways to repeat a roll, which would multiply one here: `3x d20` and `d20 x3`. */
const REPEATED = /^\d+ ?[x×] ?[\d( ]*d|\S [x×]\d/;

/** Other bots' modifiers, such as `t4` to count successes, and repeats in words. Neither is a label. */
const UNKNOWN_MODIFIER =
  /^(?:(?:[bet]|i[er]|c[fs]|r[ar]|km|m[ai]|min|max)[<>=]*\d+|i?e)(?:\s|$|[-+a-z]+\d)|\b(?:twice|thrice|\w+ times)$/i;

/** Without its space it would mean something else: `2d6 3`, or `d20 d6`, which would drop six dice. */
const TWO_ROLLS = /\d \d|d ?(?:\d+|[%f]) d ?\d/;

/** Other bots' spellings, and the library's. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/ /g, ''],
  [/[−–]/g, '-'],
  [/[×x]/g, '*'],
  [/d%/g, 'd100'],
  [/df/g, 'dF'],
  [/(?<![\d.])0+(?=\d)/g, ''],
  [/(?<=^|[-+*/(])d/g, '1d'],
  [/^\+/, ''],
  [/^-(?=\d+d|\()/, '0-'],
  [/(?<=k[hl]?|d[hl])(?![hl\d])/g, '1'],
  [/(?<=!|ro?)(?=\d)/g, '='],
];

/** Undefined where the roll cannot be told from its label. Whether the notation is sound is for the library to say. */
export function splitRoll(typed: string): TypedRoll | undefined {
  const text = tidy(typed, 'one').replace(COMMAND, '');
  const marked = [...text.matchAll(MARKED_LABEL)].map(([, comment, bracketed]) => comment ?? bracketed);
  const words = text
    .replace(MARKED_LABEL, ' ')
    .replace(/[,:]\s/g, ' ')
    .split(' ')
    .filter(Boolean);
  const start = words.findIndex((word) => NOTATION_WORD.test(word));
  if (start < 0) return undefined;
  const after = words.findIndex((word, index) => index > start && !NOTATION_WORD.test(word));
  const written = words
    .splice(start, (after < 0 ? words.length : after) - start)
    .join(' ')
    .toLowerCase();
  const unmarked = [words.slice(0, start), words.slice(start)].map((each) => each.join(' '));
  if (unmarked.some((each) => MEANT_AS_NOTATION.test(each) || UNKNOWN_MODIFIER.test(each))) return undefined;
  if (TWO_ROLLS.test(written) || REPEATED.test(written)) return undefined;
  const notation = SPELLINGS.reduce((each, [theirs, ours]) => each.replace(theirs, ours), written);
  return notation.includes('**') ? undefined : { notation, label: tidy([...unmarked, ...marked].join(' '), 'one') };
}

/** "2d6 × 2 − 1", for notation or one of its operators. */
export const spaced = (notation: string): string =>
  notation.replace(/[-+*/]/g, (sign) => ` ${{ '-': '−', '*': '×' }[sign] ?? sign} `);
