import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { errors } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { audit, DESKTOP, launchChromium, openPage, PHONE } from '../support/chromium.ts';

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const NAME = '<img src=x onerror=alert(1)>';
const LINE = '<script>alert(2)</script> <b>hi</b>';
const ENDING = 'The game is over.';
const MOST_STEPS = 600;
/** The player takes the first thing offered for this long, and then lets the understudies finish the evening. */
const EAGER_STEPS = 20;

let browser;

beforeAll(async () => {
  execFileSync(process.execPath, [fromRoot('scripts/build.js')]);
  browser = await launchChromium();
});

afterAll(() => browser?.close());

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tamada-practice-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The built command line, with no token. `url` is undefined if it ended without printing one. */
async function runPractice(folder, port = 0) {
  const child = spawn(process.execPath, [fromRoot('dist/cli/main.js'), 'practice', '--port', String(port)], {
    cwd: folder,
    env: { UNDERSTUDY_BEAT_MS: '0' },
  });
  const exited = once(child, 'close').then(([code]) => code);
  const stop = () => {
    child.kill();
    return exited;
  };
  onTestFinished(stop);
  let output = '';
  const printed = new Promise((resolve) => {
    const hear = (chunk) => {
      output += chunk;
      const [address] = /http:\S+/.exec(output) ?? [];
      if (address) resolve(address);
    };
    for (const stream of [child.stdout, child.stderr]) stream.on('data', hear);
  });
  const url = await Promise.race([printed, exited.then(() => undefined)]);
  return { url, exited, stop, output: () => output };
}

async function fillIn(dialog) {
  for (const box of await dialog.getByRole('textbox').all()) await box.fill(LINE);
  for (const menu of await dialog.getByRole('combobox').all()) await menu.selectOption({ index: 1 });
  for (const group of await dialog.getByRole('group').all()) {
    const [, least = 1] = /Choose (\d+)/.exec(await group.innerText()) ?? [];
    for (const box of (await group.getByRole('checkbox').all()).slice(0, least)) await box.check();
  }
  // Another dialog may take this one's place at once.
  const submitted = await dialog.elementHandle();
  await dialog.locator('[type=submit]').first().click();
  const remains = () => submitted.evaluate((it) => (it.isConnected ? it.textContent : ''));
  await expect.poll(remains, { timeout: 30_000 }).toBe('');
}

/** One press on the newest buttons, or one form. */
async function takeStep(page, isEager) {
  const dialog = page.getByRole('dialog');
  if (await dialog.isVisible()) return fillIn(dialog);
  const controls = page.locator('.controls').last();
  const wanted = [
    controls.getByRole('button', { name: isEager ? /^Ready$/ : /^(Ready|Pass|Give in|Give up|Keep it)$/ }),
    controls.locator('.menu:not(:has(b))').filter({ hasNotText: 'Everything else' }),
    controls.locator('.button'),
  ];
  for (const candidates of wanted) {
    if ((await candidates.count()) === 0) continue;
    // The understudies may move on, and take the button away, between finding it and pressing it.
    await candidates
      .first()
      .click({ timeout: 2000 })
      .catch((error) => expect(error).toBeInstanceOf(errors.TimeoutError));
    return page.locator('[aria-disabled=true]:not(dialog *)').waitFor({ state: 'detached' });
  }
}

test.each([
  ['a phone', { ...PHONE, colorScheme: 'dark' }],
  ['a desktop', DESKTOP],
])('a newcomer on %s plays White Dragon to its end', { timeout: 600_000 }, async (_, device) => {
  const practice = await runPractice(scratchFolder());
  const { page, problems } = await openPage(browser, practice.url, device);
  page.on('dialog', (alert) => problems.push(`A script ran: ${alert.message()}`));
  const log = page.getByRole('log');

  await page.getByLabel('Your name').fill(NAME);
  expect(await audit(page)).toEqual([]);
  await page.getByRole('button', { name: 'Play now: White Dragon' }).click();
  await log.getByText(`White Dragon begins, with ${NAME}`).waitFor();
  await page.getByRole('combobox', { name: 'Message or command' }).fill(LINE);
  await page.getByRole('button', { name: 'Send' }).click();
  await log.getByText(LINE).waitFor();
  expect(await log.locator('script, img[src=x]').count()).toBe(0);

  for (let step = 0; (await log.getByText(ENDING).count()) === 0; step++) {
    expect(step, await log.getByRole('article').last().innerText()).toBeLessThan(MOST_STEPS);
    if (step < EAGER_STEPS && step % 4 === 0) expect(await audit(page)).toEqual([]);
    await takeStep(page, step < EAGER_STEPS);
  }

  expect(await audit(page)).toEqual([]);
  expect(await log.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  expect(problems).toEqual([]);
  expect(await practice.stop()).toBe(0);
  expect(practice.output()).not.toMatch(/"level":[56]0/);
});

test('a newcomer can choose to be Stalin', async () => {
  const { page } = await openPage(browser, (await runPractice(scratchFolder())).url);
  await page.getByLabel('Your name').fill('Koba');
  await page.getByRole('button', { name: 'Play as Stalin' }).click();
  await page.getByRole('button', { name: 'Begin the tale' }).waitFor();
  expect(await page.getByRole('log').innerText()).toContain('who may overrule anything: Koba');
});

test('a game goes on after a restart, and a second table on its port is refused', async () => {
  const folder = scratchFolder();
  const first = await runPractice(folder);
  const { port } = new URL(first.url);
  const { page } = await openPage(browser, first.url);
  await page.getByRole('button', { name: 'Open a lobby first: White Dragon' }).click();
  await page.getByRole('button', { name: 'Start' }).waitFor();

  const second = await runPractice(folder, port);
  expect(await second.exited).toBe(1);
  expect(second.output()).toMatch(new RegExp(`^Port ${port} is in use: .*\n$`));

  await first.stop();
  await page.getByText('The practice server has stopped').waitFor();
  await runPractice(folder, port);
  await page.getByText('The practice server has stopped').waitFor({ state: 'detached' });
  await page.getByRole('combobox', { name: 'Message or command' }).fill('/game understudy fill:true');
  await page.keyboard.press('Enter');
  await page.getByText('(understudy)').first().waitFor();
  await page.getByRole('button', { name: 'Start' }).last().click();
  await page.getByText('White Dragon begins').waitFor();
  expect(readdirSync(join(folder, 'data')).filter((name) => !name.startsWith('practice'))).toEqual([]);
});

test("the server's settings can be changed on the page", async () => {
  const { url } = await runPractice(scratchFolder());
  const { page, problems } = await openPage(browser, url, PHONE);
  await page.getByRole('button', { name: 'Open a lobby first: White Dragon' }).click();
  await page.getByRole('button', { name: 'Start' }).waitFor();
  await page.getByRole('combobox', { name: 'Message or command' }).fill('/tamada settings');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^Where/ }).click();
  await page.getByLabel('#general').check();
  await page.getByRole('button', { name: 'Done' }).click();
  await page.getByText('threads included').waitFor();
  expect([await audit(page), problems]).toEqual([[], []]);
});
