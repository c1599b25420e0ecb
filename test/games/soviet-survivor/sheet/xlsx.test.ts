import { readdirSync, readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { EPISODES, edited, HEADER, PURGES, ROW, read, xlsxOf } from './sheets.ts';

const SAVED = new URL('libreoffice/', import.meta.url);
const TAB = 'xl/worksheets/sheet1.xml';
const BOOK = 'xl/workbook.xml';

const sheet = await xlsxOf(HEADER, ROW);
const naming = (cause) => [expect.stringContaining(cause)];
const cell = (address, xml) => (tab) => tab.replace(new RegExp(`<c r="${address}".*?</c>`), xml);

async function withTabs(tabs) {
  const sheets = Object.entries(tabs).map(([name, lines]) => ({ sheet: name, data: lines.map((l) => l.split(',')) }));
  return writeXlsx(sheets).toBuffer();
}

test.each(readdirSync(SAVED).filter((name) => !name.startsWith('.')))('%s, as LibreOffice saved it', async (name) => {
  expect(await read(readFileSync(new URL(name, SAVED)), name)).toEqual(EPISODES);
});

test('the events are found on any tab, and two tabs of them are refused unless one is hidden', async () => {
  expect(await read(await withTabs({ Plan: ['Monday'], Events: [HEADER, ROW] }))).toEqual([PURGES]);
  const two = await withTabs({ Old: [HEADER, ROW.replace('Purges', 'Old')], New: [HEADER, ROW] });
  expect(await read(two)).toEqual([...naming('“Old”: More than one tab'), ...naming('“New”')]);
  const hidden = edited(two, { [BOOK]: (xml) => xml.replace('name="Old"', 'name="Old" state="hidden"') });
  expect(await read(hidden)).toEqual([PURGES]);
});

describe('with a prefix on every tag, and no addresses', () => {
  const exported = (bytes) =>
    edited(bytes, {
      [TAB]: (xml) =>
        xml
          .replace(/ r="\w+"/g, '')
          .replace(/<(\/?)(?=\w)/g, '<$1x:')
          .replace('xmlns=', 'xmlns:x='),
    });

  test('a workbook is read, and an empty cell keeps its place', async () => {
    const { nkvd: _, ...odds } = PURGES.odds;
    expect(await read(exported(await xlsxOf(HEADER, ROW, ROW.replace('5-10', ''))))).toEqual([
      PURGES,
      { ...PURGES, odds },
    ]);
  });

  test('a problem is named by its row and column', async () => {
    const uncalculated = edited(await xlsxOf('Title', '', HEADER, ROW), {
      [TAB]: cell('J4', '<c r="J4"><f>I4</f></c>'),
    });
    expect(await read(exported(uncalculated))).toEqual(naming('Row 4, column J (prisoner), “#'));
  });
});

test('a merged cell counts for each cell that it covers', async () => {
  const merged = edited(await xlsxOf(HEADER, ROW, ROW.replace('4-8', '')), {
    [TAB]: (xml) => xml.replace('</sheetData>', '$&<mergeCells><mergeCell ref="J2:J3"/></mergeCells>'),
  });
  expect(await read(merged)).toEqual([PURGES, PURGES]);
});

test.each([
  ['an error', '<c r="J2" t="e"><f>A0</f><v>#REF!</v></c>'],
  ['a formula that was never worked out', '<c r="J2"><f>I2</f><v></v></c>'],
])('%s is not taken for a blank', async (_, xml) => {
  expect(await read(edited(sheet, { [TAB]: cell('J2', xml) }))).toEqual(naming('Row 2, column J (prisoner), “#'));
});

test("a serial number is counted from the workbook's own first day", async () => {
  const fourthOfSeptember2026 = '<c r="C2"><v>44807</v></c>';
  const mac = edited(sheet, {
    [TAB]: cell('C2', fourthOfSeptember2026),
    [BOOK]: (xml) => xml.replace(/<workbookPr[^>]*>/, '').replace('<sheets>', '<workbookPr date1904="1"/>$&'),
  });
  expect(await read(mac)).toEqual([PURGES]);
});

test('formatting in the farthest cell is passed over, and a value there is refused', async () => {
  const far = (xml) =>
    edited(sheet, { [TAB]: (tab) => tab.replace('</sheetData>', `<row r="1048576">${xml}</row>$&`) });
  expect(await read(far('<c r="XFD1048576" s="1"/>'))).toEqual([PURGES]);
  expect(await read(far('<c r="XFD1048576"><v>1</v></c>'))).toEqual(naming('far more than a sheet'));
});

test('20 MB unpacked is counted, whatever size the archive declares', async () => {
  const padded = (megabytes) => Buffer.from(edited(sheet, { 'xl/media/a.bin': () => ' '.repeat(megabytes * 2 ** 20) }));
  expect(await read(padded(19))).toEqual([PURGES]);
  const lying = padded(20);
  const declared = Buffer.from(Uint32Array.of(20 * 2 ** 20).buffer);
  for (const at of [lying.indexOf(declared), lying.lastIndexOf(declared)]) lying.writeUInt32LE(100, at);
  expect(await read(lying)).toEqual(naming('more than 20 MB'));
});

test.each([
  ['cut short', sheet.subarray(0, sheet.length / 2), 'damaged'],
  ['with broken XML', edited(sheet, { [TAB]: (xml) => xml.slice(0, -200) }), 'damaged'],
  ['of another kind', zipSync({ 'word/document.xml': strToU8('<a/>') }), 'save a copy as XLSX or CSV'],
])('an archive %s is refused', async (_, bytes, cause) => {
  expect(await read(bytes)).toEqual(naming(cause));
});
