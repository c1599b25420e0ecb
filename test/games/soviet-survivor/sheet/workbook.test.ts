import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { rangeFor } from '../../../../src/games/soviet-survivor/rules/episode.ts';
import { templateFiles } from '../../../../src/games/soviet-survivor/sheet/template.ts';
import { toFiles } from '../../../../src/games/soviet-survivor/sheet/workbook.ts';
import { DEFAULT_SHEET } from '../../../../src/games/soviet-survivor/text/default-sheet.ts';
import { EPISODES, read } from './sheets.ts';

const FORMULAS = ['=1+1', '+7 pips', '- hid in a barn', '@everyone', '\t=1+1', '=HYPERLINK("a","b")'];

test('a line that looks like a formula stays text, and a number stays a number', async () => {
  const rows = [['line', 'pips'], ...FORMULAS.map((line) => [line, -2])];
  const [xlsx, csv] = await toFiles('class', rows);
  expect([xlsx.name, csv.name]).toEqual(['class.xlsx', 'class.csv']);
  expect(await readSheet(Buffer.from(xlsx.bytes), { trim: false })).toEqual(rows);
  expect(strFromU8(unzipSync(xlsx.bytes)['xl/worksheets/sheet1.xml'])).not.toContain('<f>');
  expect(parse(Buffer.from(csv.bytes), { bom: true, from: 2 })).toEqual(FORMULAS.map((line) => [`'${line}`, '-2']));
});

test('markup, emoji and line breaks are written as they were typed', async () => {
  const rows = [['line'], ['<b>Ваня</b> & "Co", 🐻;\nthe end'], ['_x0041_']];
  const [xlsx, csv] = await toFiles('class', rows);
  expect(await readSheet(Buffer.from(xlsx.bytes))).toEqual(rows);
  expect(parse(Buffer.from(csv.bytes), { bom: true })).toEqual(rows);
});

test.each([
  ['the default sheet', DEFAULT_SHEET],
  ['awkward prose', EPISODES],
])('the template of %s is read back the same', async (_, episodes) => {
  const files = await templateFiles(episodes);
  expect(await Promise.all(files.map(({ bytes, name }) => read(bytes, name)))).toStrictEqual([episodes, episodes]);
});

test.each([
  ['peasant', 21.5],
  ['kulak', 12.0],
  ['worker', 23.5],
  ['cossack', 15.1],
  ['soldier', 22.8],
  ['officer', 17.4],
])('by the default odds alone, the %s lives to the end %d times in 100', (rank, percent) => {
  const chance = ({ low, high }) => (low > high ? 0 : (6 - Math.abs(7 - low)) / 36 + chance({ low: low + 1, high }));
  const survival = DEFAULT_SHEET.reduce((so, episode) => so * chance(rangeFor(episode, rank)), 100);
  expect(survival).toBeCloseTo(percent, 1);
});
