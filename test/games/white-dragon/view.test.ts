import { expect, test } from 'vitest';
import { sectionsAsText } from '../../../src/engine/view.ts';
import { whiteDragon } from '../../../src/games/white-dragon/index.ts';
import { village } from './table.ts';

const viewOf = (table, viewer = 'public') => whiteDragon.view(table.seen(viewer));

const promptOf = (table) => table.plain(viewOf(table).prompt);

test.each([
  [{ righteous: 4 }, /would eat \S+\n/],
  [{ nobility: 4 }, /would eat \S+ \(a tie: most dice\)/],
  [{ soil: 2 }, /would eat \S+ \(a tie: least Soil\)/],
  [{ nobility: 2 }, /would arrest \S+ \(a tie: fewest dice\)/],
  [{ soil: 4 }, /would arrest \S+ \(a tie: most Soil\)/],
])('the board says why a villager with %j is in danger', (s1, reason) => {
  expect(village().plain(sectionsAsText(viewOf(village({ s1 })).board))).toMatch(reason);
});

test.each([
  [4, false],
  [5, true],
])('with the dragon track at %i, its victim is warned: %s', (dragon, warned) => {
  expect(promptOf(village({ s1: { righteous: 5 }, tracks: { dragon } })).includes('need more Dreaming')).toBe(warned);
});

test('whoever is short of dice is told only the ways out that they have', () => {
  const table = village({ s2: { knows: ['s1-big'] }, s3: { toGive: 0 } });
  table.talk(6, 6, 6, 1, 1, 1);
  table.act('s1', 'lead');
  expect(promptOf(table)).toMatch(/must hint at a secret, use a power or give up\.$/);
  expect(table.buttons()).toContain('Hint at the big secret (+2 dice, +1 Righteous)');
});

test('Spend Love is offered to whoever holds some, and in the channel on their turn', () => {
  const table = village({ s2: { received: 1 } });
  const offered = (viewer) => viewOf(table, viewer).controls.some(({ action }) => action === 'spend');
  expect(['public', 's1', 's2'].map(offered)).toEqual([false, false, true]);
  table.act('s1', 'pass');
  expect(offered('public')).toBe(true);
});
