import { afterEach, expect, test, vi } from 'vitest';
import { endSlice, mapInSlices } from '../../src/engine/slices.ts';

afterEach(() => vi.restoreAllMocks());

/** The longest that other work waits, on a clock which only `spend` moves. */
async function longestWait(work) {
  let [now, lastTurn, longest, isDone] = [0, 0, 0, false];
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  await endSlice();
  const turn = () => {
    [longest, lastTurn] = [Math.max(longest, now - lastTurn), now];
    if (!isDone) setImmediate(turn);
  };
  setImmediate(turn);
  await work((ms) => (now += ms));
  isDone = true;
  turn();
  return longest;
}

test('a list of slow items lets other work in every few milliseconds, and keeps its order', async () => {
  const items = Array.from({ length: 100 }, (_, index) => index);
  const longest = await longestWait(async (spend) => {
    expect(await mapInSlices(items, (item) => spend(2) && item)).toEqual(items);
  });
  expect(longest).toBe(8);
});

test('so do many short lists in a row', async () => {
  const longest = await longestWait(async (spend) => {
    for (let list = 0; list < 100; list++) await mapInSlices([2], spend);
  });
  expect(longest).toBe(8);
});
