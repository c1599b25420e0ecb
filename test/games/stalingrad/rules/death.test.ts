import { describe, expect, test } from 'vitest';
import { cast, opened, pose, roll, warning } from '../table.ts';

describe('death', () => {
  const fail = (table) => roll(table, 's2', ['d4'], [1]);
  const decline = (table) => table.act('s2', 'decline');
  const miss = (table) => table.deadline();

  test.each([
    [undefined, fail, 'story'],
    ['failing', fail, 'verdict'],
    ['failing', decline, 'story'],
    ['declining', fail, 'story'],
    ['declining', decline, 'verdict'],
    ['both', miss, 'story'],
  ])('is in question only as the Referee said beforehand (%#)', (lethal, act, step) => {
    const table = pose(opened(), { lethal });
    expect(warning(table, 'decline') !== undefined).toBe(lethal === 'declining' || lethal === 'both');
    act(table);
    expect(table.prompt.key).toContain(step);
  });

  test.each([0, 1])('never follows from silence, with %i Charms', (charms) => {
    const table = pose(opened(), { lethal: 'both' });
    table.sheet('s2').charms = charms;
    fail(table);
    table.deadline();
    expect(table.sheet('s2')).toMatchObject({ alive: true, charms });
    expect(table.prompt.key).toContain('story');
  });

  test('waits again for a Miracle if a Goal wins a Charm before the Referee’s word', () => {
    const table = pose(opened({ scenario: 2 }), { lethal: 'failing' });
    fail(table);
    table.act('s2', 'goal');
    expect(table.refused('s1', 'verdict', { fate: 'dies' })).toBe('not-now');
    expect(table.prompt.waitingOn).toEqual(['s2']);
  });

  test('waits for the chance of a Miracle, spends the dice, and lets a new character in with a d6', () => {
    const table = pose(opened(), { who: ['s2', 's3'], lethal: 'failing' });
    table.sheet('s2').charms = 2;
    fail(table);
    expect(table.refused('s1', 'verdict', { fate: 'dies' })).toBe('not-now');
    table.act('s2', 'accept');
    table.act('s1', 'verdict', { fate: 'dies' });
    expect(table.sheet('s2')).toMatchObject({ alive: false, charms: 0, pool: [] });
    expect(table.state.spent).toEqual([4, 6]);
    expect(table.prompt.waitingOn).toEqual(['s3']);
    cast(table, 's2', 'Osip');
    expect(table.sheet('s2')).toMatchObject({ alive: true, charms: 0, pool: [6] });
  });
});
