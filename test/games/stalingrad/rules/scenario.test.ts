import { describe, expect, test } from 'vitest';
import { casting, opened, pose, roll } from '../table.ts';

describe('the Scenarios', () => {
  test('use each chosen Theme once, between the two Borders', () => {
    expect(opened({ scenario: 6 }).state.themesUsed).toEqual([
      'first-borders',
      'cut',
      'echo',
      'smoke',
      'yarn',
      'last-borders',
    ]);
    const table = opened({ scenario: 2, players: 2 });
    table.act('s1', 'close');
    expect(table.refused('s1', 'open', { strand: 'severed' })).toBe('not-offered');
  });

  test('keep Charms, and no hoards', () => {
    const table = pose(opened({ players: 2 }));
    roll(table, 's2', ['d4'], [1], { pocket: 12 });
    table.act('s1', 'close');
    table.act('s1', 'open', { strand: 'tale' });
    expect(table.sheet('s2')).toMatchObject({ pool: [6], took: [], charms: 1, challenged: false });
  });

  test('pass round the table from the chosen Referee, whose character is elsewhere', () => {
    const table = casting({ rotation: 'rotating', referee: 's3' });
    table.skipTo('over');
    const seated = table.events('public').filter(({ type }) => type === 'referee-seated');
    expect(seated.map(({ referee }) => referee)).toEqual(['s3', 's4', 's1', 's2', 's3', 's4']);

    const second = opened({ rotation: 'rotating', scenario: 2 });
    expect(second.sheet('s2').pool).toEqual([]);
    expect(second.refused('s2', 'goal')).toBe('elsewhere');
    expect(second.refused('s2', 'challenge', { who: ['s2'] })).toBe('not-offered');
  });

  test('end with everyone’s epilogue, the close, and an honour that is no Charm', () => {
    const table = opened({ rotation: 'rotating', scenario: 6, players: 2 });
    expect(table.refused('s2', 'close')).toBe('epilogues-first');
    table.act('s2', 'sumUp');
    expect(table.prompt.waitingOn).toEqual(['s1', 's2']);
    for (const seat of table.seats) table.act(seat, 'epilogue', { words: 'I stay.' });
    table.act('s2', 'close');
    expect(table.sheet('s1').charms).toBe(0);
    expect(table.plain(table.outcome.summary)).toContain('Agafya and Boris lived');
  });
});
