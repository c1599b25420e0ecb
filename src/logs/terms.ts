import { sha256 } from '../engine/random.ts';

/** Letters that Unicode does not take apart. */
const LOOKALIKES: Readonly<Record<string, string>> = { ς: 'σ', ł: 'l', ø: 'o', đ: 'd', æ: 'ae', œ: 'oe', ß: 'ss' };

/** Scripts that put no spaces between words, and emoji: each character is a term, and a word is a phrase of them. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{Extended_Pictographic}]/gu;

export const WORD = /[\p{L}\p{M}\p{N}\p{Extended_Pictographic}]+/gu;

/** Without letter case or accents. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[ςłøđæœß]/g, (letter) => LOOKALIKES[letter] ?? letter);

export const termsOf = (text: string): string[] => fold(text).replace(UNSPACED, ' $& ').match(WORD) ?? [];

/** Every term begins with its server's mark, so a search never reads another server's part of the index. */
export function vocabularyOf(guildId: string) {
  const mark = sha256(guildId).slice(0, 8);
  const indexed = (text: string): string =>
    termsOf(text)
      .map((term) => mark + term)
      .join(' ');

  return {
    indexed,

    /** Each word, or quoted phrase, must begin something in the entry. Nothing else that is typed is syntax. */
    query: (typed: string): string =>
      (typed.match(/["“][^"”]+["”]|\S+/g) ?? [])
        .map(indexed)
        .filter(Boolean)
        .map((phrase) => `"${phrase}"*`)
        .join(' '),
  };
}
