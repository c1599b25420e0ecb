import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawAt } from '../../src/engine/random.ts';
import { isRefusal } from '../../src/engine/refusal.ts';
import { plain } from '../../src/engine/text.ts';
import { MAX_DICE, MAX_SIDES, parseDice, rollTerms } from '../../src/tables/house-roll.ts';
import { openParlour } from '../support/parlour.ts';

test.each([
  ['d20', '1d20: [20] = 20'],
  ['2d6+1', '2d6 + 1: [6] [6] + 1 = 13'],
  [' 3D8 + d4 − 2 ', '3d8 + 1d4 − 2: [8] [8] [8] + [4] − 2 = 26'],
  ['d%-d6', '1d100 − 1d6: [100] − [6] = 94'],
])('"%s" at its highest', (typed, told) => {
  expect(
    plain(
      rollTerms('Anna', parseDice(typed), (sides) => sides),
      String,
    ),
  ).toBe(`Anna rolls ${told}`);
});

test.each([
  ...['', 'd', '7', '2d6+', '2d6++1', '0d6', '2d6 3', 'two dice', '1.5d6', '2d6*2'].map((typed) => [typed, 'bad-dice']),
  ...['10000000d6', '60d6+41d6', 'd1', 'd1001', `${'9'.repeat(90)}d6`].map((typed) => [typed, 'too-many-dice']),
])('"%s" is refused as %s', (typed, code) => {
  expect(parseDice(typed).code).toBe(code);
});

test('whatever is typed is refused, or is within the limits', () => {
  const formula = fc.string({
    unit: fc.constantFrom('d', '+', '-', ' ', '%', '0', '1', '6', '20', '999'),
    maxLength: 8,
  });
  let accepted = 0;
  fc.assert(
    fc.property(formula, (typed) => {
      const terms = parseDice(typed);
      if (isRefusal(terms)) return;
      accepted++;
      const rolled = [];
      rollTerms('Anna', terms, (sides) => rolled.push(sides));
      expect(rolled.length).toBeGreaterThan(0);
      expect(rolled.length).toBeLessThanOrEqual(MAX_DICE);
      expect(Math.max(...rolled)).toBeLessThanOrEqual(MAX_SIDES);
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(accepted).toBeGreaterThan(20);
});

test("a player's roll can be checked against the seed, and an onlooker's is not logged", async () => {
  const { world, anna, dmitri, refuses } = await openParlour();
  const { message } = await world.run(anna, 'roll', { dice: 'd1000' });
  expect(message.content).toContain(`= **${drawAt(world.table().record.seed, -1, 1000)}**`);
  const { lastEntry } = world.table().record;
  expect((await world.run(dmitri, 'roll', { dice: '2d6' })).message.content).toMatch(/^Dmitri rolls 2d6/);
  expect(world.table().record.lastEntry).toBe(lastEntry);
  await refuses(() => world.run(anna, 'roll', { dice: '10000000d6' }), /100 dice, of 2 to 1000 sides/);
});
