import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { button, openServer, row } from '../../support/fake-discord.ts';

const contents = (messages) => messages.map(({ content }) => content);

test('an enforced nonce returns the earlier message, even from another channel', async () => {
  const { post, discord, channel, anna } = await openServer();
  const first = await post({ content: 'Once', nonce: 'n', enforce_nonce: true });
  expect((await post({ content: 'Twice', nonce: 'n', enforce_nonce: true }, anna.dm)).id).toBe(first.id);
  await post({ content: 'Unenforced', nonce: 'n' });
  expect(contents(discord.messages(channel))).toEqual(['Once', 'Unenforced']);
});

test('a nonce is forgotten in time', async () => {
  const { post, discord, channel } = await openServer();
  await post({ content: 'One', nonce: 'n', enforce_nonce: true });
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 4 * 60_000);
  onTestFinished(() => clock.mockRestore());
  await post({ content: 'Two', nonce: 'n', enforce_nonce: true });
  expect(discord.messages(channel)).toHaveLength(2);
});

test('only those who are both mentioned and allowed are pinged', async () => {
  const { post, discord, anna, boris } = await openServer();
  const pinged = async (allowed) =>
    discord.message(await post({ content: `<@${anna.id}> @everyone`, allowed_mentions: allowed })).pinged;
  expect(await pinged(undefined)).toEqual([anna.id, 'everyone']);
  expect(await pinged({ parse: [] })).toEqual([]);
  expect(await pinged({ users: [anna.id, boris.id] })).toEqual([anna.id]);
});

test('an edit can keep a ping or take it away, and never adds one', async () => {
  const { post, client, channel, discord, anna, boris } = await openServer();
  const content = `<@${anna.id}> <@${boris.id}>`;
  const sent = await post({ content, allowed_mentions: { users: [anna.id] } });
  const pingedAfter = async (users) => {
    const body = { content, allowed_mentions: { users } };
    await client.rest.patch(`/channels/${channel.id}/messages/${sent.id}`, { body });
    return discord.message(sent).pinged;
  };
  expect(await pingedAfter([anna.id, boris.id])).toEqual([anna.id]);
  expect(await pingedAfter([])).toEqual([]);
});

test('an edit keeps what it leaves out, and the attachments that it lists', async () => {
  const { client, channel, discord } = await openServer();
  const file = (name) => ({ attachment: Buffer.from(name), name, description: `About ${name}` });
  const sent = await client.channels.cache.get(channel.id).send({
    content: 'Board',
    embeds: [{ image: { url: 'attachment://a.png' } }],
    files: [file('a.png')],
  });
  expect(await (await fetch(sent.embeds[0].image.url)).text()).toBe('a.png');

  await sent.edit({ components: [row(button('go'))] });
  expect(discord.message(sent)).toMatchObject({ content: 'Board', attachments: [{ description: 'About a.png' }] });
  await sent.edit({ embeds: [], attachments: [], files: [file('b.png')] });
  expect(discord.message(sent).attachments.map((it) => String(discord.file(it)))).toEqual(['b.png']);
  expect((await fetch(sent.attachments.first().url)).status).toBe(404);

  await sent.delete();
  await expect(sent.edit('Gone')).rejects.toMatchObject({ code: 10008 });
});

test('a file over 10 MiB is refused', async () => {
  const { post, channel } = await openServer();
  const files = [{ name: 'big.bin', data: Buffer.alloc(10 * 1024 * 1024 + 1) }];
  await expect(post({}, channel, files)).rejects.toMatchObject({ code: 50045 });
});

test('history pages in both directions, newest first, without deleted messages', async () => {
  const { client, channel, anna } = await openServer({ messageContent: true });
  const said = ['1', '2', '3', '4', '5'].map((text) => anna.chat(channel, text));
  anna.delete(said[2]);
  const page = async (query) => contents(await client.channels.cache.get(channel.id).messages.fetch(query));
  expect(await page({ limit: 2 })).toEqual(['5', '4']);
  expect(await page({ before: said[3].id })).toEqual(['2', '1']);
  expect(await page({ after: said[0].id, limit: 2 })).toEqual(['4', '2']);
});

test("the bot can neither edit nor delete a person's message", async () => {
  const { client, channel, anna } = await openServer();
  const path = `/channels/${channel.id}/messages/${anna.chat(channel, 'Mine').id}`;
  await expect(client.rest.patch(path, { body: { content: 'Ours' } })).rejects.toMatchObject({ code: 50005 });
  await expect(client.rest.delete(path)).rejects.toMatchObject({ code: 50013 });
});

test('a DM needs open DMs and a shared server, and neither refusal is a rejection', async () => {
  const { client, anna, boris, guild, discord } = await openServer();
  await client.users.send(anna.id, 'Your hand');
  expect([contents(anna.sees(anna.dm)), boris.sees(anna.dm)]).toEqual([['Your hand'], []]);
  anna.closeDms();
  boris.leave(guild);
  await expect(client.users.send(anna.id, 'More')).rejects.toMatchObject({ code: 50007 });
  await expect(client.users.send(boris.id, 'More')).rejects.toMatchObject({ code: 50278 });
  await expect(client.guilds.cache.get(guild.id).members.fetch(boris.id)).rejects.toMatchObject({ code: 10007 });
  expect([discord.rejections.length, discord.refusals.length]).toEqual([0, 3]);
});

test.each([
  ['ViewChannel', { content: 'Hi' }, 50001],
  ['SendMessages', { content: 'Hi' }, 50013],
  ['EmbedLinks', { embeds: [{ title: 'Hi' }] }, 50013],
])('without %s, a message is refused', async (permission, body, code) => {
  const { discord, channel, post } = await openServer();
  discord.setPermissions(channel, { [permission]: false });
  await expect(post(body)).rejects.toMatchObject({ code });
  discord.setPermissions(channel, { [permission]: true });
  await post(body);
  expect(discord.messages(channel)).toHaveLength(1);
});

describe('a thread', () => {
  test('is private unless told otherwise, until someone is added', async () => {
    const { client, channel, anna, post } = await openServer();
    const thread = await client.rest.post(`/channels/${channel.id}/threads`, { body: { name: 'Plot' } });
    await post({ content: 'Secret' }, thread);
    expect(anna.sees(thread)).toEqual([]);
    await client.rest.put(`/channels/${thread.id}/thread-members/${anna.id}`);
    expect(contents(anna.sees(thread))).toEqual(['Secret']);
  });

  test('takes no edit while archived, wakes on a message, and takes nothing while locked', async () => {
    const { client, channel, discord } = await openServer();
    const thread = await client.channels.cache.get(channel.id).threads.create({ name: 'Evening' });
    const board = await thread.send('Board');
    await thread.setArchived(true);
    await expect(board.edit('New board')).rejects.toMatchObject({ code: 50083 });
    await thread.send('Wake up');
    await board.edit('New board');
    discord.setThread(thread, { locked: true });
    await expect(thread.send('Hello?')).rejects.toMatchObject({ code: 160005 });
    discord.deleteChannel(channel);
    await expect(thread.send('Hello?')).rejects.toMatchObject({ code: 10003 });
  });
});

test('commands keep their ids when they are registered again, and a server has its own', async () => {
  const { client, guild, anna, channel } = await openServer();
  const { commands } = client.application;
  const ping = (await commands.fetch()).find(({ name }) => name === 'ping');
  expect((await commands.set([{ name: 'ping', description: 'Changed' }])).first().id).toBe(ping.id);
  await commands.set([{ name: 'local', description: 'Here only' }], guild.id);
  expect(anna.commandsIn(channel).map(({ name }) => name)).toEqual(['local', 'ping']);
  expect(anna.commandsIn(anna.dm).map(({ name }) => name)).toEqual(['ping']);
});

test('the bot can learn who and where it is, and an unknown route is a rejection', async () => {
  const { client, guild, discord } = await openServer({ messageContent: true });
  expect((await client.application.fetch()).flags.has('GatewayMessageContentLimited')).toBe(true);
  expect(await client.rest.get('/users/@me')).toMatchObject({ id: discord.bot.id, bot: true });
  expect((await client.guilds.fetch()).get(guild.id).permissions.has('SendMessages')).toBe(true);
  await expect(client.rest.get('/voice/regions')).rejects.toMatchObject({ status: 404 });
  expect(discord.rejections).toMatchObject([{ route: 'GET /api/v10/voice/regions' }]);
});
