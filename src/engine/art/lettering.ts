import { GLYPH_WIDTHS } from './glyphs.ts';
import { element, INKS, type Ink, type Point } from './shapes.ts';

/** `squeeze` is the range of widths that the letters may be drawn at, as a share of their own. */
const FACES = {
  capitals: { family: 'Noto Sans', weight: 900, squeeze: [0.72, 0.9] },
  plain: { family: 'Noto Sans', weight: 900, squeeze: [0.76, 0.92] },
  book: { family: 'Alegreya', weight: 700, squeeze: [0.94, 1] },
} as const;

type Family = keyof typeof GLYPH_WIDTHS;

export interface Lettering {
  readonly size: number;
  /** The room that it has. Text shrinks and wraps to fit, and only then is cut short. */
  readonly width: number;
  /** One line by default. */
  readonly height?: number;
  readonly ink?: Ink;
  readonly face?: keyof typeof FACES;
  readonly align?: 'start' | 'middle' | 'end';
}

const LEADING = 1.08;
const CAPITAL_HEIGHT = 0.7;
const SMALLEST = 24;

const widths: Partial<Record<Family, Map<string, number>>> = {};

/** In ems. */
function widthsOf(family: Family): Map<string, number> {
  widths[family] ??= new Map(
    Object.entries(GLYPH_WIDTHS[family]).flatMap(([hundredths, glyphs]) =>
      [...glyphs].map((glyph) => [glyph, Number(hundredths) / 100] as const),
    ),
  );
  return widths[family];
}

/** What a font can print of a text: fancy letters become plain ones, and emoji and unknown scripts are left out. */
function printable(text: string, family: Family): string {
  const known = widthsOf(family);
  return [...text.normalize('NFKC').replace(/\s/g, ' ')]
    .filter((glyph) => known.has(glyph))
    .join('')
    .replace(/ +/g, ' ')
    .trim();
}

/** A name, or something to call its owner where not a letter of it can be printed. */
export const nameOr = (name: string | undefined, otherwise: string): string =>
  name && /[\p{L}\p{N}]/u.test(printable(name, 'Noto Sans')) ? name : otherwise;

type Measure = (text: string) => number;

function wrap(text: string, room: number, measure: Measure): string[] {
  const rows: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${rows.at(-1)} ${word}`;
    if (rows.length > 0 && measure(longer) <= room) rows[rows.length - 1] = longer;
    else rows.push(word);
  }
  return rows;
}

/** The same number of rows, as even as they can be, so that no word is left dangling. */
function balance(text: string, rows: number, measure: Measure): string[] {
  for (let room = measure(text) / rows; ; room += 0.25) {
    const even = wrap(text, room, measure);
    if (even.length <= rows) return even;
  }
}

function cut(row: string, room: number, measure: Measure): string {
  if (measure(row) <= room) return row;
  let kept = '';
  for (const glyph of row) {
    if (measure(`${kept}${glyph}…`) > room) break;
    kept += glyph;
  }
  return `${kept.trimEnd()}…`;
}

function fit(text: string, largest: number, width: number, height: number, measure: Measure) {
  for (let size = largest; ; size -= 2) {
    const room = width / size;
    const rows = wrap(text, room, measure);
    const most = Math.max(1, Math.floor(height / (size * LEADING)));
    const fits = rows.length <= most && rows.every((row) => measure(row) <= room);
    if (fits) return { size, rows: balance(text, rows.length, measure) };
    if (size - 2 >= SMALLEST) continue;
    const kept = [...rows.slice(0, most - 1), rows.slice(most - 1).join(' ')];
    return { size, rows: kept.filter(Boolean).map((row) => cut(row, room, measure)) };
  }
}

const escaped = (text: string): string => text.replace(/[<>&"']/g, (glyph) => `&#${glyph.charCodeAt(0)};`);

/** Any text, kept as text and inside its room. `x` is where it is aligned, and `y` is its middle. */
export function letter(text: string | number, [x, y]: Point, lettering: Lettering): string {
  const { width, height = 0, ink = 'black', face = 'capitals', align = 'start' } = lettering;
  const { family, weight, squeeze } = FACES[face];
  const [narrowest, widest] = squeeze;
  const known = widthsOf(family);
  const measure: Measure = (row) => [...row].reduce((ems, glyph) => ems + (known.get(glyph) ?? 0), 0);

  const cased = face === 'capitals' ? String(text).normalize('NFKC').toUpperCase() : String(text);
  const { size, rows } = fit(printable(cased, family), lettering.size, width / narrowest, height, measure);
  const scale = Math.min(widest, width / (size * Math.max(...rows.map(measure))));
  const firstBaseline = (size * (CAPITAL_HEIGHT - (rows.length - 1) * LEADING)) / 2;
  const transform = `translate(${x.toFixed(1)} ${y.toFixed(1)})scale(${scale.toFixed(3)} 1)`;
  // The renderer finds a row by these attributes, in this order.
  const set = { 'font-family': family, 'font-size': size, 'text-anchor': align };
  return element(
    'g',
    { transform, fill: INKS[ink], 'font-weight': weight },
    rows.map((row, index) => element('text', { y: firstBaseline + index * size * LEADING, ...set }, escaped(row))),
  );
}
