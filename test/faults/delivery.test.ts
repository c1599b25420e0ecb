import { describe, expect, test, vi } from 'vitest';
import { DAY, MINUTE } from '../../src/engine/time.ts';
import { controlsOf, nameOf, openBot, textOf } from '../support/bot.ts';
import { openParlour } from '../support/parlour.ts';
import { playBySlash } from '../support/players.ts';
import { drained, eventually, whileDown } from './helpers.ts';

const withButtons = (world) => world.publicMessages().filter(({ components }) => components.length > 0);

/** Discord stores the next such request, and the bot never learns of it or of anything after. */
function loseResponses({ discord }, route) {
  discord.faults.fail({ with: 'close', route, stored: true });
  discord.faults.fail({ with: 'close', route, times: Infinity });
  for (const other of ['getMessages', 'getReply'])
    discord.faults.fail({ with: 'close', route: other, times: Infinity });
}

const afterLongOutage = (world) =>
  whileDown(world, () => {
    world.discord.faults.heal();
    world.discord.faults.forgetNonces();
  });

test('whatever happens to a post, it arrives once and in order', async () => {
  const { world, anna } = await openParlour();
  world.discord.setPermissions(world.channel, { ReadMessageHistory: false });
  const faults = [
    { with: 429 },
    { with: 'global-429' },
    { with: 503, times: 5 },
    { with: 502, stored: true, times: 5 },
    { with: 'reset', stored: true },
    { with: 'close', stored: true },
  ];
  for (const [index, fault] of faults.entries()) {
    world.discord.faults.fail({ route: 'createMessage', ...fault });
    await anna.command(world.channel, 'parlour invite', { guests: `No. ${index + 1}` });
    await drained(world);
  }
  expect(world.publicText().match(/(?<=Invited: )\d/g)).toEqual(['1', '2', '3', '4', '5', '6']);
  expect(withButtons(world)).toEqual([world.publicMessages().at(-1)]);
});

test.each([{ with: 502, stored: true }, { with: 'close', stored: true }, { with: 'close' }])(
  'a reply that meets %j is shown once, and its buttons are trimmed in their turn',
  async (fault) => {
    const { world, anna, times } = await openParlour();
    world.discord.faults.fail({ route: 'callback', ...fault });
    expect((await world.run(anna, 'parlour throw')).kind).toBe('message');
    await world.run(anna, 'parlour clap');
    expect([times('Anna throws'), withButtons(world).length]).toEqual([1, 1]);
  },
);

test('a rate-limited channel holds up no other reader', async () => {
  const { world, anna, boris, dms, times } = await openParlour();
  world.discord.faults.fail({ with: 429, channel: world.channel, route: 'createMessage', retryAfterMs: MINUTE });
  await world.click(anna, 'Throw');
  await world.run(anna, 'parlour confide', { to: 's2', secret: 'The key' });
  expect(dms(boris)).toContain('Psst: The key');
  expect(times('Anna throws')).toBe(0);
  await world.restart();
  expect(times('Anna throws')).toBe(1);
});

describe('after an outage longer than a nonce lasts', () => {
  test('a post that had arrived is not repeated, however much chat followed, and is brought up to date', async () => {
    const { world, anna, boris, dmitri, times } = await openParlour();
    for (let line = 0; line < 120; line++) dmitri.chat(world.channel, 'Chatter');
    await world.settle();
    loseResponses(world, 'createMessage');
    await world.click(anna, 'Throw');
    await world.run(boris, 'parlour throw');
    await afterLongOutage(world);
    expect([times('Anna throws'), times('Boris throws')]).toEqual([1, 1]);
    expect(withButtons(world).map(textOf)).toEqual([expect.stringContaining('Clara to throw')]);
  });

  test('a reply that had carried a post is not repeated', async () => {
    const { world, anna, times } = await openParlour();
    loseResponses(world, 'callback');
    await world.run(anna, 'parlour throw');
    await afterLongOutage(world);
    expect([times('Anna throws'), withButtons(world).length]).toEqual([1, 1]);
  });

  test('a DM that had arrived is not repeated', async () => {
    const { world, anna, boris, dms } = await openParlour();
    loseResponses(world, 'createMessage');
    await world.run(anna, 'parlour confide', { to: 's2', secret: 'The key' });
    await afterLongOutage(world);
    expect(dms(boris).match(/Psst/g)).toHaveLength(1);
  });

  test("a DM that had not arrived is not mistaken for the last game's, with the same words", async () => {
    const { world, anna, boris, dms } = await openParlour();
    await world.run(anna, 'game end');
    await world.run(anna, 'game new', { game: 'parlour' });
    await world.run(boris, 'game join');
    world.discord.faults.fail({ with: 503, channel: boris.dm, times: Infinity });
    await world.run(anna, 'game start');
    await afterLongOutage(world);
    expect(dms(boris).match(/Card of s2/g)).toHaveLength(2);
  });

  test('a post that had not arrived is not mistaken for an earlier one with the same words', async () => {
    const { world, anna, times } = await openParlour();
    await world.run(anna, 'say', { text: 'Again' });
    world.discord.faults.fail({ with: 503, times: Infinity });
    void anna.command(world.channel, 'say', { text: 'Again' });
    await eventually(() => expect(world.bot.service.store.outbox.depth()).toBe(1));
    await afterLongOutage(world);
    expect(times('Again')).toBe(2);
  });

  test('without Read Message History a post is repeated rather than lost, and no reply carries one', async () => {
    const { world, anna, times } = await openParlour();
    world.discord.setPermissions(world.channel, { ReadMessageHistory: false });
    loseResponses(world, 'createMessage');
    expect((await world.run(anna, 'parlour throw')).message.onlyFor).toBe(anna.id);
    await afterLongOutage(world);
    expect(times('Anna throws')).toBe(2);
  });
});

test("an understudy's move that was appended by an edit, and then retried, is shown once", async () => {
  const { world, anna, times } = await openParlour({ begun: false, bot: { understudyPause: 2000 } });
  await world.click(anna, 'Add understudies');
  await world.click(anna, 'Start');
  await world.run(anna, 'parlour throw');
  for (const route of ['editReply', 'editMessage']) world.discord.faults.fail({ with: 'close', route, stored: true });
  for (const _understudy of [1, 2]) await world.pass(2000);
  await drained(world);
  expect(times(/(?:Samovar|Magpie) throws/)).toBe(2);
  expect(withButtons(world)).toEqual([world.publicMessages().at(-1)]);
});

test("a slow edit of the old buttons does not displace those that a command's reply has brought", async () => {
  const { world, anna } = await openParlour();
  const { discord } = world;
  const { throttled } = discord.requests;
  discord.faults.fail({ with: 429, route: 'editReply', times: Infinity });
  world.bot.service.change(world.table().id, (tx) => {
    tx.clearTimer('deadline');
    tx.markStale();
  });
  await eventually(() => expect(discord.requests.throttled).toBeGreaterThan(throttled));
  const { message } = await anna.command(world.channel, 'parlour throw');
  await eventually(() =>
    expect(world.bot.service.store.outbox.liveMessageOf(world.table().id).messageId).toBe(message.id),
  );
  discord.faults.heal();
  await drained(world);
  expect(withButtons(world).map(({ id }) => id)).toEqual([message.id]);
});

test('a missing permission is told to the host once, and the posts follow as soon as it is given', async () => {
  const { world, anna, boris, dms, times } = await openParlour();
  const statusMessage = world.latest();
  world.discord.setPermissions(world.channel, { SendMessages: false });
  await world.click(anna, 'Throw', statusMessage);
  await world.run(boris, 'parlour throw');
  expect(dms(anna).match(/I cannot post at your table.*Send Messages/g)).toHaveLength(1);
  expect(times('throws')).toBe(0);
  world.discord.setPermissions(world.channel, { SendMessages: true });
  await drained(world);
  expect(world.publicText().match(/\w+(?= throws)/g)).toEqual(['Anna', 'Boris']);
});

test('what can never be posted is given up a week after its game', async () => {
  const { world, anna } = await openParlour();
  world.discord.setPermissions(world.channel, { SendMessages: false, ReadMessageHistory: false });
  await world.run(anna, 'game end');
  await world.pass(6 * DAY);
  expect(world.bot.service.store.outbox.depth()).toBeGreaterThan(0);
  await world.pass(2 * DAY);
  expect(world.bot.service.store.outbox.depth()).toBe(0);
});

test('a locked thread is named as the cause, and play goes on when it is unlocked', async () => {
  const { world, anna, boris, dms } = await openParlour({ begun: false });
  const thread = world.discord.addThread(world.channel, 'side table');
  await world.begin('parlour', { players: [anna, boris], where: thread });
  world.discord.setThread(thread, { archived: true, locked: true });
  await world.pass(5 * MINUTE);
  expect(dms(anna)).toContain('Its thread is locked');
  world.discord.setThread(thread, { locked: false });
  await drained(world);
  expect(textOf(world.latest(thread))).toMatch(/Anna passes.*Boris to throw/s);
});

test('where Discord takes no uploads, posts go without their pictures, and no permission is blamed', async () => {
  const world = await openBot();
  const { discord } = world;
  discord.faults.limitUploads(world.guild);
  await world.begin('white-dragon');
  const wasRefused = () => discord.refusals.some(({ route, code }) => route === 'createMessage' && code === 400001);
  await playBySlash(world, { until: wasRefused });
  expect(wasRefused()).toBe(true);
  expect(world.table().record.isCutOff).toBe(false);
  expect(world.bot.service.store.outbox.first(`channel:${world.channel.id}`)?.type).not.toBe('post');
  expect(world.people[0].sees(world.people[0].dm).map(textOf).join()).not.toContain('I cannot post');
});

describe('AutoMod', () => {
  test('blocks a line: the move stands, its player is answered, and the prompt survives', async () => {
    const { world, anna, times } = await openParlour();
    world.discord.faults.blockText(/samizdat/);
    const { message } = await world.run(anna, 'parlour throw', { words: 'Read my samizdat' });
    expect(textOf(message)).toContain('what you did stands');
    expect(times('AutoMod blocked')).toBe(1);
    expect(textOf(world.latest())).toContain('Boris to throw');
  });

  test("blocks a player's words: the referee's lines beside them still arrive, once", async () => {
    const { world, anna, times } = await openParlour();
    world.discord.faults.blockText(/samizdat/);
    await world.run(anna, 'parlour throw', { words: 'Read my samizdat' });
    await world.run(anna, 'game pause');
    await world.run(anna, 'game resume');
    expect(['Anna throws', 'The game goes on', 'samizdat'].map(times)).toEqual([1, 1, 0]);
  });

  test('blocks the board: the lines still arrive, with a way to play', async () => {
    const { world, anna, times } = await openParlour();
    world.discord.faults.blockText(/Scores/);
    await world.click(anna, 'Throw');
    expect([times('Anna throws'), times('AutoMod')]).toEqual([1, 0]);
    expect(controlsOf(world.latest()).map(nameOf)).toContain('My seat');
  });
});

test('buttons that a moderator deletes are posted again', async () => {
  const { world } = await openParlour();
  world.discord.deleteMessage(world.latest());
  await vi.waitUntil(() => world.latest(), 60_000);
  expect(textOf(world.latest())).toContain('Anna to throw');
});

test('buttons deleted while the bot was down are posted again at the next move', async () => {
  const { world, anna } = await openParlour();
  const statusMessage = world.latest();
  await whileDown(world, () => world.discord.deleteMessage(statusMessage));
  await world.run(anna, 'parlour throw');
  expect(withButtons(world).map(textOf)).toEqual([expect.stringContaining('Boris to throw')]);
  expect(world.bot.service.store.outbox.depth()).toBe(0);
});
