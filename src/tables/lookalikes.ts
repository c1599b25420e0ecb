import unhomoglyph from 'unhomoglyph';
import { foldName } from '../engine/names.ts';

// Whether a reader would take one name for another.

const ARTICLES = ['the', 'a', 'an'];

/** "Darya's" is one word, so that her mother is someone else. A name with no letters is one word too. */
function wordsOf(name: string): string[] {
  const all = name.replaceAll("'", '').match(/[\p{L}\p{N}]+/gu) ?? [];
  const words = all.filter((word) => !ARTICLES.includes(word));
  return words.length > 0 ? words : [name];
}

const isWithin = (some: string[], all: string[]): boolean => some.every((word) => all.includes(word));

/** Every word of it is one of the name's: "chairman", for "The Chairman". */
export const isShortFor = (typed: string, name: string): boolean =>
  isWithin(wordsOf(foldName(typed)), wordsOf(foldName(name)));

/** A capital I looks like an l, and case is folded. */
const shapeOf = (name: string): string[] =>
  wordsOf(foldName(name)).map((word) => foldName(unhomoglyph(word)).replaceAll('i', 'l'));

/** Some letters look alike only as capitals, such as a Cyrillic В and a B. */
const shapeAsWritten = (name: string): string[] => shapeOf(unhomoglyph(name.normalize('NFKD')));

/** One holds all the words of the other, or they differ only in spacing, marks and letters that look alike. */
export const passesFor = (a: string, b: string): boolean =>
  [shapeOf, shapeAsWritten].some((shape) => {
    const [first, second] = [shape(a), shape(b)];
    return first.join('') === second.join('') || isWithin(first, second) || isWithin(second, first);
  });
