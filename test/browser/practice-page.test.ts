import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { buildPage } from '../../scripts/build-page.js';
import { startPracticeServer } from '../../src/practice/server/index.ts';
import { audit, DESKTOP, launchChromium, openPage, PHONE } from '../support/chromium.ts';
import { openFakeDiscord } from '../support/fake-discord.ts';
import { startTeaBot } from '../support/tea-bot.ts';

const assets = mkdtempSync(join(tmpdir(), 'tamada-page-'));
let browser;

beforeAll(async () => {
  [browser] = await Promise.all([launchChromium(), buildPage(assets)]);
});

afterAll(async () => {
  await browser?.close();
  rmSync(assets, { recursive: true });
});

/** The page, just after the one click that starts a game. */
async function startGame(device = DESKTOP) {
  const discord = await openFakeDiscord();
  const server = await startPracticeServer(discord, 0, pathToFileURL(`${assets}/`));
  onTestFinished(() => server.close());
  const bot = await startTeaBot(discord);
  const { page, problems } = await openPage(browser, server.url, device);
  const press = (name) => page.getByRole('button', { name, exact: typeof name === 'string' }).click();
  const log = page.getByRole('log');
  const shows = (text) => log.getByText(text).last().waitFor();
  const line = page.getByRole('combobox', { name: 'Message or command' });
  await press('Play now: Tea');
  await shows('Tea is served');
  const table = { id: page.url().split('/').at(-1) };
  const say = (content) => bot.rest.post(`/channels/${table.id}/messages`, { body: { content } });
  return { discord, page, problems, press, log, shows, line, table, say };
}

test.each([
  ['a phone in the dark', { ...PHONE, colorScheme: 'dark' }],
  ['a desktop in the light', DESKTOP],
])('every kind of control works on %s', async (_, device) => {
  const { page, problems, press, log, shows, discord } = await startGame(device);
  await shows('Ran understudy fill=true');
  await log.getByRole('img', { name: 'A samovar' }).waitFor();
  expect(await audit(page)).toEqual([]);

  await press('Choose a drink');
  expect(await audit(page)).toEqual([]);
  await press('WINE');
  await shows('Poured wine');

  await press('Choose sides');
  for (const side of ['JAM', 'LEMON', 'SUGAR']) await page.getByLabel(side).check();
  await press('Done');
  expect(await page.getByRole('alert').textContent()).toContain('takes 1 to 2, not 3');
  await page.getByLabel('JAM').uncheck();
  await press('Done');
  await shows('Poured lemon and sugar');

  await press('Make a toast');
  await page.getByLabel('Words').fill('To <b>us</b>');
  await page.getByLabel('Glass').selectOption('tall');
  await page.getByLabel('SALT').check();
  await page.getByLabel('Notes').setInputFiles({ name: 'n.html', mimeType: 'text/html', buffer: Buffer.from('<p>Hi') });
  expect(await audit(page)).toEqual([]);
  await press('Submit');
  await shows('To <b>us</b> (tall, salt)');
  const [download] = await Promise.all([page.waitForEvent('download'), log.getByText('Download n.html').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toBe('<p>Hi');

  await press('/ping');
  await press('Send');
  await shows('Ran ping');
  expect([...problems, ...discord.rejections]).toEqual([]);
});

test('commands are picked, completed and typed, by keyboard alone', async () => {
  const { page, line, shows } = await startGame();
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await line.fill('/new');
  await page.getByRole('option', { name: '/game new' }).waitFor();
  expect(await audit(page)).toEqual([]);
  await keys('Enter');
  await page.getByRole('dialog', { name: '/game new' }).waitFor();
  await keys('T', 'Tab', '3', 'Tab', 'Tab', 'Tab', 'Tab', 'S', 'u');
  await page.getByRole('option', { name: 'Sunrise' }).waitFor();
  await page.getByRole('option', { name: 'Lunch' }).waitFor({ state: 'detached' });
  expect(await audit(page)).toEqual([]);
  await keys('ArrowDown', 'Enter');
  await page.getByRole('listbox').waitFor({ state: 'detached' });
  await keys('Enter');
  await shows('Ran new game="tea" seats=3 title="id-Sunrise"');

  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.keyboard.type('/game new tea thread:yes title:Late tea\n');
  await shows('Ran new game="tea" thread=true title="Late tea"');
  await page.keyboard.type('/nonsense\n');
  expect(await page.getByRole('alert').textContent()).toContain('There is no command /nonsense');
});

test('a tap on a command, in a message or in the list, only fills the composer', async () => {
  const { page, press, line, log, shows, say } = await startGame(PHONE);
  await press('/ping');
  expect(await line.inputValue()).toBe('/ping ');
  await line.fill('/pi');
  await page.getByRole('option', { name: '/ping' }).click();
  expect(await line.inputValue()).toBe('/ping');
  await say('Later');
  await shows('Later');
  await press('Send');
  await shows('Ran ping');
  await line.fill('Last');
  await press('Send');
  await shows('Last');
  expect(await log.getByText('Ran ping').count()).toBe(1);
});

test('a typed line outlasts DMs, a reload and commands, and is kept from other players', async () => {
  const { page, press, line, shows } = await startGame();
  const holds = (text) => expect.poll(() => line.inputValue(), { timeout: 30_000 }).toBe(text);
  await line.fill('A long toast');
  await page.getByRole('link', { name: /^My DMs/ }).click();
  await holds('');
  await page.getByRole('link', { name: 'Back to the table' }).click();
  await holds('A long toast');
  await page.reload();
  await holds('A long toast');

  await press('Browse commands');
  await page.getByRole('option', { name: '/game new' }).waitFor();
  await holds('A long toast');
  await page.getByRole('option', { name: '/game new' }).click();
  await press('Close');
  await holds('A long toast');

  await press('/ping');
  await holds('/ping ');
  expect(await audit(page)).toEqual([]);
  await press('Back to: A long toast');
  await holds('A long toast');
  await press('/ping');
  await press('Send');
  await shows('Ran ping');
  await holds('A long toast');

  await press('Add a player');
  await page.getByLabel('Name').fill('Olga');
  await press('Add');
  await page.getByText('Playing as Olga').waitFor();
  await holds('');
  await press(/^Play as Comrade/);
  await holds('A long toast');
});

test("a form's text and a command's options are kept until they are sent", async () => {
  const { page, press, line, shows } = await startGame();
  await press('Make a toast');
  await page.getByLabel('Words').fill('To absent friends');
  await page.keyboard.press('Escape');
  await press('Make a toast');
  await page.getByLabel('Glass').selectOption('tall');
  await page.getByLabel('SALT').check();
  await press('Submit');
  await shows('To absent friends (tall, salt)');
  await press('Make a toast');
  expect(await page.getByLabel('Words').inputValue()).toBe('');
  await press('Close');

  await line.fill('/game new title:Late tea');
  await press('Send');
  await press('Close');
  await line.fill('/game new');
  await press('Send');
  await page.getByLabel('game', { exact: true }).selectOption('tea');
  await press('Run');
  await shows('Ran new game="tea" title="Late tea"');
});

test('each player sees only their own secrets, and a reload keeps the place', async () => {
  const { page, press, log, shows } = await startGame();
  await press('Peek');
  await shows('The pot is empty');
  await page.getByRole('link', { name: 'My DMs unread' }).click();
  await shows('Your cup is cracked');
  await page.getByRole('link', { name: 'Back to the table' }).click();
  await page.getByRole('link', { name: 'My DMs', exact: true }).waitFor();

  await press('Add a player');
  await page.getByLabel('Name').fill('Olga');
  await press('Add');
  await page.getByText('Playing as Olga').waitFor();
  await page.reload();
  await page.getByText('Playing as Olga').waitFor();
  await shows('Tea is served');
  expect(await log.textContent()).not.toContain('The pot is empty');
  await page.getByRole('link', { name: 'My DMs' }).click();
  await shows('Nothing yet');

  await press(/^Play as Comrade/);
  await shows('Your cup is cracked');
});

test('a chat line can be quoted, edited and deleted', async () => {
  const { page, press, line, log, shows } = await startGame();
  await line.fill('Good evening');
  await press('Send');
  await page.getByRole('article', { name: 'Comrade' }).getByLabel('Message actions').click();
  await press('Edit');
  await page.getByRole('textbox', { name: 'Message' }).fill('Good night');
  await press('Save');
  await page.getByRole('article', { name: 'Comrade' }).getByLabel('Message actions').click();
  await press('Quote this');
  await shows('Quoted Good night');
  await page.getByRole('article', { name: 'Comrade' }).getByLabel('Message actions').click();
  await press('Delete');
  await log.getByRole('article', { name: 'Comrade' }).waitFor({ state: 'detached' });
  expect(await log.getByText('Good night').count()).toBe(1);
});

test('the log follows new messages, except for someone who is reading back or aiming at a button', async () => {
  const { page, press, log, shows, say } = await startGame();
  const distanceFromEnd = () => log.evaluate((it) => Math.round(it.scrollHeight - it.scrollTop - it.clientHeight));
  const reachesEnd = () => expect.poll(distanceFromEnd, { timeout: 30_000 }).toBeLessThan(2);
  const peek = page.getByRole('button', { name: 'Peek' });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await peek.hover();
  const aimedAt = await peek.boundingBox();
  await say(`${'And more.\n'.repeat(40)}First`);
  await shows('First');
  await page.screenshot();
  expect(await peek.boundingBox()).toEqual(aimedAt);
  await page.clock.resume();
  await reachesEnd();

  await page.mouse.wheel(0, -400);
  await page.getByRole('button', { name: 'Jump to the newest' }).waitFor();
  await say('Second');
  await shows('Second');
  expect(await distanceFromEnd()).toBeGreaterThan(40);
  await press('Jump to the newest');
  await reachesEnd();

  await press('Show the buttons');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog', { name: 'Make a toast' }).waitFor();
});

test('a countdown ticks, and earlier messages come a page at a time', async () => {
  const { page, press, log, shows, say } = await startGame();
  await page.clock.setFixedTime(Date.now() + 11 * 60_000);
  await shows(/\d+ minutes ago/);
  for (let count = 1; count <= 100; count++) await say(`Line ${count}`);
  await shows('Line 100');
  expect(await log.getByRole('article').count()).toBe(100);
  await press('Show earlier messages');
  await shows('Tea is served');
});

test('a private reply that is taller than the log opens at its beginning', async () => {
  const { page, press, log, shows } = await startGame(PHONE);
  await page.evaluate(() => document.styleSheets[0].insertRule('.message.private { min-height: 200vh }'));
  await press('Peek');
  await shows('The pot is empty');
  const topOf = async (it) => Math.round((await it.boundingBox()).y);
  const reply = log.getByRole('article', { name: /privately/ }).last();
  await expect
    .poll(async () => Math.abs((await topOf(reply)) - (await topOf(log))), { timeout: 30_000 })
    .toBeLessThan(2);
});
