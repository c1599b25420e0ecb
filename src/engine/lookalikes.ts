import unhomoglyph from 'unhomoglyph';
import { foldName } from './names.ts';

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

const SHAPES = [shapeOf, shapeAsWritten];

/** They differ only in articles, spacing, marks and letters that look alike. */
export const looksLike = (a: string, b: string): boolean =>
  SHAPES.some((shape) => shape(a).join('') === shape(b).join(''));

/** They look alike, or one holds all the words of the other. */
export const passesFor = (a: string, b: string): boolean =>
  looksLike(a, b) || SHAPES.some((shape) => isWithin(shape(a), shape(b)) || isWithin(shape(b), shape(a)));
