import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/engine/time.ts';
import { openBot, textOf } from '../support/bot.ts';
import { openParlour, parlour } from '../support/parlour.ts';
import { drained, eventually } from './helpers.ts';

const allow = (isAllowed) => (world) =>
  world.discord.setPermissions(world.channel, { ViewChannel: isAllowed, SendMessages: isAllowed });

async function failPosts(world) {
  world.discord.faults.fail({ with: 'close', channel: world.channel, times: Number.POSITIVE_INFINITY });
  await world.pass(2.5 * MINUTE);
}

test.each([
  ['may not post', allow(false), allow(true)],
  [
    'finds the server unavailable',
    (it) => it.discord.setAvailable(it.guild, false),
    (it) => it.discord.setAvailable(it.guild, true),
  ],
  ['cannot get a post through', failPosts, (world) => world.discord.faults.heal()],
])('while the bot %s, every clock stops, and the turn then starts again', async (_why, cutOff, restore) => {
  const { world, anna, times } = await openParlour();
  await world.run(anna, 'parlour candle', { for: '10 min' });
  await cutOff(world);
  await eventually(() => expect(world.table().record.isCutOff).toBe(true));
  for (let turn = 0; turn < 4; turn++) await world.pass(6 * MINUTE);
  restore(world);
  await eventually(() => expect(world.table().record.isCutOff).toBe(false));
  await drained(world);
  await world.pass(4 * MINUTE);
  expect([times('passes.'), times('Out goes')]).toEqual([0, 0]);
  await world.pass(MINUTE);
  expect(times('Anna passes.')).toBe(1);
});

test('a clock that was stopped for a channel starts again if that was mended while the bot was down', async () => {
  const { world } = await openParlour();
  allow(false)(world);
  await eventually(() => expect(world.table().record.isCutOff).toBe(true));
  await world.bot.stop();
  allow(true)(world);
  await world.restart();
  expect(world.table().record.stoppedAt).toBeNull();
});

test('no deadline falls while the gateway is silent, and the move that was made meanwhile counts', async () => {
  const { world, anna, times } = await openParlour();
  await world.pass(4.9 * MINUTE);
  world.discord.faults.silenceGateway();
  const move = anna.command(world.channel, 'parlour throw');
  await world.pass(20 * SECOND);
  expect([times('passes.'), world.bot.connection.isUp()]).toEqual([0, false]);
  world.discord.faults.dropGateway();
  await move;
  await drained(world);
  expect([times('passes.'), times('Anna throws')]).toEqual([0, 1]);
});

test('an outage that took most of a turn leaves as long again to answer', async () => {
  const { world, times } = await openParlour();
  await world.restart(4 * MINUTE);
  await world.pass(3.9 * MINUTE);
  expect(times('passes.')).toBe(0);
  await world.pass(0.3 * MINUTE);
  expect(times('Anna passes.')).toBe(1);
});

test('a table whose game is not loaded is paused and can be ended, and the others go on', async () => {
  const games = [parlour, { ...parlour, id: 'lost', actions: {} }];
  const { world, anna, boris, times } = await openParlour({ begun: false, bot: { games } });
  const side = world.discord.addChannel(world.guild, 'side');
  await world.begin('lost', { players: [anna, boris], where: side });
  await world.run(boris, 'game join');
  await world.run(anna, 'game start');
  games.pop();
  world.expectsErrors = true;
  await world.restart();
  await world.pass(5 * MINUTE);
  expect([times('Anna passes.'), world.table(side).record.status]).toEqual([1, 'paused']);
  expect(textOf((await world.run(anna, 'game list')).message)).toContain('lost');
  await world.run(anna, 'game end', {}, side);
  expect(world.table(side).record.status).toBe('abandoned');
});

test('switching deadlines on gives a vacant seat its five minutes', async () => {
  const world = await openBot();
  const [anna, boris] = world.people;
  await world.begin('stalingrad', { options: { deadlines: 'off' } });
  await world.run(boris, 'game leave');
  await world.run(anna, 'game options', { option: 'deadlines', value: 'on' });
  await world.pass(5 * MINUTE);
  expect(world.table().seat('s2').occupancy).toBe('gone');
});
