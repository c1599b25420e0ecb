import { describe, expect, test } from 'vitest';
import { EXPECTED, survival } from '../../../../bench/rules/class-survival.ts';
import { InMemoryTable } from '../../../../src/engine/testing/in-memory-table.ts';
import { sovietSurvivor } from '../../../../src/games/soviet-survivor/index.ts';
import { margin, totalsIn, waysToRoll, withPips } from '../../../../src/games/soviet-survivor/rules/odds.ts';
import { DEFAULT_SHEET } from '../../../../src/games/soviet-survivor/text/default-sheet.ts';
import { repeatUntil } from '../../../support/repeat.ts';
import { classroom, episode, range, total } from '../classroom.ts';

const plainly = { events: [episode()] };

describe('the deal', () => {
  test.each([
    [1, 1],
    [5, 1],
    [6, 2],
    [25, 3],
    [40, 3],
  ])('%i students get two different classes each, level in number, with %i officers', (students, officers) => {
    const table = new InMemoryTable(sovietSurvivor, { players: students + 1 });
    table.act('s1', 'next');
    const { state, told } = table;
    const size = (rank) => state.characters.filter((character) => character.class === rank).length;
    const sizes = ['peasant', 'kulak', 'worker', 'cossack', 'soldier'].map(size);
    expect(size('officer')).toBe(officers);
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    expect(new Set(state.characters.map(({ name }) => name)).size).toBe(students * 2);
    for (const { seat, characters, rerolls } of state.students) {
      expect(new Set(characters.map((id) => state.characters[id].class)).size).toBe(2);
      expect(told.filter(({ audience }) => audience.to[0] === seat && !audience.quiet)).toHaveLength(2);
      expect(rerolls).toBe(1);
    }
  });

  test('a name can be changed until its character rolls', () => {
    const { act, refusal, table, of } = classroom([['peasant', 'kulak']], plainly);
    act('s2', 'name', { first: 'Anna', second: 'Boris' });
    expect(of('name').map(table.plain)).toEqual(['Anna', 'Boris']);
    act('s2', 'roll', {}, total(7), total(7));
    expect(refusal('s2', 'name', { first: 'Vera' })).toBe('names-fixed');
  });
});

describe('odds', () => {
  test.each([
    [range(4, 9), 1, range(4, 10)],
    [range(4, 9), -2, range(6, 9)],
    [range(4, 10), 1, range(3, 10)],
    [range(4, 10), -1, range(5, 10)],
    [range(6, 8), -5, range(7, 7)],
    [range(3, 11), 5, range(2, 12)],
  ])('%o with %i pips is %o', (from, pips, to) => {
    expect(withPips(totalsIn(from), pips)).toEqual(totalsIn(to));
  });

  test.each([
    [4, 'brush'],
    [10, 'brush'],
    [5, 'hard'],
    [6, 'comfortable'],
    [7, 'comfortable'],
  ])('needing 4-10, a %i is %s', (rolled, expected) => {
    expect(margin(rolled, totalsIn(range(4, 10)))).toBe(expected);
  });

  test.each(Object.entries({ peasant: 21.5, kulak: 12, worker: 23.5, cossack: 15.1, soldier: 22.8, officer: 17.4 }))(
    'by the odds alone, a %s lives through the default sheet %f times in 100',
    (rank, expected) => {
      const chance = ({ odds }) => totalsIn(odds[rank]).reduce((ways, each) => ways + waysToRoll(each), 0) / 36;
      expect(DEFAULT_SHEET.reduce((percent, each) => percent * chance(each), 100)).toBeCloseTo(expected, 1);
    },
  );

  test('simulated survival is within two points of the expected figures', () => {
    const [got, expected] = [survival(100), EXPECTED].map((figures) => Object.values(figures).flat());
    for (const [index, figure] of got.entries()) expect(Math.abs(figure - expected[index])).toBeLessThanOrEqual(2);
  });
});

describe('fate', () => {
  test('the printed example: a peasant in the First World War needs 4-10, rolls 5, and lives', () => {
    const { act, close, of, text } = classroom(['peasant'], { events: null });
    act('s2', 'roll', {}, [2, 3]);
    close();
    expect(text()).toContain('C0 needs 4–10 and rolls [2] [3] = 5. Lives.');
    expect(of('status')).toEqual(['free']);
  });

  test('one press rolls both characters, once, and nothing applies until the event closes', () => {
    const { act, close, refusal, of } = classroom([['peasant', 'kulak']], plainly);
    act('s2', 'roll', {}, total(3), total(10));
    expect(refusal('s2', 'roll')).toBe('has-rolled');
    expect(of('status')).toEqual(['free', 'free']);
    close();
    expect(of('status')).toEqual(['dead', 'free']);
  });

  test('a re-roll replaces either roll, and the new total stands', () => {
    const { act, close, refusal, of, rerolls } = classroom([['peasant', 'kulak']], { ...plainly, rerolls: [3] });
    act('s2', 'roll', {}, total(3), total(7));
    act('s2', 'reroll', { character: 0 }, total(8));
    act('s2', 'reroll', { character: 1 }, total(12));
    expect(refusal('s2', 'reroll', { character: 1 })).toBe('roll-stands');
    close();
    expect([of('status'), rerolls()]).toEqual([['free', 'dead'], [1]]);
  });

  test.each(['next', 'absent'])('the teacher’s %s spends an undecided re-roll against death alone', (action) => {
    const given = { events: [episode('gulag')], rerolls: [1, 1, 1] };
    const { table, state, act, next, of, rerolls, last } = classroom(['kulak', 'kulak', 'kulak'], given);
    act('s2', 'roll', {}, total(2));
    act('s3', 'roll', {}, total(2));
    act('s3', 'accept');
    act('s4', 'roll', {}, total(3));
    act('s1', action, {}, total(7));
    if (state.phase === 'fate') next();
    expect([of('status'), rerolls()]).toEqual([
      ['free', 'dead', 'gulag'],
      [0, 1, 1],
    ]);
    expect(table.told.find(({ event }) => event === last('s2', 'recorded')).audience.quiet).toBeUndefined();
  });

  test.each([
    [3, [total(5)], 0],
    [5, [], 1],
  ])('moving on from a flight of %i that waits on a re-roll spends it only against death', (rolled, again, left) => {
    const { act, close, next, of, rerolls, last } = classroom(['kulak'], { events: [episode('escape')], rerolls: [1] });
    close(7);
    act('s2', 'flee', {}, total(rolled));
    next(...again);
    expect([of('status'), rerolls(), last('s2', 'covered-flight') === undefined]).toEqual([['free'], [left], left > 0]);
  });

  test('the absent spend a re-roll to prevent a death, and not the gulag', () => {
    const { close, of, rerolls } = classroom(['peasant', 'kulak'], { events: [episode('gulag')], rerolls: [1, 1] });
    close(2, 7, 3);
    expect([of('status'), rerolls()]).toEqual([
      ['free', 'gulag'],
      [0, 1],
    ]);
  });

  test('pips are netted, apply after a prisoner’s odds, and then clear', () => {
    const { state, close, last, of } = classroom(['peasant'], { events: [episode('trotskyists')] });
    Object.assign(state.characters[0], { status: 'gulag', term: 2, pips: 3, faction: 'trotsky' });
    close(4);
    expect(last('s2', 'recorded').entries[0]).toMatchObject({ safe: totalsIn(range(4, 9)), fate: 'lives' });
    expect(of('pips')).toEqual([0]);
  });

  test('a student with nobody left takes a relative, who brings no re-roll and does not count', () => {
    const { close, next, table, state, of, rerolls } = classroom(['officer', 'kulak'], plainly);
    close(2, 7);
    next();
    expect(state.characters[2]).toMatchObject({ class: 'worker', relative: true, joined: 2 });
    expect(rerolls()).toEqual([0, 0]);
    repeatUntil(
      () => table.outcome,
      () => (state.phase === 'fate' ? close(7, 7) : next()),
    );
    expect(of('status')).toEqual(['dead', 'free', 'free']);
    expect(table.outcome).toMatchObject({
      losers: ['s2'],
      summary: '1 of 2 characters lived through 4 events. 1 relative also saw the end.',
    });
  });
});
