import { describe, expect, test } from 'vitest';
import { EXPECTED, survival } from '../../../bench/rules/class-survival.ts';
import { Rehearsal } from '../../../src/engine/rehearsal.ts';
import { sovietSurvivor } from '../../../src/games/soviet-survivor/index.ts';
import { margin, totalsIn, waysToRoll, withPips } from '../../../src/games/soviet-survivor/rules/odds.ts';
import { DEFAULT_SHEET } from '../../../src/games/soviet-survivor/sheet/default-sheet.ts';
import { classroom, episode, range, TEACHER, total } from './classroom.ts';

const plainly = { events: [episode()] };

describe('the deal', () => {
  test.each([
    [1, 1],
    [5, 1],
    [6, 2],
    [25, 3],
    [40, 3],
  ])('%i students get two different classes each, level in number, with %i officers', (students, officers) => {
    const { state, told } = new Rehearsal(sovietSurvivor, { players: students + 1 });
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

  test.each(['the student', 'the teacher’s moving on'])('%s declines the offer, and the re-roll is kept', (who) => {
    const { act, close, table, of, rerolls } = classroom(['peasant'], { ...plainly, rerolls: [1] });
    act('s2', 'roll', {}, total(2));
    expect(table.prompt.waitingOn).toEqual(['s2']);
    if (who === 'the student') act('s2', 'accept');
    close();
    expect([of('status'), rerolls()]).toEqual([['dead'], [1]]);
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
    while (!table.outcome) state.phase === 'fate' ? close(7, 7) : next();
    expect(of('status')).toEqual(['dead', 'free', 'free']);
    expect(table.outcome).toMatchObject({ losers: ['s2'], summary: '1 of 2 characters lived through 4 events.' });
  });
});

describe('the gulag', () => {
  const imprisoned = (rank, more = {}) => {
    const room = classroom([rank], { events: [episode('gulag'), episode(), episode('gulag')], ...more });
    room.close(3);
    return room;
  };

  test.each([
    [3, 'gulag'],
    [11, 'gulag'],
    [2, 'dead'],
    [4, 'free'],
  ])('needing 4-10 where a near miss is the gulag, %i is %s', (rolled, status) => {
    const { close, of } = classroom(['peasant'], { events: [episode('gulag')] });
    close(rolled);
    expect(of('status')).toEqual([status]);
  });

  test.each([
    ['officer', [7, 7], { status: 'free', class: 'worker' }],
    ['nkvd', [7, 7], { status: 'free', class: 'worker' }],
    ['kulak', [7, 7], { status: 'free', class: 'kulak' }],
    ['kulak', [7], { status: 'gulag', term: 1 }],
    ['kulak', [4], { status: 'dead' }],
    ['kulak', [7, 4], { status: 'gulag', term: 2 }],
  ])('an imprisoned %s who rolls %j is %o', (rank, totals, expected) => {
    const { next, close, state } = imprisoned(rank);
    for (const rolled of totals) {
      next();
      close(rolled);
    }
    expect(state.characters[0]).toMatchObject(expected);
  });

  test.each([
    [17, { status: 'free', class: 'worker' }],
    [16, { status: 'gulag', term: 2 }],
    [5, { status: 'gulag', term: 2 }],
    [4, { status: 'gulag', term: 3 }],
  ])('a try at escape on %i leaves an officer %o', (face, expected) => {
    const { act, refusal, state } = imprisoned('officer');
    act('s2', 'breakout', {}, face);
    expect(state.characters[0]).toMatchObject(expected);
    expect(refusal('s2', 'breakout')).toBe('cannot-break-out');
  });

  test('Stalin’s favour cancels a new term, and the rank is kept; after a roll it is too late', () => {
    const early = imprisoned('officer');
    early.state.characters[0].favours = 1;
    early.act('s2', 'favour');
    expect(early.state.characters[0]).toMatchObject({ status: 'free', class: 'officer', favours: 0 });

    const late = imprisoned('officer');
    late.state.characters[0].favours = 1;
    late.next();
    late.act('s2', 'roll', {}, total(7));
    expect(late.refusal('s2', 'favour')).toBe('no-favour');
  });
});

describe('extras', () => {
  test('requisition: an odd d6 costs a peasant or a worker a pip', () => {
    const { next, of } = classroom(['peasant', 'worker', 'kulak'], { events: [episode('requisition')] });
    next(3, total(4), 2, total(4), total(4));
    expect(of('status')).toEqual(['dead', 'free', 'free']);
  });

  test.each([
    ['party-rations', [range(3, 10), range(3, 10), range(4, 10)]],
    ['trotskyists', [range(4, 10), range(5, 9), range(4, 10)]],
  ])('%s: Stalin’s supporter, Trotsky’s and a bystander need %j', (extra, ranges) => {
    const { state, close, last } = classroom(['kulak', 'kulak', 'kulak'], { events: [episode(extra)] });
    state.characters[0].faction = 'stalin';
    state.characters[1].faction = 'trotsky';
    close(7, 7, 7);
    expect(last(TEACHER, 'registered').entries.map(({ safe }) => safe)).toEqual(ranges.map(totalsIn));
  });

  test('factions: half to three quarters of the living take a side, evenly', () => {
    const shares = Array.from({ length: 12 }, (_, seed) => {
      const table = new Rehearsal(sovietSurvivor, { players: 13, seed: `${seed}` });
      table.state.sheet = [episode('factions')];
      table.deadline();
      table.deadline();
      const living = table.state.characters.filter(({ status }) => status === 'free');
      const size = (side) => table.state.characters.filter(({ faction }) => faction === side).length;
      expect(Math.abs(size('stalin') - size('trotsky'))).toBeLessThanOrEqual(1);
      expect(living.filter(({ faction }) => faction)).toHaveLength(size('stalin') + size('trotsky'));
      return (size('stalin') + size('trotsky')) / living.length;
    });
    expect(Math.min(...shares)).toBeGreaterThanOrEqual(0.5);
    expect(Math.max(...shares)).toBeLessThanOrEqual(0.75);
    expect(new Set(shares).size).toBeGreaterThan(2);
  });

  test('pick-nkvd: the teacher picks, and the lot fills what is left', () => {
    const { close, act, next, refusal, of } = classroom(['peasant', 'kulak', 'worker'], {
      events: [episode('pick-nkvd')],
    });
    close(7, 7, 7);
    expect(refusal(TEACHER, 'nkvd', { first: 0, second: 0 })).toBe('same-recruit');
    act(TEACHER, 'nkvd', { first: 0 });
    next(2);
    expect(of('class')).toEqual(['nkvd', 'kulak', 'nkvd']);
  });

  test.each([
    [2, 'kulak', { status: 'gulag' }, 0],
    [3, 'officer', { class: 'soldier' }, 0],
    [3, 'nkvd', { class: 'nkvd' }, 0],
    [4, 'kulak', { pips: -2 }, 0],
    [5, 'kulak', { pips: -2 }, 0],
    [7, 'kulak', { status: 'free', pips: 0 }, 0],
    [12, 'kulak', { status: 'free', pips: 0 }, 0],
    [13, 'kulak', { pips: 2 }, 0],
    [16, 'kulak', { pips: 2 }, 0],
    [17, 'kulak', { pips: 0 }, 1],
    [18, 'kulak', { pips: 0 }, 1],
    [19, 'cossack', { class: 'officer' }, 0],
    [19, 'kulak', { class: 'kulak' }, 0],
    [20, 'kulak', { favours: 1 }, 0],
  ])('d20: %i leaves a %s %o, with %i re-rolls', (face, rank, expected, left) => {
    const { close, act, refusal, state, rerolls } = classroom([rank], { events: [episode('d20')] });
    close(7);
    act('s2', 'd20', {}, face);
    expect(state.characters[0]).toMatchObject(expected);
    expect([rerolls(), refusal('s2', 'd20'), refusal('s2', 'breakout')]).toEqual([
      [left],
      'no-d20',
      'cannot-break-out',
    ]);
  });

  test('d20: a bad result waits on the re-roll, and the teacher’s moving on rolls for the rest', () => {
    const given = { events: [episode('d20')], rerolls: [1, 2, 1] };
    const { close, act, next, of, rerolls } = classroom(['kulak', 'kulak', 'kulak'], given);
    close(7, 7, 7);
    act('s2', 'd20', {}, 1);
    act('s3', 'd20', {}, 6);
    expect(of('status')).toEqual(['free', 'free', 'free']);
    act('s2', 'reroll', {}, 13);
    next(4);
    expect([of('pips'), rerolls()]).toEqual([
      [2, 0, -2],
      [0, 1, 1],
    ]);
  });
});

describe('exile', () => {
  const fled = (...faces) => {
    const room = classroom(['kulak'], { events: [episode('escape'), ...Array(7).fill(episode('gulag trotskyists'))] });
    room.close(7);
    room.act('s2', 'flee', {}, ...faces);
    return room;
  };
  const fatal = ({ last }) =>
    totalsIn(range(2, 12)).filter((each) => !last('s2', 'recorded').entries[0].safe.includes(each));

  test.each([
    [3, 'dead'],
    [11, 'dead'],
    [8, 'free'],
  ])('fleeing on %i leaves a character %s, with no second try', (rolled, status) => {
    const { of, refusal } = fled(total(rolled));
    expect([of('status'), refusal('s2', 'flee')]).toEqual([[status], 'cannot-flee']);
  });

  test.each([
    [2, [3, 11]],
    [3, [2, 3, 11]],
    [5, [2, 3, 11, 12]],
  ])('with %i for a refuge, only %j kill, whatever the event', (face, totals) => {
    const room = fled(total(7), face);
    room.state.characters[0].faction = 'trotsky';
    room.next();
    room.close(3);
    expect([fatal(room), room.of('status')]).toEqual([totals, ['dead']]);
  });

  test('each of six books adds a fatal total, and earns a re-roll', () => {
    const room = fled(total(7), 1);
    const kills = [3, 11];
    for (const added of [6, 7, 5, 8, 4, 9]) {
      room.act('s2', 'book');
      expect(room.refusal('s2', 'book')).toBe('cannot-publish');
      room.next();
      room.close(10);
      kills.push(added);
      expect(fatal(room)).toEqual(kills.toSorted((a, b) => a - b));
    }
    expect([room.rerolls(), room.refusal('s2', 'book')]).toEqual([[6], 'cannot-publish']);
  });
});
