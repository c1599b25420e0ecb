import { expect, test } from 'vitest';
import { DAY } from '../../../src/engine/time.ts';
import { purge } from '../../../src/logs/retention.ts';
import { openBot, textOf } from '../../support/bot.ts';
import { parlour } from '../../support/parlour.ts';

test('in a private thread that the bot is not in, it asks for a mention, and after one opens the table', async () => {
  const world = await openBot({ bot: { games: [parlour] } });
  const [anna] = world.people;
  const thread = world.discord.addPrivateThread(world.channel, 'back room', [anna]);
  const { message } = await world.run(anna, 'game new', { game: 'parlour' }, thread);
  expect(textOf(message)).toMatch(/not in this private thread.*Mention @Tamada/);
  expect(world.table(thread)).toBeUndefined();
  anna.chat(thread, `<@${world.discord.bot.id}>`);
  await world.run(anna, 'game new', { game: 'parlour' }, thread);
  expect(world.table(thread).record.status).toBe('lobby');
});

async function openTitled(title = 'The long winter', bot = {}) {
  const world = await openBot({ bot: { games: [parlour], ...bot } });
  const [anna] = world.people;
  await world.run(anna, 'game new', { game: 'parlour', thread: true, title });
  const thread = () => [...world.discord.state.channels.values()].find(({ parentId }) => parentId);
  const forget = async (person) =>
    world.click(person, 'Forget me', (await world.run(person, 'privacy forget')).message);
  return { world, anna, thread, forget, outdated: () => world.bot.service.store.titledThreads.outdated() };
}

test("a new thread has its table's title until its author is forgotten, and stays archived if it was", async () => {
  const { world, anna, thread, forget, outdated } = await openTitled();
  await forget(world.people[1]);
  expect(thread().name).toBe('The long winter');
  await world.run(anna, 'game end', {}, thread());
  world.discord.setThread(thread(), { archived: true });
  await forget(anna);
  expect(thread()).toMatchObject({ name: 'Parlour', archived: true });
  expect(outdated()).toEqual([]);
});

test('a title goes when someone whom it names is forgotten', async () => {
  const { world, anna, thread, forget } = await openTitled('For @Boris');
  const [, boris] = world.people;
  await world.run(boris, 'game join', {}, thread());
  await world.run(anna, 'game start', {}, thread());
  await forget(boris);
  expect(thread().name).toBe('Parlour');
});

test.each([
  ['Discord is failing', ({ faults }) => faults.fail({ with: 503, route: 'editThread', times: Infinity })],
  ['the thread is locked', (discord, thread) => discord.setThread(thread, { locked: true })],
])('a title that cannot be taken away while %s goes later, after a restart too', async (_why, obstruct) => {
  const { world, anna, thread, forget } = await openTitled();
  await world.run(anna, 'game end', {}, thread());
  obstruct(world.discord, thread());
  await forget(anna);
  expect(thread().name).toBe('The long winter');
  world.discord.faults.heal();
  world.discord.setThread(thread(), { locked: false });
  await world.restart();
  await world.discord.until(() => thread().name === 'Parlour');
});

test('a title goes when its game has been kept for long enough', async () => {
  const { world, anna, thread } = await openTitled(undefined, { retentionDays: 1 });
  await world.run(anna, 'game end', {}, thread());
  expect(thread().name).toBe('The long winter');
  await world.restart(2 * DAY);
  await world.discord.until(() => thread().name === 'Parlour');
});

test('nothing is kept of a thread that has been deleted, or whose server has removed the bot', async () => {
  const deleted = await openTitled();
  deleted.world.discord.deleteChannel(deleted.thread());
  await deleted.forget(deleted.anna);
  expect(deleted.outdated()).toEqual([]);

  const { world, outdated } = await openTitled();
  world.discord.removeBot(world.guild);
  await world.restart();
  await purge(world.bot.service.store, Date.now() + 31 * DAY, undefined);
  expect([world.table(), outdated()]).toEqual([undefined, []]);
});

test('a thread that the bot did not make keeps its name', async () => {
  const world = await openBot({ bot: { games: [parlour] } });
  const thread = world.discord.addThread(world.channel, 'aside');
  await world.run(world.people[0], 'game new', { game: 'parlour', thread: true, title: 'Winter' }, thread);
  expect(world.discord.state.channels.get(thread.id).name).toBe('aside');
});
