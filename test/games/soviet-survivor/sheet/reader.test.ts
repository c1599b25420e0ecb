import { describe, expect, test } from 'vitest';
import { userText } from '../../../../src/engine/index.ts';
import { plain } from '../../../../src/engine/text.ts';
import { unseal } from '../../../../src/engine/user-text.ts';
import { readSheet } from '../../../../src/games/soviet-survivor/sheet/reader.ts';
import { HEADER, PURGES, ROW, read } from './sheets.ts';

const SHEET = `${HEADER}\n${ROW}\n`;
const withSynopsis = (synopsis) => SHEET.replace(/,,\n$/, `,${synopsis},\n`);
const reversed = (line) => line.split(',').reverse().join(',');
const naming = (...causes) => causes.map((cause) => expect.stringContaining(cause));

describe('the same sheet', () => {
  test.each([
    ['semicolons', SHEET.replaceAll(',', ';')],
    ['tabs', SHEET.replaceAll(',', '\t')],
    ['bars', SHEET.replaceAll(',', ' | ')],
    ['a sep= line', `sep=;\r\n${SHEET.replaceAll(',', ';')}`],
    ['old Mac line ends', SHEET.replaceAll('\n', '\r')],
    ['mixed line ends', `${HEADER}\r\n\n${ROW}\r`],
    ['a title and empty rows', `History 12; term 2\n\n,,,\n${HEADER}\n,,,\n${ROW}\n${',,,\n'.repeat(9000)}`],
    ['a repeated header', `${SHEET}${HEADER}`],
    ['a code fence', `\`\`\`csv\n${SHEET}\`\`\`\n`],
    ['reversed columns', `${reversed(HEADER)}\n${reversed(ROW)}`],
    ['numbered rows and notes', `,${HEADER},My notes\n1,${ROW},Bring the map`],
    ['no trailing cells', SHEET.replace(',,\n', '')],
    ['padding around quotes', SHEET.replace('Purges,', ' "Purges" , ')],
    ['invisible characters', SHEET.replace('Purges', '\u200B\x1b[32mPur\0ges\u00A0')],
    ['extras as prose', SHEET.replace('powers party-rations', '"Party Rations, and Power"')],
    [
      'longer headings',
      `Event Name,YEAR,Peasants,Kulaks' odds,Factory Workers,Cossacks (2d6),Soldiers,Military_Officers,N.K.V.D.,Gulag prisoners,Extra,Synopses,Discussion Questions\n${ROW}`,
    ],
    ['UTF-16', Buffer.from(`\uFEFF${SHEET}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${SHEET}`, 'utf16le').swap16()],
    ['a UTF-8 mark', `\uFEFF${SHEET}`],
  ])('with %s', async (_, content) => {
    expect(await read(content)).toEqual([PURGES]);
  });
});

test.each(['Plzeň – “Большой террор”', 'He said "no" twice', '"Peace" was promised'])(
  'prose saved as %j is read as it is',
  async (synopsis) => {
    expect(await read(withSynopsis(synopsis))).toEqual([{ ...PURGES, synopsis }]);
  },
);

test.each([
  ['Central European Windows', Buffer.from(withSynopsis('Plze\xF2'), 'latin1')],
  ['Western Windows', Buffer.from(withSynopsis('Stalin\x92s \xE9migr\xE9s'), 'latin1')],
  ['Cyrillic Windows', Buffer.from(withSynopsis('\xF2\xE5\xF0\xF0\xEE\xF0'), 'latin1')],
  ['Mac Roman', Buffer.from(withSynopsis('1936\xD01938'), 'latin1')],
  ['UTF-16 with no mark', Buffer.from(withSynopsis('террор'), 'utf16le')],
  ['UTF-16 that is cut short', Buffer.from(`\uFEFF${SHEET}`, 'utf16le').subarray(0, -1)],
])('a file in %s is refused, with how to save it again', async (_, bytes) => {
  expect(await read(bytes)).toEqual([expect.stringMatching(/not in UTF-8.*save it again as "CSV UTF-8" or as XLSX/)]);
});

describe('a prisoners’ range', () => {
  const withOdds = (odds) => read(`${HEADER}\nPurges,1937,${odds},,,`);

  test.each([
    ['4-6,4-6,4-6,4-6,4-6,4-6,,9-12', '“9-12”', 'peasant, kulak, worker, cossack, soldier, officer'],
    ['4-9,4-9,4-9,4-9,4-9,4-9,8-12,2-7', '“2-7”', 'nkvd'],
  ])('that a class cannot pass is refused: %s', async (odds, cell, classes) => {
    expect(await withOdds(odds)).toEqual([
      expect.stringMatching(`^Row 2, column J \\(prisoner\\), ${cell}: .* no total with ${classes}\\. Widen it`),
    ]);
  });

  test('that shares one total with each class is read', async () => {
    expect(await withOdds('4-6,4-6,4-6,4-6,4-6,9-12,,6-9')).toMatchObject([{ odds: { prisoner: { low: 6 } } }]);
  });
});

test('an empty cell between tabs keeps its place', async () => {
  const [{ odds }] = await read(SHEET.replace('5-10', '').replaceAll(',', '\t'));
  expect([odds.nkvd, odds.prisoner]).toEqual([undefined, { low: 4, high: 8 }]);
});

describe('a hand-typed row that is short', () => {
  const CLASSES = '4-9,5-9,4-10,4-11,3-10,6-8';

  test.each([
    [`Purges,1937,${CLASSES},4-8,,,`, 'column I, “4-8”'],
    [`Purges,1937,${CLASSES},4-8,`, 'column I, “4-8”'],
    [`Purges,1937,${CLASSES},4-8,,,Why?`, 'column I, “4-8”'],
    [`Purges,${CLASSES},5-10,4-8,,,`, 'column B, “4-9”'],
  ])('is refused where one more comma would give other odds: %s', async (row, place) => {
    expect(await read(`${SHEET}${row}`)).toEqual(naming(`Row 3, ${place}: This row is short`));
  });

  test.each([
    ['', undefined, undefined],
    [',5-10', 5, undefined],
    [',,4-8', undefined, 4],
    [',,4-8,,', undefined, 4],
    [',5-10,4-8,', 5, 4],
    [',5-10,,powers', 5, undefined],
    [',5-10,,,Trials are held.', 5, undefined],
    [',5-10,,,,', 5, undefined],
  ])('is read when it ends %j', async (end, nkvd, prisoner) => {
    const [{ odds }] = await read(`${HEADER}\nPurges,1937,${CLASSES}${end}`);
    expect([odds.officer.low, odds.nkvd?.low, odds.prisoner?.low]).toEqual([6, nkvd, prisoner]);
  });
});

test('every problem is named, by the row and column that a spreadsheet shows', async () => {
  const sheet = `Title\n\n${HEADER}\n"Two\nlines",Mar-17,4-13,,10/4/12,4-9,4-9,4-9,,,powers duel,#REF!,${'?'.repeat(301)}\nEnd`;
  expect(await read(sheet)).toEqual(
    naming(
      'Row 4, column B (years), “Mar-17”: The spreadsheet made a date',
      'Row 4, column C (peasant), “4-13”: Two dice',
      'Row 4, column D (kulak): Every event needs this',
      'Row 4, column E (worker), “10/4/12”: The spreadsheet made a date',
      'Row 4, column K (extras), “duel”: There is no such extra',
      'Row 4, column L (synopsis), “#REF!”: This is a formula',
      'Cut it to 300 characters',
      'Row 5, “End”: This row has no odds',
    ),
  );
});

test.each([
  ['a misspelt optional heading', SHEET.replace('prisoner', 'prisnor'), 'column J, “prisnor”: The game has no such'],
  ['a class of its own', `${HEADER},priest\n${ROW},4-9`, 'column N, “priest”'],
  ['a column twice', `${HEADER},Kulaks\n${ROW},4-9`, 'a second kulak column'],
  ['a missing class', SHEET.replace('kulak', 'notes'), 'There is no kulak column'],
  ['an event above the headings', `${ROW}\n${SHEET}`, 'Row 1: This event is above'],
  ['an unquoted comma', `${withSynopsis('Bread, peace')}${ROW}`, 'Row 2: This row has more cells'],
  ['a quote left open', `${SHEET}"${ROW}\n`, 'Row 3: A quotation mark'],
  ['a quote that swallows a row', `${HEADER}\n${ROW}"Why\n${ROW}Why"`, 'Row 2, column M: A quotation mark'],
  ['a lost letter', withSynopsis('\uFFFDmigr'), 'A letter was lost'],
  ['no headings', ROW, 'No row has the headings'],
  ['no events', HEADER, 'no events'],
  ['nothing', '', 'empty'],
  ['an XLS file', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old XLS'],
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'not a spreadsheet'],
  ['201 events', `${HEADER}\n${`${ROW}\n`.repeat(201)}`, 'has 201 events'],
  ['endless rows', `${SHEET}${'\n'.repeat(6000)}${ROW}`, 'over 2000 rows'],
  ['a byte over 2 MB', SHEET.padEnd(2 * 1024 * 1024 + 1, '\n'), 'over 2 MB'],
])('%s is refused', async (_, content, cause) => {
  expect(await read(content)).toEqual(naming(cause));
});

test('200 events in exactly 2 MB are read', async () => {
  expect(await read(`${HEADER}\n${`${ROW}\n`.repeat(200)}`.padEnd(2 * 1024 * 1024, '\n'))).toHaveLength(200);
});

describe('an upload', () => {
  const upload = (text) => readSheet(Buffer.from(text), 'sheet.csv');

  test("seals all of the teacher's prose", async () => {
    expect(await upload(`${withSynopsis('@everyone').trimEnd()}Why?`)).toStrictEqual({
      value: [
        {
          ...PURGES,
          title: userText('Purges'),
          years: userText('1937'),
          synopsis: userText('@everyone'),
          question: userText('Why?'),
        },
      ],
    });
  });

  test('is refused with the cell quoted as sealed words', async () => {
    const { text } = await upload(SHEET.replace('4-9', '@everyone'));
    expect(plain(text, unseal)).toContain('Row 2, column C (peasant), “@everyone”: This is not a range.');
    expect(plain(text, () => '')).not.toContain('@everyone');
  });

  test('is refused in one message, which counts the problems that do not fit', async () => {
    const message = plain((await upload(`${HEADER}\n${`${ROW.replace('4-9', 'x')}\n`.repeat(200)}`)).text, unseal);
    expect(message.length).toBeLessThan(2000);
    expect(message.match(/Row \d+/g).length + Number(/And (\d+) more/.exec(message)[1])).toBe(200);
  });
});
