import { describe, expect, test } from 'vitest';
import { opened, pose, roll } from '../table.ts';

describe('help', () => {
  test('is a die, or 1 from an empty pool, and 1 more for a strength', () => {
    const table = pose(opened());
    table.sheet('s4').pool = [];
    table.act('s3', 'help', { how: 'A hand.' });
    table.act('s4', 'help', { how: 'A word.', strength: 3 });
    expect(roll(table, 's2', ['d4'], [1, 5])).toMatchObject({ dice: [4, 6], total: 8, succeeded: true });
    expect(table.sheet('s3').pool).toEqual([]);
  });

  test('is refused to the fearful with the reason, and to anyone else who may not give it', () => {
    const table = pose(opened(), { fears: ['s3-2'] });
    expect(table.plain(table.attempt('s3', 'help', { how: 'So.' }).text)).toContain('a fear of yours: Clara dread 2');
    table.act('s4', 'help', { how: 'So.' });
    const refusals = ['s1', 's2', 's4'].map((seat) => table.refused(seat, 'help', { how: 'So.' }));
    expect(refusals).toEqual(['referee-only', 'own-challenge', 'has-helped']);
  });

  test.each([
    ['a decline', (table) => table.act('s2', 'decline')],
    ['a missed deadline', (table) => table.deadline()],
    ['a Miracle', (table) => table.act('s2', 'miracle', { how: 'So.' })],
    ['a veto', (table) => table.act('s1', 'veto', { what: 'help:s3' })],
    ['a late ruling of fear', (table) => table.act('s1', 'fear', { fear: 's3-1', penalty: 2 })],
    ['a withdrawal', (table) => table.act('s1', 'withdraw')],
    ['the roller’s leaving', (table) => table.leave('s2')],
  ])('goes back after %s, and cannot be given again', (_name, end) => {
    const table = pose(opened());
    table.sheet('s2').charms = 1;
    table.act('s3', 'help', { how: 'So.' });
    expect(table.sheet('s3').pool).toEqual([]);
    end(table);
    expect(table.sheet('s3').pool).toEqual([6]);
    expect(table.refused('s3', 'help', { how: 'Again.' })).toBeDefined();
  });
});
