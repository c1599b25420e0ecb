import { expect, test } from 'vitest';
import { familyName, patronymic, russianName } from '../../src/engine/helpers/russian-names.ts';
import { highest, mostVoted } from '../../src/engine/helpers/tallies.ts';
import { drawAt, makeRandom, seededRandom } from '../../src/engine/random.ts';

// Published logs are checked against these, so they may never change. They were worked out apart, with Python's hmac.
test('draws are the documented keyed hash', () => {
  expect([0, 1, 2, 3, -1].map((index) => drawAt('seed', index, 1000))).toEqual([44, 113, 348, 90, 149]);
});

test('a draw that would favour low faces is made again', () => {
  expect([0, 1, 2, 3].map((index) => drawAt('seed', index, 2 ** 31 + 1))).toEqual([
    1253956044, 1680610672, 836735380, 1181003416,
  ]);
});

test('every face, and every order, comes up about equally often', () => {
  const random = seededRandom('fair');
  for (const outcome of [() => random.roll(), () => random.shuffle([1, 2, 3]).join()]) {
    const counts = new Map();
    for (const each of Array.from({ length: 6000 }, outcome)) counts.set(each, (counts.get(each) ?? 0) + 1);
    expect(counts.size).toBe(6);
    for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
  }
});

test('picking among one draws nothing', () => {
  expect(makeRandom(() => expect.unreachable()).pick(['only'])).toBe('only');
});

test('later scores break ties, and no votes is a tie of all', () => {
  expect(
    highest(
      ['ab', 'b', 'cb', 'aa'],
      (word) => word.length,
      (word) => Number(word.endsWith('b')),
    ),
  ).toEqual(['ab', 'cb']);
  expect(mostVoted(['a', 'b'], ['b', undefined])).toEqual(['b']);
  expect(mostVoted(['a', 'b'], [])).toEqual(['a', 'b']);
});

test.each([
  ['Ivan', 'Ivanovich', 'Ivanovna'],
  ['Sergei', 'Sergeyevich', 'Sergeyevna'],
  ['Ilya', 'Ilyich', 'Ilyinichna'],
  ['Nikolai', 'Nikolayevich', 'Nikolayevna'],
  ['Vasily', 'Vasilyevich', 'Vasilyevna'],
  ['Pyotr', 'Petrovich', 'Petrovna'],
  ['Marfa', 'Marfinich', 'Marfinichna'],
])("%s's children are %s and %s", (parent, son, daughter) => {
  expect([patronymic(parent, 'male'), patronymic(parent, 'female')]).toEqual([son, daughter]);
});

test("a woman's family name is declined, and a table's names differ", () => {
  expect(['Volkov', 'Gusev', 'Repin', 'Ozersky'].map((name) => familyName(name, 'female'))).toEqual([
    'Volkova',
    'Guseva',
    'Repina',
    'Ozerskaya',
  ]);
  const random = seededRandom('names');
  const taken = [];
  for (let made = 0; made < 30; made++) {
    const { first, family } = russianName(random, taken);
    taken.push(`${first} ${family}`);
  }
  expect(new Set(taken.flatMap((name) => name.split(' '))).size).toBe(60);
});
