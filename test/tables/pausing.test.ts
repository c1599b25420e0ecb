import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/engine/time.ts';
import { controlsOf, nameOf, textOf } from '../support/bot.ts';
import { openParlour } from '../support/parlour.ts';

/** Clara has paused. Anna is the host. */
async function openPaused(opening = {}) {
  const parlour = await openParlour(opening);
  const { world, clara } = parlour;
  const { message: own } = await world.run(clara, 'game pause');
  return { ...parlour, own, status: () => world.table().record.status };
}

test('one other player cannot lift a pause, however often they ask, and two can', async () => {
  const { world, anna, boris, dmitri, status, refuses } = await openPaused();
  const from = world.publicMessages().length;
  expect(textOf((await world.click(boris, 'Resume')).message)).toMatch(/one more player/);
  await world.restart();
  await world.run(boris, 'game resume');
  await refuses(() => world.run(dmitri, 'game resume'), /no seat/);
  expect(status()).toBe('paused');
  expect(controlsOf(world.latest()).map(nameOf)).toContain('Resume (1 of 2)');

  await world.run(anna, 'game resume');
  expect(status()).toBe('playing');
  expect(world.table().record.pauses).toEqual([{ from: expect.any(Number), to: expect.any(Number) }]);
  const since = world.publicMessages().slice(from);
  expect(since.map(textOf).join()).toContain('The game goes on');
  expect(since.filter(({ interaction, replyTo }) => interaction ?? replyTo)).toEqual([]);
});

test.each([
  ['the command', ({ world, clara }) => world.run(clara, 'game resume')],
  ["the channel's button", ({ world, clara }) => world.click(clara, 'Resume')],
  [
    'their own button, after a restart',
    ({ world, clara, own }) => world.restart().then(() => world.click(clara, 'Resume', own)),
  ],
])('whoever paused resumes alone, with %s', async (_how, resume) => {
  const paused = await openPaused();
  await resume(paused);
  expect(paused.status()).toBe('playing');
});

test('after a restart, the command points them to their button', async () => {
  const { world, clara } = await openPaused();
  await world.restart();
  expect(textOf((await world.run(clara, 'game resume')).message)).toMatch(/If it was you who paused/);
});

test('the right to resume ends with its pause', async () => {
  const { world, boris, clara, own, status } = await openPaused();
  await world.run(clara, 'game resume');
  await world.pass(MINUTE);
  await world.run(boris, 'game pause');
  await world.click(clara, 'Resume', own);
  expect(status()).toBe('paused');
});

test('nothing that is stored or logged tells who paused', async () => {
  const { world, clara } = await openPaused();
  const { record, store, id } = world.table();
  const kept = [record, store.history.entries(id).at(-1), store.history.moves(id).at(-1).seat, world.logged];
  expect(JSON.stringify(kept)).not.toMatch(new RegExp(`${clara.id}|"s3"`));
});

test.each([
  ['live', 15 * MINUTE],
  ['daily', DAY],
])('at the %s pace the host resumes alone after a while, which no change of pace shortens', async (pace, wait) => {
  const { world, anna, status } = await openPaused({ pace });
  await world.run(anna, 'game options', { option: 'pace', value: 'relaxed' });
  await world.pass(wait - 2 * MINUTE);
  await world.run(anna, 'game resume');
  expect(status()).toBe('paused');
  await world.pass(2 * MINUTE);
  await world.run(anna, 'game resume');
  expect(status()).toBe('playing');
});

test('the host is not a second player for having moved to another seat', async () => {
  const { world, anna, boris, status } = await openPaused();
  await world.run(anna, 'game resume');
  await world.run(anna, 'game remove', { player: 'Clara' });
  await world.run(anna, 'game replace', { player: 'Clara', with: anna });
  expect(world.table().seatOf(anna.id).seat).toBe('s3');
  await world.run(anna, 'game resume');
  expect(status()).toBe('paused');
  await world.run(boris, 'game resume');
  expect(status()).toBe('playing');
});

test('time gives no other player that power', async () => {
  const { world, boris, status } = await openPaused();
  await world.pass(DAY);
  await world.run(boris, 'game resume');
  expect(status()).toBe('paused');
});

test.each([
  ['removes the pauser', ({ world, anna }) => world.run(anna, 'game remove', { player: 'Clara' })],
  ["takes the pauser's seat", ({ world, anna }) => world.run(anna, 'game replace', { player: 'Clara', with: anna })],
  ['is left by the pauser', ({ world, clara }) => world.run(clara, 'game leave')],
])('a host who %s, and so is alone, still waits for the hold to run out', async (_how, beAlone) => {
  const paused = await openPaused();
  const { world, anna, status } = paused;
  await world.run(anna, 'game remove', { player: 'Boris' });
  await beAlone(paused);
  expect(world.table().seatsWith('person')).toHaveLength(1);
  await world.run(anna, 'game resume');
  expect(status()).toBe('paused');
  await world.pass(15 * MINUTE);
  await world.run(anna, 'game resume');
  expect(status()).toBe('playing');
});

test('a player who was alone when they paused resumes with one press, even after a restart', async () => {
  const { world, anna, boris, clara } = await openParlour();
  for (const person of [clara, anna]) await world.run(person, 'game leave');
  await world.run(boris, 'game pause');
  await world.restart();
  await world.click(boris, 'Resume');
  expect(world.table().record.status).toBe('playing');
});

test("the bot's own pause takes one press, unless a player has paused too", async () => {
  const { world, boris, clara } = await openParlour();
  const missARound = async () => {
    for (let turn = 0; turn < 3; turn++) await world.pass(5 * MINUTE);
    expect(world.table().record.status).toBe('paused');
  };
  await missARound();
  await world.click(boris, 'Resume');
  expect(world.table().record.status).toBe('playing');
  await missARound();
  await world.run(clara, 'game pause');
  await world.click(boris, 'Resume');
  expect(world.table().record.status).toBe('paused');
});

test('a pause from before pauses were recorded takes one press', async () => {
  const { world, boris, status } = await openPaused();
  world.bot.service.store.tables.update(world.table().id, { pauses: null });
  await world.click(boris, 'Resume');
  expect(status()).toBe('playing');
});
