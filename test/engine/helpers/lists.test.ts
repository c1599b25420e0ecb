import { expect, test } from 'vitest';
import { ascending, compact, without } from '../../../src/engine/helpers/lists.ts';
import { howMany } from '../../../src/engine/helpers/tallies.ts';

test('`without` drops every copy of each item', () => {
  expect(without([4, 6, 4, 8, 10], 4, undefined, 10)).toEqual([6, 8]);
});

test('`compact` drops whatever a failed condition leaves, and keeps an empty text', () => {
  expect(compact(['a', false, 0, '', null, undefined, [], 'b'])).toEqual(['a', [], 'b']);
});

test('`ascending` sorts by value, and leaves its list as it was', () => {
  const hand = [10, 9, 31, 2];
  expect(ascending(hand)).toEqual([2, 9, 10, 31]);
  expect(hand).toEqual([10, 9, 31, 2]);
});

test.each([
  ['s1', 2],
  ['s2', 1],
  ['s3', 0],
])('%s has %i of the votes, and an abstention counts for nobody', (candidate, votes) => {
  expect(howMany(['s1', undefined, 's2', 's1'], candidate)).toBe(votes);
});
