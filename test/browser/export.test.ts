import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { PngRenderer } from '../../src/pictures/png-renderer.ts';
import { openTables, PEOPLE } from '../logs/played-games.ts';
import { scratchFolder } from '../support/bot.ts';
import { audit, DESKTOP, launchChromium, openPage, PHONE } from '../support/chromium.ts';

const NAME = `<img src=x onerror="alert(1)">`;
const LINE = `</script><script>document.title = 'owned'</script> **bold** "a" OR b* &amp; ${'w'.repeat(200)}`;

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

async function writeExport() {
  const people = [{ ...PEOPLE[0], name: NAME }, ...PEOPLE.slice(1, 6)];
  const table = openTables().begin('stalins-story', { people, title: '</title><i>Tale' });
  table.say(people[0], LINE);
  const pngRenderer = new PngRenderer();
  onTestFinished(() => pngRenderer.close());
  const onPictureError = (error) => expect.fail(String(error));
  const file = join(scratchFolder(), 'log.html');
  writeFileSync(file, await table.play().write(table.access(people[1]), 'html', { pngRenderer, onPictureError }));
  return pathToFileURL(file).href;
}

test('with scripts off, secrets start hidden and can be revealed', async () => {
  const { page } = await openPage(browser, await writeExport(), { ...PHONE, javaScriptEnabled: false });
  const visible = (selector) => page.locator(`${selector}:visible`).count();
  const secrets = await page.locator('[data-to]').count();
  expect(secrets).toBeGreaterThan(0);
  expect([await visible('[data-to]'), await visible(':is(button, select)')]).toEqual([0, 0]);
  await page.getByLabel('Reveal secrets').check();
  expect(await visible('[data-to]')).toBe(secrets);
  await page.getByLabel('Reveal secrets').uncheck();
  expect(await visible('[data-to]')).toBe(0);
});

test.each([
  ['a phone', PHONE],
  ['a desktop', DESKTOP],
])('on %s, an export from disk is stepped through, from any seat', async (_name, device) => {
  const { page, problems } = await openPage(browser, await writeExport(), device);
  const visible = (selector) => page.locator(`${selector}:visible`).count();

  expect(await page.title()).toMatch(/Story: <\/title><i>Tale$/);
  expect(await page.locator('.cast b').first().textContent()).toBe(NAME);
  expect(await page.locator('.speech span').first().textContent()).toBe(LINE.replaceAll('**', ''));
  expect(await page.locator('img, script').count()).toBe(1);
  expect(await visible('.picture')).toBeGreaterThan(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(device.viewport.width);

  expect(await visible('[data-to]')).toBe(0);
  await page.getByLabel('View as').selectOption({ label: 'Clara' });
  expect(await visible('[data-to~="s3"]')).toBeGreaterThan(0);
  expect(await visible('[data-to]:not([data-to~="s3"])')).toBe(0);
  await page.getByLabel('Reveal secrets').check();
  expect(await visible('[data-to]')).toBe(await page.locator('[data-to]').count());
  expect(await audit(page)).toEqual([]);

  await page.getByRole('button', { name: 'Step through' }).click();
  expect(await visible('.entry')).toBe(1);
  for (let step = 0; step < 3; step++) await page.getByRole('button', { name: 'Next' }).click();
  await page.keyboard.press('ArrowLeft');
  expect(await visible('.entry')).toBe(3);
  const board = () => page.locator('#board').textContent();
  const opening = await board();
  await page.getByLabel('Place in the story').press('End');
  expect(await board()).not.toBe(opening);
  expect(await board()).toBe(await page.locator('.ending .board').textContent());
  await page.getByLabel('Place in the story').fill('3');
  expect(await board()).toBe(opening);

  await page.emulateMedia({ media: 'print' });
  expect(await visible('.entry')).toBe(await page.locator('.entry').count());
  expect(await visible('#controls')).toBe(0);
  expect(problems).toEqual([]);
});
