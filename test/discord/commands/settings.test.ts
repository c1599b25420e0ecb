import { expect, test } from 'vitest';
import { DAY } from '../../../src/engine/time.ts';
import { purge } from '../../../src/logs/retention.ts';
import { whileDown } from '../../faults/helpers.ts';
import { controlsOf, openBot, textOf } from '../../support/bot.ts';
import { parlour } from '../../support/parlour.ts';

const GAMES = [parlour, { ...parlour, id: 'salon', title: 'Salon', commands: {}, actions: {} }];

async function openManaged() {
  const world = await openBot({ bot: { games: GAMES }, loopback: { messageContent: true } });
  const manager = world.discord.addPerson(world.guild, 'Mayor', ['ManageGuild']);
  const { message: screen } = await world.run(manager, 'tamada settings');
  const set = async (menu, values) => (await manager.pick(screen, menu, values)).message;
  /** What they are told if they cannot open one, and otherwise nothing. */
  const tryOpening = async (person, where = world.channel, options = {}) => {
    const count = () => world.bot.service.openTablesIn(world.guild.id).length;
    const before = count();
    const { message } = await world.run(person, 'game new', { game: 'parlour', ...options }, where);
    return count() > before ? undefined : message.onlyFor && textOf(message);
  };
  const newChannel = () => world.discord.addChannel(world.guild, 'spare');
  return { world, manager, screen, set, tryOpening, newChannel };
}

test('the settings are one private screen of menus, for managers alone', async () => {
  const { world, manager, screen, set } = await openManaged();
  const [anna] = world.people;
  expect(screen.onlyFor).toBe(manager.id);
  expect(screen.content).toMatch(/Who may host: everyone.*Where: any channel/s);
  expect(controlsOf(screen).map(({ type }) => type)).toEqual([6, 8, 3, 3, 3]);
  await expect(anna.command(world.channel, 'tamada settings')).rejects.toThrow(/no command/);
  await expect(manager.command(manager.dm, 'tamada settings')).rejects.toThrow(/no command/);

  const changed = await set(/^Where/, world.channel);
  expect(changed.id).toBe(screen.id);
  expect(controlsOf(changed)[1].default_values).toEqual([{ id: world.channel.id, type: 'channel' }]);
  manager.join(world.guild);
  expect(textOf(await set(/^Where/, []))).toMatch(/Only someone with Manage Server/);
  expect(world.bot.service.store.guildSettings.get(world.guild.id).channelIds).toEqual([world.channel.id]);
});

test('with a role set, only its holders and managers open tables, until it is cleared', async () => {
  const { world, manager, set, tryOpening, newChannel } = await openManaged();
  const [anna, boris] = world.people;
  const role = world.discord.addRole(world.guild, 'Storytellers');
  boris.join(world.guild, [], [role]);
  expect((await set(/^Who/, role)).pinged).toEqual([]);
  await world.restart();
  expect(await tryOpening(anna)).toMatch(/needs the role Storytellers or Manage Server/);
  expect(await tryOpening(anna, world.channel, { thread: true })).toMatch(/Storytellers/);
  expect(world.discord.state.channels.size).toBe(1);
  expect(await tryOpening(boris)).toBeUndefined();
  expect(await tryOpening(manager, newChannel())).toBeUndefined();
  await world.run(anna, 'game join');
  expect(world.table().seats).toHaveLength(2);
  await set(/^Who/, []);
  expect(await tryOpening(anna, newChannel())).toBeUndefined();
});

test('with channels set, tables open there and in their threads, and no hidden channel is named', async () => {
  const { world, manager, set, tryOpening, newChannel } = await openManaged();
  const {
    discord,
    guild,
    channel,
    people: [anna],
  } = world;
  const [elsewhere, hidden] = [newChannel(), discord.addChannel(guild, 'staff')];
  discord.setPermissions(hidden, { ViewChannel: false }, anna);
  await set(/^Where/, [channel, hidden]);
  for (const where of [elsewhere, discord.addThread(elsewhere, 'aside')])
    expect(await tryOpening(anna, where)).toMatch(/not allow tables in this channel\. Open yours in #table\.$/);
  expect(await tryOpening(manager, elsewhere, { thread: true })).toMatch(/#table or #staff/);
  expect(await tryOpening(anna, channel, { thread: true })).toBeUndefined();
  expect(await tryOpening(anna, discord.addThread(channel, 'aside'))).toBeUndefined();
  expect(await tryOpening(anna)).toBeUndefined();
});

test('games and defaults hold in their own server alone, and a pace that is asked for wins', async () => {
  const { world, set, tryOpening, newChannel } = await openManaged();
  const [anna] = world.people;
  await set('Which games', 'salon');
  await set('Default pace', 'daily');
  await set('Default chat recording', 'off');
  expect(await tryOpening(anna)).toMatch(/does not allow that game\. You can play Salon\./);
  const town = world.discord.addGuild('Town');
  const square = world.discord.addChannel(town, 'square');
  anna.join(town);
  await world.run(anna, 'game new', { game: 'parlour' }, square);
  expect(world.table(square).record).toMatchObject({ pace: 'live', recordsChat: true });

  await set('Which games', ['salon', 'parlour']);
  const spare = newChannel();
  await tryOpening(anna);
  await tryOpening(anna, spare, { pace: 'relaxed' });
  expect(world.table().record).toMatchObject({ pace: 'daily', recordsChat: false });
  expect(world.table(spare).record.pace).toBe('relaxed');
});

test('a game in progress plays on under new settings, and they bind its sequel', async () => {
  const { world, set, newChannel } = await openManaged();
  const [anna] = world.people;
  await world.begin('parlour');
  const role = world.discord.addRole(world.guild, 'Storytellers');
  await set(/^Who/, role);
  await set(/^Where/, newChannel());
  await set('Which games', 'salon');
  await world.click(anna, 'win', (await world.run(anna, 'parlour win')).message);
  const ending = world.latest();
  const playAgain = async () => textOf((await world.click(anna, 'Play again', ending)).message);
  expect(await playAgain()).toMatch(/Storytellers/);
  anna.join(world.guild, [], [role]);
  expect(await playAgain()).toMatch(/Open yours in #spare/);
  await set(/^Where/, []);
  expect(await playAgain()).toMatch(/does not allow that game/);
  expect(world.table().record.status).toBe('finished');
  await set('Which games', 'parlour');
  await world.click(anna, 'Play again', ending);
  expect(world.table().record.status).toBe('lobby');
});

test("they go with the server's other data, even if it had no table and removed the bot while that was down", async () => {
  const { world, set } = await openManaged();
  await set('Default pace', 'daily');
  await whileDown(world, () => world.discord.removeBot(world.guild));
  const { store, now } = world.bot.service;
  await purge(store, now() + 29 * DAY, 1);
  expect(store.guildSettings.get(world.guild.id)).toBeDefined();
  await purge(store, now() + 31 * DAY, undefined);
  expect(store.guildSettings.get(world.guild.id)).toBeUndefined();
});
