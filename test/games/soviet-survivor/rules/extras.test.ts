import { describe, expect, test } from 'vitest';
import { InMemoryTable } from '../../../../src/engine/testing/in-memory-table.ts';
import { sovietSurvivor } from '../../../../src/games/soviet-survivor/index.ts';
import { totalsIn } from '../../../../src/games/soviet-survivor/rules/odds.ts';
import { classroom, episode, range, TEACHER, total } from '../classroom.ts';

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
      const table = new InMemoryTable(sovietSurvivor, { players: 13, seed: `${seed}` });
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

test.each([
  [16, 'gulag', true],
  [17, 'free', false],
])('a breakout on %i leaves a prisoner %s, and only a failure is offered a re-roll', (face, status, isOffered) => {
  const { state, act, close, of } = classroom(['kulak'], { events: [episode('gulag')], rerolls: [1] });
  close(3);
  act('s2', 'breakout', {}, face);
  expect([of('status'), 'gamble' in state.students[0]]).toEqual([[status], isOffered]);
});

test('in the largest classes, every name is its own, and its two halves agree', () => {
  for (let seed = 0; seed < 100; seed++) {
    const names = new InMemoryTable(sovietSurvivor, { players: 41, seed }).state.characters.map(({ name }) => name);
    expect(new Set(names).size).toBe(names.length);
    const isMixed = (name) => /^(?!Nikita|Ilya|Kuzma)\S+a /.test(name) !== name.endsWith('a');
    expect(names.filter((name) => !name.startsWith('Lyubov') && isMixed(name))).toEqual([]);
  }
});

test.each([
  ['leaves', ({ table }) => table.leave('s2')],
  ['becomes a co-teacher', ({ act }) => act(TEACHER, 'coteacher', { person: 's2' })],
])('a fatal flight is settled as for an absent student, if the student %s with a re-roll on offer', (_how, depart) => {
  const room = classroom(['peasant', 'peasant'], { events: [episode('escape')], rerolls: [1, 0] });
  const { act, close, next, of, last } = room;
  close(7, 7);
  act('s2', 'flee', {}, total(3));
  depart(room);
  expect(of('status')).toEqual(['free', 'free']);
  next(total(11));
  expect(of('status')).toEqual(['dead', 'free']);
  expect(last('public', 'reported').deeds).toMatchObject([{ type: 'flight', result: 'killed', rerolled: true }]);
  expect(last('s2', 'befell')).toBeUndefined();
});
