import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../src/cli/bot.ts';
import { PngRenderer } from '../../src/pictures/png-renderer.ts';
import { controlsOf, nameOf, startFakeDiscord, textOf } from '../../src/practice/fake-discord/index.ts';

import { fixedSeeds } from './seeds.ts';

export { controlsOf, nameOf, textOf };

const NAMES = ['Anna', 'Boris', 'Clara', 'Dmitri', 'Elena', 'Fedor', 'Galya', 'Hugo'];

/** Every bot would otherwise start a worker of its own, and draw the same cards and faces again. */
const pngRenderer = new PngRenderer({ cacheBytes: 64 * 1024 * 1024 });

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tamada-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * The real bot and real discord.js on the loopback server, with one channel and some people. When the test ends it
 * must have logged no error, and Discord must have found none of its requests invalid.
 *
 * `loopback` and `bot` are further options for `startFakeDiscord` and `startBot`, such as `games` or `understudyPause`.
 * With `voices` the bot has Manage Webhooks, so characters speak under their own names.
 * `seed` fixes the dice, the names and the understudies' choices.
 */
export async function openBot({
  people: headcount = 4,
  loopback = {},
  bot: botOptions = {},
  seed = 'fixed',
  voices = false,
} = {}) {
  const databasePath = join(scratchFolder(), 'tamada.db');
  const answerWindow = 60_000;
  const discord = await startFakeDiscord({ answerWindowMs: answerWindow, ...loopback });
  const guild = discord.addGuild('Village');
  const channel = discord.addChannel(guild, 'table');
  if (voices) discord.setPermissions(channel, { ManageWebhooks: true });
  const people = Array.from({ length: headcount }, (_, index) =>
    discord.addPerson(guild, NAMES[index] ?? `Pupil ${index + 1}`),
  );
  const logged = [];
  const log = pino({ level: 'debug' }, { write: (record) => logged.push(JSON.parse(record)) });
  let skipped = 0;
  const now = () => Date.now() + skipped;
  const setup = { token: discord.token, apiUrl: discord.apiUrl, databasePath, log, now, requestsPerSecond: 100_000 };
  const makeSeed = fixedSeeds(seed);
  const launch = () =>
    startBot({ ...setup, makeSeed, answerWindow, pngRenderer, understudyPause: 0, dmOpeningGap: 0, ...botOptions });

  const world = {
    discord,
    guild,
    channel,
    people,
    databasePath,
    logged,
    bot: await launch(),
    /** Set by a test that means to cause errors. */
    expectsErrors: false,

    /** Waits until everything pending has been answered and sent. A coalesced edit may still be waiting. */
    settle: () => world.bot.connection.idle(),

    /** Moves the bot's clock on, and lets it fire what is due and make any edit that it was holding back. */
    async pass(milliseconds) {
      skipped += milliseconds;
      const { scheduler, store } = world.bot.service;
      for (let ticks = 0; scheduler.tick() === 0 || scheduler.checking; ticks++) {
        expect(ticks, 'timers fired at one time').toBeLessThan(20_000);
        if (scheduler.checking) await scheduler.checking;
      }
      world.bot.connection.services.outbox.wake(store.outbox.destinations());
      await world.settle();
    },

    /** Stops the bot and starts a new one on the same database, with some time between. */
    async restart(millisecondsAway = 0) {
      await world.bot.stop();
      skipped += millisecondsAway;
      world.bot = await launch();
      await world.pass(0);
    },

    /** The channel's latest table, for a test to check what really happened. */
    table: (where = channel) => world.bot.service.latestIn(where.id),

    publicMessages: (where = channel) => discord.messages(where).filter((message) => !message.onlyFor),

    publicText: (where = channel) => world.publicMessages(where).map(textOf).join('\n'),

    /** The latest public message that has buttons. */
    latest: (where = channel) =>
      discord.messages(where, 200).findLast((message) => !message.onlyFor && message.components.length > 0),

    /** Runs a slash command, and waits for all that follows from it. */
    async run(person, path, options = {}, where = channel) {
      const answer = await person.command(where, path, options);
      await world.settle();
      return answer;
    },

    async click(person, name, message = world.latest()) {
      const answer = await person.click(message, name);
      await world.settle();
      return answer;
    },

    /** Opens a table, seats the players (the first is the host), sets its options and starts it. */
    async begin(game, { players = people, options = {}, where = channel, ...opening } = {}) {
      const [host, ...guests] = players;
      await world.run(host, 'game new', { game, ...opening }, where);
      for (const guest of guests) await world.run(guest, 'game join', {}, where);
      for (const [option, value] of Object.entries(options))
        await world.run(host, 'game options', { option, value }, where);
      await world.run(host, 'game start', {}, where);
      expect(world.table(where).record.status).toBe('playing');
    },

    /** Has the host offer a seat, and its successor accept. */
    async replace(host, player, successor) {
      await world.run(host, 'game replace', { player, with: successor });
      return world.click(successor, 'Accept the seat');
    },

    /** The people whom the table is waiting on. */
    awaited(where = channel) {
      const table = world.table(where);
      if (!table.isUnderWay) return [];
      return table.prompts[0].waitingOn.flatMap((seat) => discord.person(table.seat(seat).userId ?? '') ?? []);
    },
  };

  onTestFinished(async () => {
    await world.bot.stop();
    await discord.close();
    expect(discord.rejections).toEqual([]);
    if (!world.expectsErrors) expect(logged.filter(({ level }) => level >= 50)).toEqual([]);
  });
  return world;
}
