import { describe, expect, test } from 'vitest';
import { FollowUps } from '../../../src/discord/delivery/follow-ups.ts';
import { Refusals } from '../../../src/discord/delivery/refusals.ts';
import { MINUTE } from '../../../src/engine/time.ts';
import { drained } from '../../faults/helpers.ts';
import { openBot, textOf } from '../../support/bot.ts';
import { openParlour } from '../../support/parlour.ts';
import { playBySlash } from '../../support/players.ts';

/** How many requests Discord counts against the bot while something is done so many times. */
async function invalidIn({ discord, settle }, times, work) {
  await settle();
  const before = discord.requests.invalid;
  for (let time = 0; time < times; time++) await work(time).then(settle);
  return discord.requests.invalid - before;
}

async function openThread(options) {
  const parlour = await openParlour({ begun: false, ...options });
  const { world, anna, boris } = parlour;
  const thread = world.discord.addPrivateThread(world.channel, 'side', [anna, boris, world.discord.bot]);
  await world.begin('parlour', { players: [anna, boris], where: thread });
  await world.run(anna, 'game end');
  const shutOut = () => world.discord.setThread(thread, { memberIds: [anna.id, boris.id] });
  return { ...parlour, thread, shutOut };
}

describe('a forbidden channel', () => {
  test('is not tried at all where the permission is known to be missing', async () => {
    const { world, boris, times } = await openParlour();
    world.discord.setPermissions(world.channel, { SendMessages: false });
    const flood = (time) => boris.command(world.channel, time % 2 ? 'game resume' : 'game pause');
    expect(await invalidIn(world, 10, flood)).toBe(0);
    world.discord.setPermissions(world.channel, { SendMessages: true });
    await drained(world);
    expect(times('Anna to throw')).toBe(1);
  });

  test('is tried once in ten minutes, whatever is queued for it or done to other threads', async () => {
    const { world, boris, thread, shutOut } = await openThread();
    const other = world.discord.addThread(world.channel, 'other');
    shutOut();
    await world.run(boris, 'game pause', {}, thread);
    const flood = (time) => {
      world.discord.setThread(other, { archived: time % 2 === 0 });
      return boris.command(thread, time % 2 ? 'game pause' : 'game resume');
    };
    expect(await invalidIn(world, 10, flood)).toBe(0);
    expect(await invalidIn(world, 1, () => world.pass(10 * MINUTE))).toBeGreaterThan(0);
  });
});

test('closed DMs are tried three times in ten minutes, however often they are switched on', async () => {
  const { world, anna, boris, dms } = await openParlour({ pace: 'daily' });
  const confide = async (time) => {
    await world.run(boris, 'game dms', { turn: 'on' });
    await world.run(anna, 'parlour confide', { to: 's2', secret: `Key ${time}.` });
  };
  boris.closeDms();
  expect(await invalidIn(world, 8, confide)).toBe(3);
  expect(textOf((await world.run(boris, 'game me')).message)).toContain('Key 7.');
  boris.openDms();
  await world.pass(10 * MINUTE);
  await confide(8);
  expect(dms(boris)).toContain('Key 8.');
});

test.each([
  ['Read Message History', { voices: false }, { ReadMessageHistory: false }],
  ['Manage Webhooks', { voices: true }, { ManageWebhooks: false }],
])('edits of a line ask for nothing that needs %s, where that is missing', async (_name, options, permissions) => {
  const { world, anna } = await openParlour(options);
  await world.run(anna, 'say', { text: 'First.' });
  const line = world.publicMessages().at(-1);
  world.discord.setPermissions(world.channel, permissions);
  await world.restart();
  const edit = async (time) =>
    anna.submit((await anna.messageCommand(line, 'Edit my line')).form, { text: `No. ${time}` });
  expect(await invalidIn(world, 3, edit)).toBe(0);
});

test.each([
  ['Attach Files is missing', 0, ({ discord, channel }) => discord.setPermissions(channel, { AttachFiles: false })],
  ['uploads are limited', 2, ({ discord, guild }) => discord.faults.limitUploads(guild)],
])('posts stop offering pictures where %s', async (_why, refusals, forbid) => {
  const world = await openBot();
  forbid(world);
  const pictures = () => world.bot.service.store.history.entries(world.table().id).filter(({ line }) => line.picture);
  for (const _game of [1, 2]) {
    await world.begin('white-dragon');
    await playBySlash(world, { until: () => pictures().length > 0 });
    await world.run(world.people[0], 'game end');
  }
  expect(world.discord.refusals.filter(({ route }) => route === 'createMessage')).toHaveLength(refusals);
});

test('a request that Discord keeps refusing is not made again, and holds up nothing else', async () => {
  const { world, anna, boris, thread, shutOut, times } = await openThread();
  shutOut();
  const speakFromDm = async () => {
    const { message } = await boris.command(boris.dm, 'say', { text: 'Let me in.' });
    expect(textOf((await boris.click(message, 'Post it')).message)).toMatch(/would not tell me.*Let me in/s);
  };
  expect(await invalidIn(world, 8, speakFromDm)).toBe(3);
  await world.run(anna, 'game end', {}, thread);
  await world.begin('parlour', { players: [anna, boris] });
  await world.click(anna, 'Throw');
  expect(times('Anna throws')).toBe(1);
});

test.each([
  ['reading channels', 'GET', 600],
  ["posting in a server's private threads", 'POST', 0],
])('%s stops at five hundred refusals in ten minutes, and other posts go on', async (_what, method, first) => {
  let [time, made] = [0, 0];
  const serverOf = (channel) => (channel < 600 ? 'server' : undefined);
  const request = new Refusals(() => time, serverOf).guard(async () => {
    made++;
    return Response.json({ code: 50001 }, { status: 403 });
  });
  for (let channel = first; channel < first + 600; channel++) await request(`/channels/${channel}`, { method });
  const counts = [made];
  counts.push(await request('/channels/9999/messages', { method: 'POST' }).then(() => made));
  time += 10 * MINUTE;
  counts.push(await request(`/channels/${first}`, { method }).then(() => made));
  expect(counts).toEqual([500, 501, 502]);
});

test("one follow-up at a time meets a channel's limit, and one that has waited too long is given up", async () => {
  let [time, made, release] = [0, 0, undefined];
  const followUps = new FollowUps(() => time);
  const request = () => new Promise((resolve) => ([made, release] = [made + 1, resolve]));
  const sent = Promise.allSettled([1, 2, 3].map(() => followUps.send('channel', request)));
  await followUps.send('other', async () => {});
  expect([made, followUps.isBackedUp('channel')]).toEqual([1, true]);
  time += 2 * MINUTE;
  release();
  expect((await sent).map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'rejected']);
});
