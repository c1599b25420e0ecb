import { expect, test } from 'vitest';
import { village } from '../table.ts';

test.each([
  ['righteous', 6, { righteous: 6 }, 'Righteous from 3 to 6'],
  ['soil', 1, { soil: 1 }, 'Soil from 3 to 1'],
  ['love', 2, { love: { received: 2 } }, 'Love to spend from 0 to 2'],
  ['giving', 0, { love: { toGive: 0 } }, 'Love to give from 6 to 0'],
  ['greater', 0, { powers: { greater: { spent: true } } }, 'Greater power from ready to spent'],
])('the host sets %s to %i, and it is announced', (score, to, after, words) => {
  const table = village();
  table.act('s1', 'correct', { score, whose: 's2', to });
  expect(table.at('s2')).toMatchObject(after);
  expect(table.said().at(-1)).toBe(`The host corrects ${table.name('s2')}’s ${words}.`);
});

test.each([
  ['righteous', 8],
  ['nobility', 0],
  ['lesser', 2],
  ['nkvd', 9],
])('%s cannot be %i', (score, to) => {
  expect(village().refused('s1', 'correct', { score, whose: 's2', to })).toBe('out-of-range');
});

test('filling a track begins the last scenes, and lowering it again calls them off', () => {
  const table = village({ s1: { righteous: 4 } });
  table.act('s1', 'correct', { score: 'dragon', to: 8 });
  expect(table.state.doom).toBe('dragon');
  table.act('s1', 'correct', { score: 'dragon', to: 2 });
  expect([table.state.doom, table.runOut().ending, table.state.round.number > 2]).toEqual([null, 'eaten', true]);
});
