import { expect, test } from 'vitest';
import { startAnother } from '../faults/helpers.ts';
import { openBot, textOf } from '../support/bot.ts';

const restartIn = async (world, guild) => {
  await world.bot.stop();
  world.bot = await startAnother(world, { guildId: guild?.id });
};

const offeredIn = (person, channel) => person.commandsIn(channel).filter(({ name }) => name === 'game').length;

test('global commands are for servers that have the bot, whatever else the application allows', async () => {
  const { discord } = await openBot();
  expect(new Set(discord.state.commands.get(undefined).map((it) => it.integration_types.join()))).toEqual(
    new Set(['0']),
  );
});

test('as DISCORD_GUILD_ID is set, changed and cleared, each command shows once and only where it should', async () => {
  const world = await openBot();
  const {
    discord,
    guild,
    channel,
    people: [anna],
  } = world;
  const town = discord.addGuild('Town');
  const square = discord.addChannel(town, 'square');
  anna.join(town);
  for (const [scope, offered] of [
    [guild, [1, 0]],
    [town, [0, 1]],
    [undefined, [1, 1]],
  ]) {
    await restartIn(world, scope);
    expect([channel, square].map((where) => offeredIn(anna, where))).toEqual(offered);
  }
});

test('a mistaken DISCORD_GUILD_ID takes nothing away, and a server that has removed the bot holds up no start', async () => {
  const world = await openBot();
  const {
    discord,
    channel,
    people: [anna],
  } = world;
  const town = discord.addGuild('Town');
  await expect(restartIn(world, { id: '1'.repeat(18) })).rejects.toThrow(/not in the server/);
  expect(offeredIn(anna, channel)).toBe(1);
  world.bot = await startAnother(world, { guildId: town.id });
  discord.removeBot(town);
  await restartIn(world, undefined);
  expect(offeredIn(anna, channel)).toBe(1);
});

test("an Activity's entry point is kept, both when the commands are registered and when they are taken away", async () => {
  const world = await openBot();
  const { discord, guild } = world;
  const global = () => discord.state.commands.get(undefined);
  discord.state.apply({ type: 'commands', commands: [] });
  discord.enableActivities();
  const [entryPoint] = global();
  await restartIn(world, undefined);
  expect(global().map(({ name }) => name)).toEqual(expect.arrayContaining(['game', 'launch']));
  await restartIn(world, guild);
  expect(global()).toMatchObject([entryPoint]);
});

test.each([
  ['https://discord.gg/our_help', 'with this bot: https://discord.gg/our_help'],
  [undefined, "ask this server's admins who runs it"],
])('the privacy policy gives the contact %s', async (contact, shown) => {
  const world = await openBot({ bot: { contact } });
  const { message } = await world.run(world.people[0], 'privacy policy');
  expect(message.content).toContain(shown);
  expect(textOf(message)).toContain('What is kept');
});
