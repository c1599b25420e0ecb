/** One syllable that would double its last letter before an ending: "hating" is not from "hat". */
const WOULD_DOUBLE = /^[^aeiou]*[aeiou][^aeiouwxy]$/;

/** What may be left of a verb without its "ing" or "ed". */
function verbsOf(word: string): string[] {
  const stem = /^(\p{L}{3,})(?:ing|ed)$/u.exec(word)?.[1];
  if (!stem || !/[aeiouy]/.test(stem)) return [];
  return WOULD_DOUBLE.test(stem) ? [`${stem}e`] : [`${stem}e`, stem, stem.replace(/([^aeiou])\1$/, '$1')];
}

/** The English words that this may be a form of, itself included. */
const basesOf = (word: string): string[] => [
  word,
  word.replace(/(?<=\p{L}{2}[^s])s$/u, ''),
  word.replace(/(?<=ss|zz|x|[cs]h|\p{L}{3}o)es$/u, ''),
  word.replace(/(?<=\p{L}{2})ie[sd]$/u, 'y'),
  ...verbsOf(word),
];

/** "Rhymes" and "rhyming" are one word, and so are "clap" and "clapping". "Hate" and "hats" are two. */
export const isSameWord = (a: string, b: string): boolean => basesOf(a).some((base) => basesOf(b).includes(base));
