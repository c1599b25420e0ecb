import { describe, expect, test } from 'vitest';
import { stalingrad } from '../../../../src/games/stalingrad/index.ts';
import { situationsFor } from '../../../../src/games/stalingrad/rules/situations.ts';
import { opened, pageText, pose, roll } from '../table.ts';

describe('the Referee', () => {
  test('says who has had no challenge', () => {
    const table = pose(opened());
    table.act('s2', 'decline');
    expect(table.shownTo('s1')).toContain('No challenge yet for Clara and Danil.');
  });

  test.each([1, 2, 3, 4, 5])('prompts eight situations for Scenario %i, and never a Nazi', async (scenario) => {
    const table = opened({ scenario });
    const pages = await Promise.all(
      Array.from({ length: 12 }, (_, page) => table.look('s1', 'prompter', { page: page + 1 })),
    );
    const text = pages.map((page) => pageText(table, page)).join('\n');
    expect(situationsFor(scenario).filter(({ task }) => text.includes(task))).toHaveLength(8);
    expect(text).not.toMatch(/Nazi/);
    expect((await table.look('s2', 'prompter')).code).toBe('not-referee');
  });

  test('points out the fears that a situation touches', () => {
    const table = opened();
    table.sheet('s3').fears[1].words = 'crowds';
    const options = stalingrad.actions.pose.args.fears.options(table.seen('s1'), 's1', { situation: '1-1' });
    expect(options.filter(({ hint }) => hint).map(({ value }) => value)).toEqual(['s3-2']);
  });

  test('poses a situation once', () => {
    const table = opened();
    table.act('s1', 'pose', { situation: '1-8', who: ['s2'] });
    expect(table.state.phase.danger).toMatchObject({ difficulty: 11, lethal: 'failing' });
    table.act('s2', 'decline');
    expect(table.refused('s1', 'pose', { situation: '1-8', who: ['s2'] })).toBe('not-offered');
  });

  test.each([
    [
      'correctDie',
      { from: 'bowl', die: 12, to: 's2' },
      { pool: [6, 12] },
      'moves a d12 from the bowl to the pool of Boris',
    ],
    ['correctCharms', { character: 's2', charms: 2 }, { charms: 2 }, 'Boris had 0 Charms, and now has 2'],
    ['correctSheet', { character: 's2', entry: 'name', words: 'Lev' }, { name: { $: 'Lev' } }, 'under name: Lev'],
    [
      'correctSheet',
      { character: 's2', entry: 'goal', words: 'Tea' },
      { goal: { words: { $: 'Tea' } } },
      'It stays secret',
    ],
  ])('logs %s as a decree', (action, input, sheet, logged) => {
    const table = opened();
    expect(table.refused('s2', action, input)).toBe('not-referee');
    table.act('s1', action, input);
    const { line } = table.told.findLast(({ audience }) => audience.to === 'all');
    expect(table.sheet('s2')).toMatchObject(sheet);
    expect([line.kind, table.plainLine(line)]).toEqual(['decree', expect.stringContaining(logged)]);
  });
});

describe('the Referee may refuse a strength', () => {
  test('of a helper, and keep the die', () => {
    const table = pose(opened());
    table.act('s3', 'help', { how: 'So.', strength: 2 });
    table.act('s1', 'veto', { what: 'helping-strength:s3' });
    expect(roll(table, 's2', ['d4'], [1, 6]).total).toBe(7);
  });

  test.each([
    [7, undefined, 'verdict'],
    [8, 'nothing-to-veto', 'story'],
  ])('after a roll of %i only if it decided the matter', (face, code, step) => {
    const table = pose(opened(), { lethal: 'failing' });
    roll(table, 's2', ['d8'], [face], { strength: 1 });
    expect(table.refused('s1', 'veto', { what: 'strength:s2' })).toBe(code);
    expect(table.prompt.key).toContain(step);
  });

  test('only if one was claimed', () => {
    const table = pose(opened());
    roll(table, 's2', ['d8'], [8]);
    expect(table.refused('s1', 'veto', { what: 'strength:s2' })).toBe('nothing-to-veto');
  });
});
