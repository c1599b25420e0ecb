import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { everyone, MINUTE } from '../../../src/engine/index.ts';
import { controlsOf, textOf } from '../../support/bot.ts';
import { openParlour, varied } from '../../support/parlour.ts';

const open = (options) => openParlour({ voices: true, ...options });
const signed = (messages) => messages.map(({ webhook, content }) => [webhook?.name ?? 'bot', content]);
const holding = (world, text, where) => world.publicMessages(where).filter(({ content }) => content.includes(text));

describe('a character', () => {
  test('speaks under its own name and face, and the command leaves nothing behind', async () => {
    const { world, anna, boris } = await open();
    await world.run(anna, 'say', { text: '*nods*\n\n> Sit.' });
    await world.run(boris, 'say', { text: 'No.' });
    await world.run(anna, 'say', { text: 'Sit!' });
    const lines = anna.sees(world.channel).slice(-3);
    expect(signed(lines)).toEqual([
      ['Lord Anna', '*nods*\n\n> Sit.'],
      ['Lord Boris', 'No.'],
      ['Lord Anna', 'Sit!'],
    ]);
    const [first, second, third] = lines.map(({ webhook }) => webhook.avatarId);
    expect(third).toBe(first);
    expect(world.discord.file({ id: first })).not.toEqual(world.discord.file({ id: second }));
    expect(world.discord.state.webhooks.size).toBe(1);
  });

  test("has its words in their place among the bot's, with the buttons last", async () => {
    const { world, anna, boris } = await open();
    await world.run(anna, 'parlour throw', { words: 'There.' });
    const [thrown, said, status] = world.publicMessages().slice(-3);
    expect(thrown).toMatchObject({ content: expect.stringMatching(/\nAnna throws \d\.$/), components: [] });
    expect(signed([said])).toEqual([['Anna', 'There.']]);
    expect(status).toEqual(world.latest());
    expect(status.pinged).toEqual([boris.id]);
    expect(world.publicMessages().filter(({ components }) => components.length > 0)).toHaveLength(1);
  });

  test("speaks in a thread through its parent's webhook", async () => {
    const { world, anna, people } = await open().then((it) => ({ ...it, people: it.world.people }));
    const thread = world.discord.addThread(world.channel, 'side');
    await world.begin('parlour', { players: people.slice(0, 3), where: thread });
    await world.run(anna, 'say', { text: 'Out here.' });
    await world.run(anna, 'say', { text: 'In here.' }, thread);
    expect(signed(holding(world, 'In here.', thread))).toEqual([['Lord Anna', 'In here.']]);
    expect(world.discord.state.webhooks.size).toBe(1);
  });

  test('keeps its webhook and its face over a restart, and no token is stored or logged', async () => {
    const { world, anna } = await open();
    await world.run(anna, 'say', { text: 'One.' });
    await world.restart();
    world.discord.faults.fail({ with: 500, route: 'executeWebhook' });
    await world.run(anna, 'say', { text: 'Two.' });
    const [two] = await world.discord.until(() => holding(world, 'Two.').length > 0 && holding(world, 'Two.'));
    expect(two.webhook).toEqual(holding(world, 'One.')[0].webhook);
    expect([world.discord.state.webhooks.size, world.discord.state.emojis.size]).toEqual([1, 1]);
    const [{ token }] = world.discord.state.webhooks.values();
    await world.restart();
    expect(readFileSync(world.databasePath, 'latin1') + JSON.stringify(world.logged)).not.toContain(token);
  });

  test("can be given another face by its player, but not someone else's", async () => {
    const { world, anna, boris } = await open();
    await world.run(anna, 'say', { text: 'Before.' });
    const offers = [];
    for (const person of [anna, boris]) offers.push((await world.run(person, 'face')).message);
    expect(world.discord.message(offers[0]).attachments).toHaveLength(1);
    const [menu] = controlsOf(offers[0]);
    await anna.pick(offers[0], menu.custom_id, [menu.options[0].value]);
    const { message } = await boris.pick(offers[1], menu.custom_id, [menu.options[0].value]);
    expect(textOf(message)).toContain('Another character has that face.');
    await world.run(anna, 'say', { text: 'After.' });
    const { avatarId } = holding(world, 'After.')[0].webhook;
    expect(world.discord.state.emojis.get(avatarId).name).toContain(menu.options[0].value);
  });
});

describe('the bot posts the line itself, once and with no error,', () => {
  test.each([
    ['without Manage Webhooks', ({ world }) => world.discord.setPermissions(world.channel, { ManageWebhooks: false })],
    ['without history', ({ world }) => world.discord.setPermissions(world.channel, { ReadMessageHistory: false })],
    ['for a name that Discord bars', ({ anna }) => anna.rename('Clyde')],
    [
      'in a channel that is full of webhooks',
      ({ world }) => Array.from({ length: 15 }, () => world.discord.addWebhook(world.channel, 'Other')),
    ],
    [
      'when the webhook is told to wait',
      ({ world }) => world.discord.faults.fail({ with: 429, route: 'executeWebhook', retryAfterMs: 40_000 }),
    ],
  ])('%s', async (_why, prepare) => {
    const parlour = await open();
    const { world, anna } = parlour;
    prepare(parlour);
    await world.run(anna, 'game status');
    const { message } = await world.run(anna, 'say', { text: 'Hello.' });
    expect(textOf(message)).toMatch(/Said\.|Hello\./);
    expect(signed(holding(world, 'Hello.'))).toEqual([['bot', `> **Lord ${anna.name}:** Hello.`]]);
  });

  test("for a character with the bot's own name", async () => {
    const { world, anna } = await openParlour({
      voices: true,
      ...varied({ voice: () => ({ name: 'tamada', to: everyone }) }),
    });
    await world.run(anna, 'say', { text: 'You lose.' });
    expect(signed(holding(world, 'You lose.'))).toEqual([['bot', '> **tamada:** You lose.']]);
  });

  test('past the cap, in order, and goes back to the webhook a minute later', async () => {
    const { world, anna } = await open({ bot: { allowance: { burst: 1000, perSecond: 1000 } } });
    const texts = Array.from({ length: 32 }, (_, index) => `Toast ${index}.`);
    for (const text of texts) await world.run(anna, 'say', { text });
    await world.pass(MINUTE);
    await world.run(anna, 'say', { text: 'Toast 32.' });
    const lines = holding(world, 'Toast');
    expect(lines.map(({ content }) => /Toast.*/.exec(content)[0])).toEqual([...texts, 'Toast 32.']);
    expect(lines.map(({ webhook }) => Boolean(webhook))).toEqual([
      ...Array(28).fill(true),
      ...Array(4).fill(false),
      true,
    ]);
  });

  test('when its webhook has been deleted, and makes a new one for the next', async () => {
    const { world, anna } = await open();
    await world.run(anna, 'say', { text: 'Line 1' });
    const [webhook] = world.discord.state.webhooks.values();
    world.discord.state.apply({ type: 'webhook-deleted', webhook });
    for (const text of ['Line 2', 'Line 3']) await world.run(anna, 'say', { text });
    expect(signed(holding(world, 'Line ')).map(([name]) => name)).toEqual(['Lord Anna', 'bot', 'Lord Anna']);
  });
});

describe('a line is never doubled', () => {
  const LONG = `${'one '.repeat(400)}\n\n${'two '.repeat(400)}`;
  const count = (world, word) => world.publicText().split(`${word} `).length - 1;

  test.each([500, 'reset', 'close'].flatMap((fault) => [true, false].map((stored) => [fault, stored])))(
    'by %s, when the request had taken effect: %s',
    async (fault, stored) => {
      const { world, anna } = await open();
      world.discord.faults.fail({ with: fault, route: 'executeWebhook', stored });
      await world.run(anna, 'say', { text: LONG });
      await world.discord.until(() => count(world, 'two') > 0);
      await world.settle();
      expect(signed([...holding(world, 'one one'), ...holding(world, 'two two')]).map(([name]) => name)).toEqual([
        'Lord Anna',
        'Lord Anna',
      ]);
    },
  );

  test('by a stop before its reply, even if the webhook cannot be used afterwards', async () => {
    const { world, anna } = await open();
    world.discord.faults.fail({ with: 'close', route: 'executeWebhook', stored: true });
    world.discord.faults.fail({ with: 500, route: 'getMessages', times: Number.POSITIVE_INFINITY });
    await world.run(anna, 'say', { text: 'Once.' });
    await world.bot.stop();
    world.discord.faults.heal();
    world.discord.setPermissions(world.channel, { ManageWebhooks: false });
    await world.restart();
    expect(world.bot.service.store.outbox.depth()).toBe(0);
    expect(signed(holding(world, 'Once.'))).toEqual([['Lord Anna', 'Once.']]);
  });
});

test.each([
  [
    'its webhook has been deleted',
    ({ discord: { state } }) => state.apply({ type: 'webhook-deleted', webhook: [...state.webhooks.values()][0] }),
  ],
  [
    'the bot has lost Manage Webhooks',
    (world) => {
      world.discord.setPermissions(world.channel, { ManageWebhooks: false });
      return world.restart();
    },
  ],
])('an author is told that a line stays in the channel when %s', async (_when, cutOff) => {
  const { world, anna } = await open();
  await world.run(anna, 'say', { text: 'Line 1' });
  const [line] = holding(world, 'Line 1');
  await cutOff(world);
  const edited = await anna.submit((await anna.messageCommand(line, 'Edit my line')).form, { text: 'Line 2' });
  const deleted = await anna.messageCommand(line, 'Delete my line');
  await world.settle();
  expect(holding(world, 'Line 1')).toHaveLength(1);
  expect(textOf(edited.message)).toMatch(/^Your line is changed in the log\..*moderator/);
  expect(textOf(deleted.message)).toMatch(/^Your line is deleted from the log\..*moderator.*Line 2/s);
});
