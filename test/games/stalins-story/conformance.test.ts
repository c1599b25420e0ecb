import { expect, test } from 'vitest';
import { stalinsStory } from '../../../src/games/stalins-story/index.ts';
import { conformance } from '../../support/conformance.ts';
import { playthrough } from '../../support/playthrough.ts';
import { scramble, scrambleOwn } from './scramble.ts';

conformance(stalinsStory, { sizes: [4, 5, 6, 7, 8], scramble, scrambleOwn, games: 3 });

test('its playthrough', async () => {
  await expect(playthrough(stalinsStory, { players: 5, seed: 'a' })).toMatchFileSnapshot('playthrough.txt');
});
