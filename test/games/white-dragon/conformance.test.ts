import { expect, test } from 'vitest';
import { userText } from '../../../src/engine/index.ts';
import { playthrough } from '../../../src/engine/testing/playthrough.ts';
import { whiteDragon } from '../../../src/games/white-dragon/index.ts';
import { wordsOf } from '../../../src/games/white-dragon/rules/redeal.ts';
import { isBeingMade } from '../../../src/games/white-dragon/state.ts';
import { testConformance } from '../../support/conformance.ts';

testConformance(whiteDragon, {
  sizes: [3, 4, 5, 6, 7, 8],
  games: 2,
  needs: (evening, seat) => (isBeingMade(evening, seat) ? [] : wordsOf(evening, seat)),
  scramble({ villagers, texts, rules, step }, viewer, random) {
    if (viewer !== 'public' && !rules.sealed && step.kind !== 'making') return;
    for (const { seat, secrets } of villagers) {
      for (const [size, { out, knownBy }] of Object.entries(secrets)) {
        if ((rules.sealed || !out) && !knownBy.includes(viewer))
          texts[`${seat}-${size}`] = userText(`Other ${random.roll(1000)}`);
      }
    }
  },
});

test('its playthrough', async () => {
  await expect(playthrough(whiteDragon, { players: 4, seed: 'a' })).toMatchFileSnapshot('playthrough.txt');
});
