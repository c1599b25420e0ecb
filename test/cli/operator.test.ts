import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { examine } from '../../src/cli/doctor.ts';
import { serveHealth } from '../../src/cli/health.ts';
import { parseSettings } from '../../src/cli/settings.ts';
import { MINUTE } from '../../src/engine/time.ts';
import { bitsOf } from '../../src/practice/fake-discord/permissions.ts';
import { backUp } from '../../src/store/backup.ts';
import { openStore } from '../../src/store/store.ts';
import { eventually, startAnother } from '../faults/helpers.ts';
import { openBot, scratchFolder, textOf } from '../support/bot.ts';
import { openParlour } from '../support/parlour.ts';

describe('doctor', () => {
  async function report({ discord, databasePath }, changes = {}) {
    const usual = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DATABASE_PATH: databasePath };
    const { findings, invite } = await examine(parseSettings({ ...usual, ...changes }));
    const said = Object.fromEntries(findings.map(({ subject, verdict, text }) => [subject, `${verdict}: ${text}`]));
    return { ...said, findings, invite };
  }

  test('finds nothing wrong beside a running bot, uses no login, and asks for the least permissions', async () => {
    const world = await openBot({ loopback: { messageContent: true } });
    const { discord, guild } = world;
    discord.state.apply({ type: 'guild', guild: { ...guild, permissions: [...guild.permissions, 'ManageWebhooks'] } });
    const { findings, invite } = await report(world, { PRIVACY_CONTACT: 'me@example.org' });
    expect(findings.map(({ subject, verdict }) => `${subject} ${verdict}`)).toEqual(
      ['Token', 'Intents', 'Logins', 'Permissions', 'Commands', 'Contact', 'Database'].map(
        (subject) => `${subject} ok`,
      ),
    );
    expect(world.discord.logins).toBe(1);
    const least = [
      'ViewChannel',
      'SendMessages',
      'SendMessagesInThreads',
      'CreatePublicThreads',
      'AttachFiles',
      'ReadMessageHistory',
      'ManageWebhooks',
    ];
    expect(Object.fromEntries(new URL(invite).searchParams)).toEqual({
      client_id: world.discord.bot.id,
      scope: 'bot applications.commands',
      permissions: String(bitsOf(least)),
    });
  });

  test('says how to mend each thing that is wrong', async () => {
    const world = await openBot();
    const folder = scratchFolder();
    world.discord.addGuild('Town', { without: ['CreatePublicThreads'] });
    world.discord.faults.spendLogins(700);
    expect(await report(world, { DATABASE_PATH: join(folder, 'new/tamada.db') })).toMatchObject({
      Intents: expect.stringMatching(/^note: Message Content is off.*missing from.*developer portal.*restart/),
      Logins: expect.stringMatching(/^note: 299 of/),
      Permissions: expect.stringMatching(
        /^note: In "Town" the bot lacks Create Public Threads, Manage Webhooks \(optional\): ask/,
      ),
      Contact: expect.stringMatching(/^note: .*set PRIVACY_CONTACT/),
      Commands: expect.stringMatching(/^note: .*"tamada start"/),
      Database: expect.stringMatching(/^note: There is none/),
    });
    expect(readdirSync(folder)).toEqual([]);

    const [rubbish, newer] = [join(folder, 'rubbish.db'), join(folder, 'newer.db')];
    writeFileSync(rubbish, 'This is no database.'.repeat(100));
    backUp(world.databasePath, newer);
    new Sqlite(newer).exec('update __drizzle_migrations set created_at = created_at * 2').close();
    const restored = join(folder, 'restored.db');
    backUp(world.databasePath, restored);
    writeFileSync(`${restored}.forgotten`, '', { mode: 0o400 });
    for (const [changes, subject, sentence] of [
      [{ DISCORD_TOKEN: '' }, 'Token', /^problem: DISCORD_TOKEN is not set/],
      [{ DISCORD_TOKEN: 'wrong' }, 'Token', /^problem: Discord refused DISCORD_TOKEN: reset it/],
      [{ DISCORD_GUILD_ID: '1'.repeat(18) }, 'Commands', /^problem: The bot is not in the server/],
      [{ DATABASE_PATH: rubbish }, 'Database', /^problem: .*damaged.*restore a backup/],
      [{ DATABASE_PATH: restored }, 'Database', /^problem: .*restored.db.forgotten, with chown/],
      [{ DATABASE_PATH: newer }, 'Database', /^problem: .*newer release/],
    ])
      expect((await report(world, changes))[subject]).toMatch(sentence);
  });

  test.each([
    [{ interactionsEndpoint: 'https://example.org/hook' }, /Interactions Endpoint URL is set.*clear it/],
    [{ installContexts: [1] }, /tick Guild Install/],
  ])('with %j in the portal it finds a problem, and a start is refused before any login', async (portal, sentence) => {
    const world = await openBot();
    Object.assign(world.discord.state.application, portal);
    const { Portal } = await report(world);
    expect(Portal).toMatch(/^problem: /);
    expect(Portal).toMatch(sentence);
    await expect(startAnother(world, { databasePath: ':memory:' })).rejects.toThrow(sentence);
    expect(world.discord.logins).toBe(1);
  });

  test('notes a setting that breaks the invite link', async () => {
    const world = await openBot();
    world.discord.state.application.requiresCodeGrant = true;
    expect((await report(world)).Portal).toMatch(/^note: Requires OAuth2 Code Grant is on.*switch it off/);
  });

  test('finds commands that would show twice, and its remedy takes them away', async () => {
    const world = await openBot();
    const { discord, guild } = world;
    const inOne = { DISCORD_GUILD_ID: guild.id, DATABASE_PATH: join(scratchFolder(), 'other.db') };
    expect((await report(world, { DISCORD_GUILD_ID: guild.id })).Commands).toMatch(
      /every server: "tamada start" takes/,
    );
    expect((await report(world, inOne)).Commands).toMatch(/every server: .*once with DISCORD_GUILD_ID unset/);

    const startOnce = async (guildId) =>
      (await startAnother(world, { databasePath: inOne.DATABASE_PATH, guildId })).stop();
    await startOnce(guild.id);
    expect((await report(world)).Commands).toContain(
      `in "Village": to take them away, start the bot once with DISCORD_GUILD_ID=${guild.id}`,
    );
    await startOnce(undefined);
    expect(discord.state.commands.get(guild.id)).toEqual([]);
    expect((await report(world)).Commands).toMatch(/^ok: /);
  });
});

describe('backup', () => {
  test('of a live database is restored, and play goes on from that instant', async () => {
    const { world, anna, boris } = await openParlour();
    const copy = join(scratchFolder(), 'copy.db');
    await world.click(anna, 'Throw');
    const { match } = world.table();
    backUp(world.databasePath, copy);
    expect(statSync(copy).mode & 0o077).toBe(0);
    await world.click(boris, 'Throw');

    await world.bot.stop();
    world.bot = await startAnother(world, { databasePath: copy });
    expect(world.table().match).toEqual(match);
    await world.run(boris, 'parlour throw');
    expect(textOf(world.latest())).toMatch(/Boris throws.*Clara to throw/s);
  });

  test('never overwrites a file, and leaves nothing behind when it fails', () => {
    const source = join(scratchFolder(), 'source.db');
    const copy = join(dirname(source), 'copy.db');
    expect(() => backUp(source, copy)).toThrow(/There is no database/);
    openStore(source).close();
    const before = readFileSync(source);
    expect(() => backUp(source, source)).toThrow(/already exists/);
    expect(() => backUp(source, join(copy, 'in', 'nowhere.db'))).toThrow(/There is no folder .*in: make it first/);
    expect(() => backUp(source, `${copy}/`)).toThrow(/No backup was written/);
    expect(readdirSync(dirname(source))).toEqual(['source.db']);
    expect(readFileSync(source).equals(before)).toBe(true);
  });
});

test('/healthz follows the gateway, and /metrics has answers, the outbox and timers', async () => {
  let bot;
  const health = await serveHealth({ host: '127.0.0.1', port: 0 }, () => bot);
  onTestFinished(health.close);
  const get = (path) => fetch(`http://127.0.0.1:${health.port}${path}`);
  const becomes = (status) => eventually(async () => expect((await get('/healthz')).status).toBe(status));
  await becomes(503);
  await expect(serveHealth({ host: '127.0.0.1', port: health.port }, () => bot)).rejects.toThrow(/change HEALTH_PORT/);

  const { world } = await openParlour({ bot: { metrics: health.metrics } });
  bot = world.bot;
  await becomes(200);
  await world.pass(4 * MINUTE);
  bot.service.store.outbox.add(world.table().id, `channel:${world.channel.id}`, { type: 'post', lines: [] });
  const metrics = (await (await get('/metrics')).text()).split('\n');
  expect(metrics).toEqual(
    expect.arrayContaining([
      'tamada_answer_seconds_count{outcome="answered"} 4',
      'tamada_outbox_depth 1',
      'tamada_timer_lateness_seconds_bucket{le="60"} 0',
      'tamada_timer_lateness_seconds_bucket{le="3600"} 1',
    ]),
  );
  expect((await get('/')).status).toBe(404);

  world.discord.faults.refuseGateway();
  await becomes(503);
  world.discord.faults.heal();
  await becomes(200);
  world.discord.faults.revokeToken();
  await bot.connection.lost;
  await becomes(503);
});
