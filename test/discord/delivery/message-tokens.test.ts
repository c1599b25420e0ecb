import { expect, test } from 'vitest';
import { line, replyTo } from '../../../src/engine/index.ts';
import { MINUTE } from '../../../src/engine/time.ts';
import { drained } from '../../faults/helpers.ts';
import { textOf } from '../../support/bot.ts';
import { openParlour, parlour, varied } from '../../support/parlour.ts';

/** A table whose webhook and faces are set up, and whose live message is an ordinary post that nobody has pressed. */
async function open(options = {}) {
  const opened = await openParlour({ voices: true, pace: 'daily', ...options });
  const { world, anna, boris, clara } = opened;
  for (const person of [anna, boris, clara]) await world.run(person, 'parlour throw', { words: 'Hello.' });
  const costOf = async (work) => {
    const before = world.discord.requests.limited;
    await work();
    await drained(world);
    expect(world.publicMessages().filter(({ components }) => components.length > 0)).toEqual([
      world.publicMessages().at(-1),
    ]);
    return world.discord.requests.limited - before;
  };
  const throwWith = async (words) => anna.submit((await anna.click(world.latest(), 'throw')).form, { words });
  return { ...opened, costOf, throwWith };
}

const lastThree = (world) => world.publicMessages().slice(-3);

test('a move with words from a form costs one request, and nothing shows who pressed', async () => {
  const { world, costOf, throwWith } = await open();
  expect(await costOf(() => throwWith('There.'))).toBe(1);
  expect(lastThree(world).map(textOf)).toEqual([
    expect.stringMatching(/^Anna throws \d\.$/),
    'There.',
    expect.stringContaining('Boris to throw'),
  ]);
  expect(lastThree(world).flatMap(({ interaction, replyTo }) => interaction ?? replyTo ?? [])).toEqual([]);
});

test('so does one that is finished in a private step, which leaves the live message as it was meanwhile', async () => {
  const { world, anna, costOf } = await open();
  const live = world.latest();
  const cost = await costOf(async () => {
    const { message } = await anna.click(live, 'win');
    expect([message.onlyFor, world.latest()]).toEqual([anna.id, live]);
    await anna.click(message, 'Cancel');
    const { message: draft } = await anna.click(live, 'invite');
    const menu = draft.components[0].components[0];
    const { message: picked } = await anna.pick(draft, menu.custom_id, [menu.options[0].value]);
    await anna.click(picked, 'invite');
  });
  expect([cost, world.discord.requests.byRoute.followUp]).toEqual([1, 1]);
});

test('so does one that is made from My seat', async () => {
  const { world, anna, costOf } = await open();
  const { message } = await world.click(anna, 'My seat');
  expect(await costOf(() => anna.click(message, 'Throw'))).toBe(1);
});

test('so does a move that is answered in private', async () => {
  const clap = {
    ...parlour.actions.clap,
    apply(state, me, args, ctx) {
      parlour.actions.clap.apply(state, me, args, ctx);
      ctx.emit({ line: line('story', 'Your hands sting.') }, replyTo(me, 'end'));
    },
  };
  const { world, boris, costOf } = await open({ ...varied({ actions: { clap } }), pace: 'live' });
  expect(await costOf(() => boris.click(world.latest(), 'clap'))).toBe(1);
  expect(textOf(boris.sees(world.channel).findLast(({ onlyFor }) => onlyFor))).toBe('Your hands sting.');
});

test("a command's reply is trimmed by its own token", async () => {
  const { world, anna, boris, costOf } = await open();
  await world.run(anna, 'parlour throw');
  expect(await costOf(() => boris.command(world.channel, 'parlour throw'))).toBe(0);
});

test.each([
  ['has expired', ({ world }) => world.pass(15 * MINUTE)],
  ['was lost in a restart', ({ world }) => world.restart()],
  ['fails', ({ world }) => world.discord.faults.fail({ with: 'close', route: 'editReply' })],
])('the buttons come off through the channel where the token %s', async (_why, happen) => {
  const opened = await open();
  const { world, anna, boris, costOf } = opened;
  await world.run(anna, 'parlour throw');
  await happen(opened);
  expect(await costOf(() => boris.command(world.channel, 'parlour throw'))).toBe(1);
});

test.each([
  ['is old', ({ world }) => world.pass(10 * MINUTE)],
  ['has chat below it', ({ world, dmitri }) => dmitri.chat(world.channel, 'Chatter')],
])('what leads up to the words gets a message of its own where the live message %s', async (_why, happen) => {
  const opened = await open();
  await happen(opened);
  expect(await opened.costOf(() => opened.throwWith('There.'))).toBe(2);
});

test('an edit that took effect, and was never confirmed, shows its line once', async () => {
  const { world, costOf, throwWith, times } = await open();
  for (const route of ['editReply', 'editMessage']) world.discord.faults.fail({ with: 'close', route, stored: true });
  await costOf(() => throwWith('There.'));
  expect([times('Anna throws'), times('There.')]).toEqual([2, 1]);
});

test("a draft takes no follow-up where the channel's webhooks are busy", async () => {
  const { world, anna } = await open();
  const proxy = world.discord.addWebhook(world.channel, 'Proxy');
  for (let line = 0; line < 10; line++) world.discord.postAs(proxy, 'Someone', 'Chatter');
  const { message } = await world.click(anna, 'win');
  expect([message.onlyFor, world.discord.requests.byRoute.followUp]).toEqual([anna.id, undefined]);
});
