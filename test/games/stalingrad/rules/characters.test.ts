import { describe, expect, test } from 'vitest';
import { stalingrad } from '../../../../src/games/stalingrad/index.ts';
import { cast, casting, identity, opened } from '../table.ts';

describe('a character', () => {
  const osip = { exemption: 'other', name: 'Osip', personality: 'Shy.', background: 'A cook.', goal: 'Soup.' };

  test('of fighting age is warned of, and not refused', () => {
    const table = casting();
    expect(stalingrad.actions.write.warn(table.seen('s2'), 's2', osip)).toContain('conscripted');
    expect(table.refused('s2', 'write', osip)).toBeUndefined();
  });

  test('is introduced only with traits, and by disclosing a strength and a fear', () => {
    const table = casting();
    expect(table.refused('s2', 'introduce')).toBe('no-draft');
    table.act('s2', 'write', osip);
    expect(table.refused('s2', 'introduce')).toBe('no-traits');
    table.act('s2', 'traits', { strength1: 'a', strength2: 'b', strength3: 'c', fear1: 'd', fear2: 'e' });
    expect(table.refused('s2', 'introduce', { strengths: [1] })).toBe('incomplete');
  });

  test('who is ready-made keeps what was written, and no two are alike', () => {
    const table = casting({ players: 8, rotation: 'rotating' });
    table.act('s2', 'write', osip);
    for (const seat of table.seats) table.act(seat, 'ready');
    expect(table.plain(table.sheet('s2').name)).toBe('Osip');
    expect(new Set(table.state.characters.map(({ background }) => background)).size).toBe(8);
    for (const { strengths, fears } of table.state.characters) expect([strengths.length, fears.length]).toEqual([3, 2]);
  });

  test('whom a rotating Referee makes is elsewhere, and brings no die', () => {
    const table = opened({ rotation: 'rotating' });
    table.sheet('s1').alive = false;
    cast(table, 's1', 'Osip');
    expect(table.sheet('s1')).toMatchObject({ alive: true, pool: [] });
  });

  test('who comes late brings one d6, and one who leaves puts their dice in the bowl', () => {
    const table = opened();
    cast(table, table.join());
    expect([table.sheet('s5').pool, table.state.bowl.length]).toEqual([[6], 12]);
    table.leave('s2');
    expect(table.state.bowl).toHaveLength(13);
    expect(table.leave('s1').code).toBe('referee-needed');
  });
});

describe('a name', () => {
  function named() {
    const table = casting();
    cast(table, 's2');
    table.act('s3', 'write', identity('Zoya'));
    return table;
  }

  test.each(['boris', 'Zóya', 'The Referee'])('that is taken is refused: %s', (name) => {
    expect(named().refused('s4', 'write', identity(name))).toBe('name-taken');
  });

  test('can be kept by its own character, and given to no other by a correction', () => {
    const table = named();
    const rename = (words) => table.refused('s1', 'correctSheet', { character: 's2', entry: 'name', words });
    expect([table.refused('s3', 'write', identity('Zoya')), rename('BORIS'), rename('Zoya')]).toEqual([
      undefined,
      undefined,
      'name-taken',
    ]);
  });

  test('that a player has typed is never dealt', () => {
    const dealtBeside = (name) => {
      const table = casting();
      table.act('s2', 'write', identity(name));
      table.act('s3', 'ready');
      return table.sheet('s3').name;
    };
    const next = dealtBeside('Zoya');
    expect(dealtBeside(next.toLowerCase())).not.toBe(next);
  });
});

test('notes are cleared only when that is asked for', () => {
  const table = opened();
  table.act('s2', 'notes', { notes: 'Under the stove' });
  expect(table.refused('s2', 'notes')).toBe('incomplete');
  table.act('s2', 'notes', { clear: true });
  expect(table.sheet('s2').notes).toBeNull();
});
