const LANGUAGES =
  'en en-GB de de-AT fr es pt it nl sv da nb fi pl cs sk hr sl hu ro tr el ru uk bg et lv lt ca id'.split(' ');

const MS_IN_31_DAYS = 31 * 86_400_000;

const fold = (word: string): string =>
  word
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}.]/gu, '');

type Named = readonly [name: string, month: number];

function namesIn(language: string, month: 'short' | 'long'): Named[] {
  const format = new Intl.DateTimeFormat(language, { day: 'numeric', month, timeZone: 'UTC' });
  return Array.from({ length: 12 }, (_, index) => {
    const part = format.formatToParts(index * MS_IN_31_DAYS).find(({ type }) => type === 'month');
    return [fold(part?.value ?? ''), index + 1];
  });
}

let names: readonly Named[] | undefined;

/** The months that a word may name. "lis" is November in Polish and October in Croatian. */
export function monthsNamed(word: string): number[] {
  names ??= [
    ...LANGUAGES.flatMap((language) => [...namesIn(language, 'short'), ...namesIn(language, 'long')]),
    // German Excel's own abbreviation.
    ['mrz', 3],
  ];
  const folded = fold(word);
  const exact = names.filter(([name]) => name === folded);
  const found = exact.length > 0 || folded.length < 3 ? exact : names.filter(([name]) => name.startsWith(folded));
  return [...new Set(found.map(([, month]) => month))];
}
