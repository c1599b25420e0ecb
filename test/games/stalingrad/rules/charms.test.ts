import { describe, expect, test } from 'vitest';
import { opened, pose, roll } from '../table.ts';

describe('a Charm', () => {
  test.each(['refill', 'miracle', 'plead'])('that you lack cannot buy %s', (action) => {
    expect(pose(opened()).refused('s2', action, { how: 'So.' })).toBe('no-charm');
  });

  test('puts every spent die into the bowl, if any is spent', () => {
    const table = pose(opened());
    table.sheet('s3').charms = 1;
    expect(table.refused('s3', 'refill')).toBe('nothing-spent');
    roll(table, 's2', ['d12', 'my-d6'], [1, 1]);
    table.act('s3', 'refill');
    expect([table.state.bowl.length, table.state.spent, table.sheet('s3').charms]).toEqual([13, [], 0]);
  });

  test('saves one character alone, and reaches back until the next danger is posed', () => {
    const table = pose(opened(), { who: ['s2', 's3', 's4'], difficulty: 30 });
    for (const seat of ['s2', 's3']) table.sheet(seat).charms = 1;
    for (const seat of ['s2', 's3']) table.act(seat, 'decline');
    table.act('s2', 'miracle', { how: 'So.' });
    expect(table.state.phase.danger.challenges.map(({ result }) => result)).toEqual(['miracle', 'declined', null]);
    table.act('s4', 'decline');
    pose(table);
    expect(table.refused('s3', 'miracle', { how: 'So.' })).toBe('out-of-reach');
  });

  test.each([
    [true, 0],
    [false, 1],
  ])('reaches further back only if the Referee agrees: %s', (agree, charms) => {
    const table = opened();
    table.sheet('s2').charms = 1;
    table.act('s2', 'plead', { how: 'The bread was never lost.' });
    table.act('s1', 'answer', { agree });
    expect(table.sheet('s2').charms).toBe(charms);
  });

  test.each([
    [1, 0],
    [2, 1],
    [5, 1],
    [6, 0],
  ])('is won by a Goal in Scenario %i: %i, however often it is claimed', (scenario, charms) => {
    const table = opened({ scenario });
    table.attempt('s2', 'goal');
    table.attempt('s2', 'goal');
    expect(table.sheet('s2').charms).toBe(charms);
    expect(table.shownTo('public').includes('Boris goal')).toBe(charms > 0);
  });
});
