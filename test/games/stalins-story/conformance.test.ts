import { expect, test } from 'vitest';
import { playthrough } from '../../../src/engine/testing/playthrough.ts';
import { stalinsStory } from '../../../src/games/stalins-story/index.ts';
import { testConformance } from '../../support/conformance.ts';
import { scramble, scrambleOwn } from './scramble.ts';

testConformance(stalinsStory, { sizes: [4, 5, 6, 7, 8], scramble, scrambleOwn, games: 5 });

test('its playthrough', async () => {
  await expect(playthrough(stalinsStory, { players: 5, seed: 'a' })).toMatchFileSnapshot('playthrough.txt');
});
