import { expect, test } from 'vitest';
import { MINUTE } from '../../src/engine/time.ts';
import { UNDO_DEPTH } from '../../src/store/snapshots.ts';
import { controlsOf, textOf } from '../support/bot.ts';
import { openParlour, parlour } from '../support/parlour.ts';

const entriesOf = (world) => world.bot.service.store.history.entries(1);

test('an undo names the move, owns up to its dice, and the same dice fall again', async () => {
  const { world, anna, boris, refuses } = await openParlour();
  const before = JSON.stringify(world.table().match.state);
  const first = await world.run(anna, 'parlour throw');
  await world.run(boris, 'say', { text: 'Lucky' });
  await refuses(() => world.run(boris, 'game undo'), /Only the host/);
  const { message } = await world.run(anna, 'game undo');
  expect(textOf(message)).toMatch(/takes back “throw” by Anna.*Dice were rolled/);
  expect(JSON.stringify(world.table().match.state)).toBe(before);
  expect(
    entriesOf(world)
      .filter(({ struck }) => struck)
      .map(({ kind }) => kind),
  ).toEqual(['story']);
  expect(textOf((await world.run(anna, 'parlour diary')).message)).not.toContain('throws');

  await world.run(boris, 'roll', { dice: '5d6' });
  const again = await world.run(anna, 'parlour throw');
  expect(again.message.content.split('\n')[0]).toBe(first.message.content.split('\n')[0]);
});

test('an undo of a private move says no more than that, and sends the old hand again', async () => {
  const { world, anna, boris, clara, dms } = await openParlour();
  await world.run(clara, 'parlour confide', { to: 'Boris', secret: 'the secret' });
  const { message } = await world.run(anna, 'game undo');
  expect(message.content).toMatch(/a move that was made in private.*A secret was shown/);
  expect(message.content).not.toMatch(/Clara|confide|the secret/);
  expect(dms(boris)).toMatch(/the secret[\s\S]*Card of s2/);
});

test('an undo does not name a sealed answer that made the table move on', async () => {
  const clap = { ...parlour.actions.clap, label: 'Pass', reply: 'private' };
  const { world, anna, clara } = await openParlour({
    bot: { games: [{ ...parlour, actions: { ...parlour.actions, clap } }] },
  });
  await world.run(clara, 'parlour clap');
  const { message } = await world.run(anna, 'game undo');
  expect(message.content).toContain('takes back the last move,');
  expect(message.content).not.toContain('Pass');
});

test('an undo cancels the timers that a move set, and gives the others back their time', async () => {
  const { world, anna, times } = await openParlour({ pace: 'daily' });
  await world.run(anna, 'parlour candle', { for: '10 min' });
  await world.pass(4 * MINUTE);
  await world.run(anna, 'parlour candle', { for: '20 min' });
  await world.pass(7 * MINUTE);
  await world.run(anna, 'game undo');
  await world.pass(4 * MINUTE);
  expect(times('Out goes candle 1')).toBe(1);
  await world.pass(60 * MINUTE);
  expect([times('Out goes candle 1'), times('Out goes candle 2')]).toEqual([2, 0]);
});

test("an undo takes understudies' answers back with the move", async () => {
  const { world, anna } = await openParlour({ begun: false });
  await world.click(anna, 'Add understudies');
  await world.click(anna, 'Start');
  await world.click(anna, 'Throw');
  for (let tick = 0; tick < 10 && world.awaited().length === 0; tick++) await world.pass(1);
  expect(world.awaited()).toHaveLength(1);
  await world.run(anna, 'game undo');
  expect(world.table().match.state.scores).toEqual({ s1: 0, s2: 0, s3: 0 });
});

test('buttons from before an undo are stale, although the same question is open again', async () => {
  const { world, anna, refuses } = await openParlour();
  const old = world.latest();
  await world.run(anna, 'parlour throw');
  await world.run(anna, 'game undo');
  await refuses(() => anna.forge(old, controlsOf(old)[0].custom_id), /earlier step/);
});

test('an undo goes back a limited way, and never past a departure', async () => {
  const { world, anna, clara, refuses } = await openParlour();
  for (let move = 0; move <= UNDO_DEPTH; move++) await world.run(anna, 'parlour clap');
  for (let move = 0; move < UNDO_DEPTH; move++) await world.run(anna, 'game undo');
  expect(entriesOf(world).filter(({ struck }) => struck)).toHaveLength(UNDO_DEPTH);
  await refuses(() => world.run(anna, 'game undo'), /no move to take back/);
  await world.run(anna, 'parlour clap');
  await world.run(clara, 'game leave');
  await refuses(() => world.run(anna, 'game undo'), /no move to take back/);
});
