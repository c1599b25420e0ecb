import { expect, test } from 'vitest';
import { poisonedCup } from '../../examples/poisoned-cup.ts';
import { conformance } from '../support/conformance.ts';
import { playthrough } from '../support/playthrough.ts';

conformance(poisonedCup, {
  sizes: [3, 4, 8],
  scramble(feast, viewer, random) {
    if (feast.poisoner !== viewer) feast.poisoner = random.pick(feast.guests.filter((guest) => guest !== viewer));
  },
});

test('its playthrough', async () => {
  await expect(playthrough(poisonedCup, { players: 4, seed: 'a' })).toMatchFileSnapshot('poisoned-cup.txt');
});
