import { describe, expect, test } from 'vitest';
import { casting, identity, opened } from '../table.ts';

describe('what is erased', () => {
  test('of a character is dealt afresh, and what was secret stays so', () => {
    const table = opened();
    table.act('s2', 'notes', { notes: 'Boris stove' });
    table.act('s1', 'correctSheet', { character: 's2', entry: 'fear2', words: 'Geese' });
    table.sheet('s2').charms = 2;
    table.forget(...JSON.stringify(table.state).match(/Boris[^"]*|Quiet\.|A clerk\./g));
    const { name, goal, strengths, fears, charms, notes } = table.sheet('s2');
    expect(JSON.stringify(table.state)).not.toContain('[forgotten]');
    expect([table.plain(fears[1].words), charms, notes]).toEqual(['Geese', 2, null]);
    expect(new Set(strengths.map(({ words }) => words)).size).toBe(3);
    expect(table.shownTo('public')).toContain(`They go on as ${name}`);
    expect(table.seats.filter((seat) => JSON.stringify(table.seen(seat).characters[0]).includes(goal.words))).toEqual([
      's1',
      's2',
    ]);
  });

  test('of a draft is not introduced at a deadline', () => {
    const table = casting();
    table.act('s2', 'write', identity('Zoya'));
    table.forget('Zoya', 'Wry.', 'A baker.', 'An oven');
    table.deadline();
    expect(table.shownTo('public')).not.toContain('[forgotten]');
  });
});
