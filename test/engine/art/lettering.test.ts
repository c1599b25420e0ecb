import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { art } from '../../../src/engine/index.ts';
import { PngRenderer } from '../../../src/pictures/png-renderer.ts';
import { readPng } from '../../pictures/read-png.ts';

const renderer = new PngRenderer();
afterAll(() => renderer.close());

const rowsOf = (svg: string) =>
  [...svg.matchAll(/<text[^>]*>(.*?)<\/text>/g)].map(([, row]) =>
    row.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
  );

test.each([
  ['Пётр Щербаков', ['Пётр Щербаков']],
  ['Nguyễn Ελένη Łoś', ['Nguyễn Ελένη Łoś']],
  ['Zoe\u0308', ['Zoë']],
  ['𝓥𝓮𝓻𝓪', ['Vera']],
  ['🐉 Lev 👩‍🌾 田中', ['Lev']],
  ['a\n\tb\u0000\u202e\ud800', ['a b']],
  ['</text><a b="&amp;">', ['</text><a b="&amp;">']],
  ['Praskovya Konstantinovna Ovsyannikova', ['Praskovya Konstantinovna', 'Ovsyannikova']],
  ['The hero fights the dragon to a hard draw', ['The hero fights the', 'dragon to a hard draw']],
  ['W'.repeat(100), [`${'W'.repeat(20)}…`]],
  ['', []],
])('%j is lettered as %j', (text, rows) => {
  const lettered = art.letter(text, [0, 0], { face: 'plain', size: 32, width: 400, height: 70 });
  expect(rowsOf(lettered).filter(Boolean)).toEqual(rows);
});

test.each([
  ['Ольга', 'Ольга'],
  ['Lev 🐉', 'Lev 🐉'],
  ['田中', 'Villager 2'],
  ['🐉 - 🐉', 'Villager 2'],
  [undefined, 'Villager 2'],
])('someone called %j is labelled %j', (name, label) => {
  expect(art.nameOr(name, 'Villager 2')).toBe(label);
});

test('no text adds an element or an attribute', () => {
  const unit = fc.oneof(
    fc.constantFrom('<', '>', '&', '"', "'", '＜', ']]>', '<g>', ' '),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const lettered = art.letter(text, [0, 0], { size: 30, width: 300, height: 100 });
      expect(lettered).toMatch(
        /^<g [^<>]+>(<text y="[-\d.]+" font-family="Noto Sans" font-size="\d+" text-anchor="start">([^<>&"'\p{C}]|&#\d+;)*<\/text>)+<\/g>$/u,
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

const TEXTS = [
  'Lev',
  'Praskovya Konstantinovna Ovsyannikova',
  'Щукина-Жемчужникова Фёкла Мстиславовна',
  'W'.repeat(80),
  'ЖШЩЮФЫ '.repeat(30),
  'ßß@%ǄŒ'.repeat(9),
];

test.each(['capitals', 'plain', 'book'])('%s lettering is printed, and stays inside its room', async (face) => {
  const [left, width, height, pitch] = [100, 300, 80, 120];
  const lettered = TEXTS.map((text, at) =>
    art.letter(text, [left, (at + 1) * pitch], { face, size: 60, width, height }),
  );
  const sheet = readPng(await renderer.png(art.poster((TEXTS.length + 1) * pitch, 'paper', lettered)));

  TEXTS.forEach((text, at) => {
    const middle = (at + 1) * pitch;
    const inked = { inside: 0, outside: 0 };
    for (let y = middle - pitch / 2; y < middle + pitch / 2; y++) {
      for (let x = 20; x < 600; x++) {
        const isInside = x >= left - 2 && x <= left + width + 2 && Math.abs(y - middle) <= height / 2 + 4;
        if (sheet.colourAt(x, y) !== art.INKS.paper) inked[isInside ? 'inside' : 'outside']++;
      }
    }
    expect(inked.inside, text).toBeGreaterThan(500);
    expect(inked.outside, text).toBe(0);
  });
});

test.each([
  ['start', 0],
  ['middle', 0.5],
  ['end', 1],
])('lettering aligned at its %s is printed there', async (align, share) => {
  const [x, y] = [480, 60];
  const lettered = art.letter('H&H', [x, y], { size: 60, width: 400, align });
  const sheet = readPng(await renderer.png(art.poster(120, 'paper', lettered)));
  const inked = art.times(900, (at) => at + 30).filter((at) => sheet.colourAt(at, y) !== art.INKS.paper);
  const width = inked.at(-1) - inked[0];
  expect(width).toBeGreaterThan(100);
  expect(width).toBeLessThan(130);
  expect(Math.abs(inked[0] + width * share - x)).toBeLessThan(6);
});
