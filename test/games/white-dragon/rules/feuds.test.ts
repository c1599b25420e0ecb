import { expect, test } from 'vitest';
import { InMemoryTable } from '../../../../src/engine/testing/in-memory-table.ts';
import { whiteDragon } from '../../../../src/games/white-dragon/index.ts';

/** Each of four blames the next. */
function dealt() {
  const table = new InMemoryTable(whiteDragon, { players: 4 });
  for (const [place, villager] of table.state.villagers.entries()) villager.feud = table.seats[(place + 1) % 4];
  return table;
}

test.each([
  [true, 's3'],
  [false, 's2'],
])('a feud changes only by agreement: after the answer %s it is with %s, and play waits for that', (yes, feud) => {
  const table = dealt();
  table.act('s1', 'feud', { with: 's3' });
  for (const seat of table.seats) table.act(seat, 'ready');
  expect([table.state.step.kind, table.prompt.waitingOn]).toEqual(['making', ['s3']]);
  table.act('s3', 'vote', { yes });
  expect([table.state.villagers[0].feud, table.state.step.kind]).toEqual([feud, 'day']);
});

test('no feud is mutual, even when two ask at once', () => {
  const table = dealt();
  expect(table.attempt('s2', 'feud', { with: 's1' }).code).toBe('mutual-feud');
  table.act('s1', 'feud', { with: 's3' });
  table.act('s3', 'feud', { with: 's1' });
  for (const seat of ['s3', 's1']) table.act(seat, 'vote', { yes: true });
  expect(table.state.villagers.map(({ feud }) => feud)).toEqual(['s3', 's3', 's4', 's1']);
});
