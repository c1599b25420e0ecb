import { test } from 'node:test';
import { conformance } from 'tamada/testing';
import { poisonedCup } from './poisoned-cup.ts';

const checks = conformance(poisonedCup, {
  sizes: [3, 4, 8],
  scramble(feast, viewer, random) {
    if (feast.poisoner !== viewer) feast.poisoner = random.pick(feast.guests.filter((guest) => guest !== viewer));
  },
});

for (const { name, run } of checks) void test(name, run);
