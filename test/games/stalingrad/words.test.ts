import { describe, expect, test } from 'vitest';
import { InMemoryTable } from '../../../src/engine/testing/in-memory-table.ts';
import { stalingrad } from '../../../src/games/stalingrad/index.ts';
import { cast, casting, opened, pose } from './table.ts';

const identity = (name) => ({ exemption: 'old', name, personality: 'Wry.', background: 'A baker.', goal: 'An oven' });

const known = (table, viewer) => JSON.stringify([table.seen(viewer), table.events(viewer)]);

describe('a substitute', () => {
  test('gets nothing of a character who was never introduced, and nor does the log', () => {
    const table = opened({ rotation: 'rotating' });
    table.sheet('s2').alive = false;
    table.act('s2', 'write', identity('Zoya'));
    table.skipTo('opening', 2);
    table.handOver('s2');
    const opening = table.told.filter(({ audience }) => audience.opens !== 'never');
    expect(known(table, 's2') + JSON.stringify(opening)).not.toMatch(/Zoya|An oven/);
  });

  test.each(['s1', 's2'])('for %s cannot tell how the seat voted in secret, and the ballot counts', (seat) => {
    const [one, other] = ['s3', 's4'].map((character) => {
      const table = opened({ ballot: 'secret' });
      table.act('s1', 'close');
      table.act(seat, 'ballot', { character });
      table.handOver(seat);
      const shown = known(table, seat);
      table.deadline();
      expect(table.sheet(character).charms).toBe(1);
      return shown;
    });
    expect(one).toBe(other);
  });

  test.each([
    ['fixed', ['s1']],
    ['rotating', ['s1', 's2', 's3', 's4']],
  ])('must be appointed to a seat with the desk: with a %s Referee, %j', (rotation, reserved) => {
    const table = opened({ rotation });
    expect(table.seats.filter((seat) => stalingrad.isReserved(table.seen('public'), seat))).toEqual(reserved);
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

test('notes are cleared only when that is asked for', () => {
  const table = opened();
  table.act('s2', 'notes', { notes: 'Under the stove' });
  expect(table.refused('s2', 'notes')).toBe('incomplete');
  table.act('s2', 'notes', { clear: true });
  expect(table.sheet('s2').notes).toBeNull();
});

test('whoever rolls first, and in whatever order they take their dice, each die falls the same', () => {
  const rolled = (who, dice) => {
    const table = new InMemoryTable(stalingrad, { players: 4 });
    table.deadline();
    table.deadline();
    pose(table, { who });
    for (const seat of who) table.act(seat, 'roll', { dice });
    const rolls = table.events('public').filter(({ type }) => type === 'rolled');
    return rolls
      .flatMap(({ who, dice, faces }) => dice.map((die, place) => `${who.seat} d${die} ${faces[place]}`))
      .sort();
  };
  const first = rolled(['s2', 's3'], ['d10', 'd8']);
  expect(first).toHaveLength(4);
  expect([rolled(['s3', 's2'], ['d10', 'd8']), rolled(['s2', 's3'], ['d8', 'd10'])]).toEqual([first, first]);
});
