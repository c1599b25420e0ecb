import { expect, test } from 'vitest';
import { poisonedCup } from '../../examples/poisoned-cup.ts';
import { playthrough } from '../../src/engine/testing/playthrough.ts';
import { testConformance } from '../support/conformance.ts';

testConformance(poisonedCup, {
  sizes: [3, 4, 8],
  scramble(feast, viewer, random) {
    if (feast.poisoner !== viewer) feast.poisoner = random.pick(feast.guests.filter((guest) => guest !== viewer));
  },
});

test('its playthrough', async () => {
  await expect(playthrough(poisonedCup, { players: 4, seed: 'a' })).toMatchFileSnapshot('poisoned-cup.txt');
});
