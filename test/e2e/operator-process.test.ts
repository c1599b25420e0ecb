import { execFile, execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { BotProcess } from '../../soak/bot-process.ts';
import { BAD_TOKEN } from '../../src/discord/client.ts';
import { controlsOf, nameOf, openBot, textOf } from '../support/bot.ts';

// These run the program itself, built afresh, since dist/ may be older than the sources.

const inCheckout = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
let folder;
let main;

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'tamada-build-'));
  main = join(folder, 'dist/cli/main.js');
  for (const name of ['src', 'scripts', 'package.json', 'tsconfig.json', 'tsconfig.build.json'])
    cpSync(inCheckout(name), join(folder, name), { recursive: true });
  for (const name of ['node_modules', 'migrations']) symlinkSync(inCheckout(name), join(folder, name), 'junction');
  execFileSync(process.execPath, [join(folder, 'scripts/build.js')]);
});

afterAll(() => rmSync(folder, { recursive: true }));

const tamada = (args, env) =>
  new Promise((resolve) => {
    execFile(process.execPath, [main, ...args], { cwd: folder, env }, (error, out, said) =>
      resolve({ code: error?.code ?? 0, out, said }),
    );
  });

/** Hands a world's database over to a child process. */
async function handOver(world) {
  await world.bot.stop();
  const child = new BotProcess(world.discord, folder, world.databasePath, main);
  child.environment.LOG_LEVEL = 'info';
  onTestFinished(() => child.signal('SIGKILL'));
  expect(await child.start()).toBeUndefined();
  return child;
}

test('killed in the middle of a drinking match, the bot comes back at the same die, and its old buttons work', async () => {
  const world = await openBot();
  const { discord, channel } = world;
  const [anna, boris] = world.people;
  await world.begin('white-dragon');
  for (const person of world.people) await world.click(person, 'Ready');
  await world.run(anna, 'dragon invite', { guest: 's2' });
  await world.run(boris, 'dragon give-in');
  const child = await handOver(world);

  const offering = (label) => () => {
    const message = world.latest();
    return message && controlsOf(message).some((control) => label.test(nameOf(control))) && message;
  };
  const press = async (person, message, label) => person.submit((await person.click(message, label)).form, {});
  await press(anna, world.latest(), /^Pour \d+$/);
  const old = await discord.until(offering(/^Match with [\d+]+$/), 60_000);
  const sheet = async () => textOf((await boris.command(channel, 'game me')).message);
  // The first look has advice that is given only once.
  await sheet();
  const before = await sheet();
  await child.signal('SIGKILL');

  await child.start();
  expect(await sheet()).toBe(before);
  await press(boris, old, /^Match with [\d+]+$/);
  expect(await child.signal('SIGTERM')).toEqual({ code: 0, said: '' });
  expect([/ pours /g, /Glass 1\./g].map((told) => world.publicText().match(told).length)).toEqual([1, 1]);
  expect(child.errors).toEqual([]);
});

test('a missing, wrong or revoked token ends the program with one plain sentence', async () => {
  const world = await openBot();
  expect(await tamada(['start'], {})).toEqual({
    code: 1,
    out: '',
    said: expect.stringMatching(/^DISCORD_TOKEN is not set: [^\n]+\.\n$/),
  });
  const wrong = { DISCORD_TOKEN: 'wrong', DISCORD_API_URL: world.discord.apiUrl };
  expect(await tamada(['start'], wrong)).toEqual({ code: 1, out: '', said: `${BAD_TOKEN}\n` });

  const child = await handOver(world);
  const backup = await tamada(['backup', 'copy.db'], child.environment);
  expect(backup).toMatchObject({ code: 0, out: expect.stringContaining('backed up to copy.db') });
  world.discord.faults.revokeToken();
  expect(await child.ended).toEqual({ code: 1, said: `${BAD_TOKEN}\n` });
});

test('a gateway that answers 503 at start ends the program, with 1', async () => {
  const world = await openBot();
  await world.bot.stop();
  world.discord.faults.refuseGateway();
  const child = new BotProcess(world.discord, folder, world.databasePath, main);
  child.environment.LOG_LEVEL = 'info';
  onTestFinished(() => child.signal('SIGKILL'));
  expect(await child.start()).toEqual({
    code: 1,
    said: expect.stringMatching(/^Discord's gateway refused the bot \(.*503\)[^\n]*\n$/),
  });
});

test('--version prints the version of the package', async () => {
  const { version } = JSON.parse(readFileSync(inCheckout('package.json'), 'utf8'));
  expect(await tamada(['--version'], {})).toEqual({ code: 0, out: `${version}\n`, said: '' });
});
