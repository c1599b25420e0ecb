import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PngRenderer } from '../../src/pictures/png-renderer.ts';
import { addresseesOf, whisper } from '../../src/tables/whispers.ts';
import { openTables, PEOPLE } from '../logs/played-games.ts';
import { scratchFolder } from '../support/bot.ts';
import { audit, DESKTOP, launchChromium, openPage, PHONE } from '../support/chromium.ts';

const NAME = `<img src=x onerror="alert(1)">`;
const LINE = `</script><script>document.title = 'owned'</script> **bold** "a" OR b* &amp; ${'w'.repeat(200)}`;

let browser;
let html;
beforeAll(async () => {
  const people = [{ ...PEOPLE[0], name: NAME }, ...PEOPLE.slice(1, 4)];
  const table = openTables().begin('white-dragon', { people, title: '</title><i>Tale' }).play(6);
  table.say(people[0], LINE);
  for (const text of ['Who? ||🐉||', 'Hello.\nשלום!']) table.say(people[1], text);
  table.change((tx) => whisper(tx, people[2], addresseesOf(tx, 's3').find(({ seat }) => seat === 's2').id, 'Psst'));
  const pngRenderer = new PngRenderer();
  const onPictureError = (error) => expect.fail(String(error));
  html = await table.play(40).write(table.access(people[1]), 'html', { pngRenderer, onPictureError });
  await pngRenderer.close();
  browser = await launchChromium();
});
afterAll(() => browser.close());

async function openExport(device) {
  const file = join(scratchFolder(), 'log.html');
  writeFileSync(file, html);
  const opened = await openPage(browser, pathToFileURL(file).href, device);
  return { ...opened, visible: (selector) => opened.page.locator(`${selector}:visible`).count() };
}

test('with scripts off, the contents lead to chapters, and dice and secrets show when asked for', async () => {
  const { page, visible } = await openExport({ ...PHONE, javaScriptEnabled: false });
  expect([await visible('[data-to]'), await visible(':is(button, select)'), await visible('.die')]).toEqual([0, 0, 0]);
  await page.getByText('The dice', { exact: true }).first().click();
  expect(await visible('.die')).toBeGreaterThan(0);

  await page.getByLabel('Reveal secrets').check();
  expect(await page.locator('.whisper:visible').textContent()).toMatch(/^Secret, for Clara, Boris.*Psst$/s);
  await page.getByLabel('Reveal secrets').uncheck();
  expect(await visible('[data-to]')).toBe(0);

  const link = page.getByRole('navigation').getByRole('link').nth(1);
  await link.click();
  expect(await page.locator(':target').textContent()).toBe(await link.textContent());
});

test('on paper there is the whole story and no control, even while stepping', async () => {
  const { page, visible } = await openExport(DESKTOP);
  const speeches = await visible('.said');
  await page.getByRole('button', { name: 'Step through' }).click();
  await page.emulateMedia({ media: 'print' });
  expect([await visible('.said'), await visible(':is(#controls, aside, .fold)')]).toEqual([speeches, 0]);
});

test.each([
  ['a phone, in the dark', { ...PHONE, colorScheme: 'dark' }],
  ['a desktop', DESKTOP],
])('on %s, an export from disk is read, and stepped through, from any seat', async (_name, device) => {
  const { page, problems, visible } = await openExport(device);

  expect(await page.title()).toMatch(/Dragon: <\/title><i>Tale$/);
  expect(await page.locator('.cast small').first().textContent()).toBe(`played by ${NAME}`);
  expect(await page.locator('.words', { hasText: 'owned' }).textContent()).toBe(LINE.replaceAll('**', ''));
  expect(await page.locator('img, script').count()).toBe(1);
  expect(await visible('.picture')).toBeGreaterThan(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(device.viewport.width);

  await page.getByLabel('View as').selectOption({ label: 'Clara' });
  expect(await visible('.whisper')).toBe(1);
  expect(await visible('[data-to]:not([data-to~="s3"])')).toBe(0);
  await page.getByLabel('Reveal secrets').check();
  await page.getByText('Notes', { exact: true }).first().click();
  expect(await visible('[data-to]:not([data-to~="s3"])')).toBeGreaterThan(0);
  expect(await audit(page)).toEqual([]);

  await page.getByRole('button', { name: 'Step through' }).click();
  expect(await visible('[data-board]')).toBe(1);
  for (let step = 0; step < 3; step++) await page.getByRole('button', { name: 'Next' }).click();
  await page.keyboard.press('ArrowLeft');
  expect(await visible('[data-board]')).toBe(3);
  const board = () => page.locator('#board').textContent();
  const opening = await board();
  await page.getByLabel('Place in the story').press('End');
  expect(await board()).not.toBe(opening);
  expect(await board()).toBe(await page.locator('.ending .board').textContent());
  await page.getByLabel('Place in the story').fill('3');
  expect(await board()).toBe(opening);
  expect(problems).toEqual([]);
});

test('a spoiler has no ink until it is pressed, since an emoji ignores any other colour', async () => {
  const { page } = await openExport(PHONE);
  const spoiler = page.locator('.spoiler');
  const isClear = () => spoiler.evaluate((span) => getComputedStyle(span).color === 'rgba(0, 0, 0, 0)');
  expect(await isClear()).toBe(true);
  await spoiler.tap();
  expect(await isClear()).toBe(false);
});

test('each paragraph of a speech runs in the direction of its own language', async () => {
  const { page } = await openExport(PHONE);
  const [firstLetter, mark] = await page.locator('.words', { hasText: 'שלום' }).evaluate(({ firstChild: text }) =>
    ['ש', '!'].map((character) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(character));
      range.setEnd(text, text.data.indexOf(character) + 1);
      return range.getBoundingClientRect().x;
    }),
  );
  expect(mark).toBeLessThan(firstLetter);
});
