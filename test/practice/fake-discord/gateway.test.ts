import { once } from 'node:events';
import { expect, test } from 'vitest';
import { shardOf } from '../../../src/practice/fake-discord/snowflake.ts';
import { connect, openFakeDiscord, openServer } from '../../support/fake-discord.ts';
import { repeatUntil } from '../../support/repeat.ts';

const CHAT = ['Guilds', 'GuildMessages', 'DirectMessages'];
const next = async (client, event) => (await once(client, event)).at(-1);

test('a wrong token, and an intent that is switched off, each stop the login', async () => {
  const discord = await openFakeDiscord();
  await expect(connect(discord, { token: 'wrong' })).rejects.toMatchObject({ code: 'TokenInvalid' });
  await expect(connect(discord, { intents: ['MessageContent'] })).rejects.toThrow('disallowed intents');
});

test('without Message Content, chat is blank unless it is addressed to the bot', async () => {
  const { anna, channel, client, discord } = await openServer({}, { intents: CHAT });
  const heard = async (where, text) => {
    anna.chat(where, text);
    return (await next(client, 'messageCreate')).content;
  };
  expect(await heard(channel, 'Hello')).toBe('');
  expect(await heard(channel, `<@${discord.bot.id}> hello`)).toContain('hello');
  expect(await heard(anna.dm, 'Hello')).toBe('Hello');
});

test('with Message Content, the bot hears chat made, edited and deleted', async () => {
  const { anna, channel, client } = await openServer(
    { messageContent: true },
    { intents: [...CHAT, 'MessageContent'] },
  );
  const message = anna.chat(channel, 'Hello');
  expect((await next(client, 'messageCreate')).member.displayName).toBe('Anna');
  anna.edit(message, 'Goodbye');
  expect((await next(client, 'messageUpdate')).content).toBe('Goodbye');
  anna.delete(message);
  expect((await next(client, 'messageDelete')).id).toBe(message.id);
});

test('a bot hears no chat that it did not ask for', async () => {
  const { anna, channel, client, receive } = await openServer();
  const events = [];
  client.on('raw', ({ t }) => events.push(t));
  anna.chat(channel, 'Hello');
  await receive(anna.command(channel, 'ping'));
  expect(events).toEqual(['INTERACTION_CREATE']);
});

test('the bot is told of servers, channels and threads coming and going', async () => {
  const { discord, client, channel, guild } = await openServer();
  const thread = discord.addThread(channel, 'Evening');
  expect((await once(client, 'threadCreate'))[0].name).toBe('Evening');
  discord.deleteChannel(thread);
  expect((await next(client, 'threadDelete')).id).toBe(thread.id);
  discord.deleteChannel(channel);
  expect((await next(client, 'channelDelete')).id).toBe(channel.id);
  discord.removeBot(guild);
  expect((await next(client, 'guildDelete')).id).toBe(guild.id);
  discord.inviteBot(guild);
  expect((await next(client, 'guildCreate')).name).toBe('Village');
});

test('a resume replays what was missed, and is no new login', async () => {
  const { discord, anna, channel, receive } = await openServer();
  discord.faults.dropGateway();
  const { interaction } = await receive(anna.command(channel, 'ping'));
  expect([interaction.commandName, discord.logins]).toEqual(['ping', 1]);
});

test('a refused gateway keeps the bot out until it heals', async () => {
  const { discord, client } = await openServer();
  client.on('shardError', () => {});
  discord.faults.refuseGateway();
  await once(client, 'shardError');
  expect(discord.isBotConnected).toBe(false);
  discord.faults.heal();
  await expect.poll(() => discord.isBotConnected, { timeout: 60_000 }).toBe(true);
});

test('a revoked token closes the gateway with 4004, and the API with 401', async () => {
  const { discord, client, post } = await openServer();
  discord.faults.revokeToken();
  expect((await once(client, 'shardDisconnect'))[0].code).toBe(4004);
  await expect(post({ content: 'Hi' })).rejects.toMatchObject({ status: 401 });
});

test('each shard gets its own servers, and shard 0 the DMs', async () => {
  const discord = await openFakeDiscord({ shards: 2 });
  const guilds = [];
  repeatUntil(
    () => new Set(guilds.map(({ id }) => shardOf(id, 2))).size === 2,
    () => guilds.push(discord.addGuild('Village')),
  );
  const client = await connect(discord, { shards: 'auto', intents: CHAT });
  for (const { id } of guilds) expect(client.guilds.cache.get(id).shardId).toBe(shardOf(id, 2));

  const anna = discord.addPerson(guilds[0], 'Anna');
  anna.chat(anna.dm, 'Hello');
  expect(await next(client.ws, 'MESSAGE_CREATE')).toBe(0);
});
