import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/engine/time.ts';
import { openParlour } from '../support/parlour.ts';
import { drained, eventually, whileDown } from './helpers.ts';

/** A table in an archived thread, another in its parent, and one in another server that nothing must touch. */
async function openThree() {
  const { world, anna, boris } = await openParlour();
  const { discord } = world;
  const thread = discord.addThread(world.channel, 'side table');
  const town = discord.addGuild('Town');
  const elsewhere = discord.addChannel(town, 'table');
  for (const person of [anna, boris]) person.join(town);
  for (const where of [thread, elsewhere]) await world.run(anna, 'game new', { game: 'parlour' }, where);
  discord.setThread(thread, { archived: true });
  await world.restart();
  return { world, thread, open: () => [thread, world.channel, elsewhere].map((where) => world.table(where).isOpen) };
}

async function inLostSession(world, happen) {
  const { discord } = world;
  const { logins } = discord;
  discord.faults.dropGateway({ loseSession: true });
  happen();
  await eventually(() => expect(discord.logins).toBe(logins + 1));
}

describe.each([
  ['while the bot is up', (_world, happen) => happen()],
  ['while it is down', whileDown],
  ['between two sessions', inLostSession],
])('%s', (_when, during) => {
  test('a deleted thread, and then a server that removes the bot, end their own tables', async () => {
    const { world, thread, open } = await openThree();
    expect(open()).toEqual([true, true, true]);
    await during(world, () => world.discord.deleteChannel(thread));
    await eventually(() => expect(open()).toEqual([false, true, true]));
    await during(world, () => world.discord.removeBot(world.guild));
    await eventually(() => expect(open()).toEqual([false, false, true]));
    await drained(world);
  });
});

test("a channel deleted while the bot is down ends its table and its threads'", async () => {
  const { world, open } = await openThree();
  await whileDown(world, () => world.discord.deleteChannel(world.channel));
  expect(open()).toEqual([false, false, true]);
});

test("a bot started with another bot's database ends and purges none of its games", async () => {
  const { world } = await openParlour();
  world.bot.service.store.meta.set('application-id', '1000000000000000099');
  await whileDown(world, () => world.discord.removeBot(world.guild));
  expect(world.table().isOpen).toBe(true);
  expect(world.bot.service.store.retention.expiredSeries(0, Number.MAX_SAFE_INTEGER)).toEqual([]);
});

test('with no deadlines, a restart does not stop the bot from noticing that the player and the host have gone', async () => {
  const { world, anna, boris, clara, times } = await openParlour();
  await world.run(anna, 'game options', { option: 'deadlines', value: 'off' });
  await world.run(anna, 'parlour throw');
  for (const person of [anna, boris]) person.leave(world.guild);
  await world.restart(DAY);
  await world.pass(5 * MINUTE);
  expect([times('has left the server'), world.table().record.hostId]).toEqual([2, clara.id]);
});

test('a move made while the gateway is cut is played when it resumes, with no new login', async () => {
  const { world, anna, times } = await openParlour();
  world.discord.faults.dropGateway();
  expect((await world.run(anna, 'parlour throw')).kind).toBe('message');
  expect([times('Anna throws'), world.discord.logins]).toEqual([1, 1]);
});

test('no deadline passes while the gateway is refused', async () => {
  const { world, times } = await openParlour();
  const { connection } = world.bot;
  world.discord.faults.refuseGateway();
  await eventually(() => expect(connection.isUp()).toBe(false));
  await world.pass(DAY);
  world.discord.faults.heal();
  await eventually(() => expect(connection.isUp()).toBe(true));
  await world.pass(0);
  expect(times('Anna passes')).toBe(0);
  await world.pass(5 * MINUTE);
  expect(times('Anna passes')).toBe(1);
});

test('a 401 ends the connection, and what was not sent is kept for the next token', async () => {
  const { world, anna, times } = await openParlour();
  world.discord.faults.isTokenRevoked = true;
  await world.click(anna, 'Throw');
  expect((await world.bot.connection.lost).message).toMatch(/^Discord refused DISCORD_TOKEN/);
  expect(world.bot.connection.isUp()).toBe(false);
  await whileDown(world, () => world.discord.faults.heal());
  expect(times('Anna throws')).toBe(1);
});

describe('a channel that Discord calls unknown', () => {
  test('keeps its game while the gateway lists it, and gets its posts when it answers again', async () => {
    const { world, anna, times } = await openParlour();
    world.discord.faults.fail({ with: 10003, channel: world.channel, times: 2 });
    await world.click(anna, 'Throw');
    await drained(world);
    expect([world.table().record.status, times('Anna throws')]).toEqual(['playing', 1]);
  });

  test('keeps its game while its server is unavailable', async () => {
    const { world, thread, open } = await openThree();
    const { discord, bot } = world;
    discord.setAvailable(world.guild, false);
    await eventually(() => expect(world.table(thread).record.isCutOff).toBe(true));
    discord.faults.fail({ with: 10003, channel: thread });
    bot.service.change(world.table(thread).id, (tx) => tx.announce('Still here'));
    await drained(world);
    expect(open()).toEqual([true, true, true]);
    expect(world.publicText(thread)).toContain('Still here');
  });

  test('ends its game if the gateway does not list it either', async () => {
    const { world, thread, open } = await openThree();
    world.discord.faults.fail({ with: 10003, channel: thread, times: Infinity });
    world.bot.service.change(world.table(thread).id, (tx) => tx.announce('Anyone there?'));
    await drained(world);
    expect(open()).toEqual([false, true, true]);
  });
});
