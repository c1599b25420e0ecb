import { expect, test } from 'vitest';
import { pickFresh } from '../../../src/engine/helpers/pick-fresh.ts';
import { russianName } from '../../../src/engine/helpers/russian-names.ts';
import { makeRandom } from '../../../src/engine/random.ts';
import { userText } from '../../../src/engine/user-text.ts';

const lowest = makeRandom(() => 1);
const highest = makeRandom((sides) => sides);

test.each([
  ['', 'a', 'd'],
  ['ad', 'b', 'c'],
  ['abd', 'c', 'c'],
  ['abcd', 'a', 'd'],
])('with "%s" of a to d taken, a fresh pick runs from %s to %s', (taken, first, last) => {
  const picks = [lowest, highest].map((random) => pickFresh(random, [...'abcd'], (item) => taken.includes(item)));
  expect(picks).toEqual([first, last]);
});

test.each([
  [[], 'Aleksei Baranov'],
  [['Aleksei Baranov'], 'Andrei Bondarev'],
  [['Anna', 'Baranova'], 'Aleksei Bondarev'],
  [[userText('Aleksei Baranov'), 'Ivan Baranov'], 'Aleksei Bondarev'],
])('beside %j, the first name on offer is %s', (taken, name) => {
  const { first, family } = russianName(lowest, taken);
  expect(`${first} ${family}`).toBe(name);
});
