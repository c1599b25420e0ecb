import { expect, test } from 'vitest';
import { filled, labelled, line, narrateWith, player, primaryIf, seatOptions } from '../../src/engine/index.ts';

test('a narrator tells each event by its type, with the view and the turn', () => {
  const narrate = narrateWith({
    dawned: ({ day }) => line('chapter', `Day ${day}`),
    passed: (_event, { name }, turn) => line('story', `${name} passes, at line ${turn}.`),
  });
  expect(narrate({ type: 'dawned', day: 2 }, {}, 0)).toEqual(line('chapter', 'Day 2'));
  expect(narrate({ type: 'passed' }, { name: 'Anna' }, 7)).toEqual(line('story', 'Anna passes, at line 7.'));
});

test('a menu keeps its values in order, each with its label', () => {
  expect(labelled([8, 4], (sides) => `d${sides}`)).toEqual([
    { value: 8, label: 'd8' },
    { value: 4, label: 'd4' },
  ]);
  expect(seatOptions(['s2'])).toEqual([{ value: 's2', label: player('s2') }]);
});

test('a section with no lines is left out', () => {
  const deals = { title: 'Deals', lines: ['The survivor gets the boots.'] };
  expect(filled([{ title: 'Gossip', lines: [] }, deals])).toEqual([deals]);
});

test('only an advised button stands out', () => {
  expect([true, false].map(primaryIf)).toEqual(['primary', undefined]);
});
