import type { Problem } from './problem.ts';

/** What Excel's plain "CSV" is on Western Windows, on a Mac and on Russian Windows. No file says which it is in. */
const CODE_PAGES = ['windows-1252', 'macintosh', 'windows-1251'];

/** What text turns into in the wrong code page, and people do not write. */
const GARBLE = new RegExp(
  [
    /[^\p{ASCII}\p{Ll}\p{Lu}\u00A0–—‘’“”„…«»•·°£€§½×¿¡№]|[ÐÞðþƒµﬁﬂı]|â€/u,
    // A capital inside a word, or on its own.
    /[\p{Ll}\d][^\P{Lu}A-Z]|(?<!\p{L})[Á-ÇÉ-Ý](?!\p{L})/u,
    /\d[^\P{L}a-zA-Z]\d/u,
    /[À-ÖØ-öø-ÿ]{4}/u,
    /[a-zA-Z]\p{Script=Cyrillic}|\p{Script=Cyrillic}[a-zA-Z]/u,
    /\p{L}[„«•·°£€§½×¿¡№]\p{L}/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'u',
);

const RESAVE = 'Save it as XLSX, or as "CSV UTF-8".';

function decode(bytes: Uint8Array, encoding: string): string | undefined {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // Unless it is streaming, Node 20 reads windows-1252 as Latin-1, which has no dashes or curly quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

function unicodeForm(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // With no mark, UTF-16 shows in the zero half of each Latin letter.
  const start = bytes.subarray(0, 1000);
  const zeros = (half: number): number => start.filter((byte, index) => byte === 0 && index % 2 === half).length;
  if (zeros(1) > start.length / 8) return 'utf-16le';
  return zeros(0) > start.length / 8 ? 'utf-16be' : 'utf-8';
}

export function decodeText(bytes: Uint8Array): string | Problem {
  const unicode = decode(bytes, unicodeForm(bytes));
  if (unicode === undefined ? bytes.includes(0) : unicode.includes('\0\0')) {
    return { fault: `This is not a spreadsheet, or not in an encoding that can be read. ${RESAVE}` };
  }
  if (unicode !== undefined) return unicode;
  const readings = CODE_PAGES.flatMap((page) => decode(bytes, page) ?? []);
  const [likeliest = ''] = readings;
  const at = likeliest.search(GARBLE);
  return (
    readings.find((text) => !GARBLE.test(text)) ?? {
      found: likeliest.slice(Math.max(at - 10, 0), at + 15),
      fault: `The file is in an old encoding, and letters such as these cannot be read for certain. ${RESAVE}`,
    }
  );
}
