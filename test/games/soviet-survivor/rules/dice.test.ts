import { describe, expect, test } from 'vitest';
import { InMemoryTable } from '../../../../src/engine/testing/in-memory-table.ts';
import { sovietSurvivor } from '../../../../src/games/soviet-survivor/index.ts';
import { classroom, episode, range, TEACHER, total } from '../classroom.ts';

const STUDENTS = ['s2', 's3', 's4', 's5'];

const everyClass = (odds) => Object.fromEntries(Object.keys(episode().odds).map((rank) => [rank, odds]));

function opened(extras, odds) {
  const table = new InMemoryTable(sovietSurvivor, { players: STUDENTS.length + 1 });
  table.state.sheet = [episode(extras, everyClass(odds)), episode()];
  table.act(TEACHER, 'next');
  return table;
}

describe('dice fall the same whoever rolls first, and so after an undo', () => {
  const roll = (table, seat) => table.act(seat, 'roll');
  const cover = (table, student) => table.act(TEACHER, 'absent', { student });

  /** Each character's requisition and first total, once the event has closed. */
  function fates(order, step) {
    const table = opened('requisition', range(7, 7));
    for (const seat of order) step(table, seat);
    table.act(TEACHER, 'next');
    const { entries } = table.events(TEACHER).find(({ type }) => type === 'registered');
    return entries.map(({ who, levy, first, dice }) => [who, levy, first ?? dice[0] + dice[1]]);
  }

  test.each([
    ['in another order', STUDENTS.toReversed(), roll],
    ['by the teacher, one by one', STUDENTS.toReversed(), cover],
    ['by closing the event', [], roll],
  ])('for fate, rolled %s', (_, order, step) => {
    expect(fates(order, step)).toEqual(fates(STUDENTS, roll));
  });

  test('for a re-roll', () => {
    const rerolled = (order) => {
      const table = opened('', range(7, 7));
      for (const seat of STUDENTS) roll(table, seat);
      for (const seat of order) table.act(seat, 'reroll', { character: table.seen(seat).student.characters[0] });
      return table.state.students.map(({ rolls }) => rolls);
    };
    expect(rerolled(STUDENTS.toReversed())).toEqual(rerolled(STUDENTS));
  });

  /** Each student's dice between events. */
  function gambles(order, step) {
    const table = opened('escape d20', range(2, 12));
    table.act(TEACHER, 'next');
    for (const student of table.state.students) student.rerolls = 0;
    for (const seat of order) step(table, seat, table.seen(seat).student.characters);
    return STUDENTS.map((seat) => table.events(seat).find(({ type }) => type === 'befell').deed.dice);
  }
  const risk = (action, nth) => (table, seat, characters) => table.act(seat, action, { character: characters[nth] });
  const breakOut = (table, seat, characters) => {
    table.act(TEACHER, 'restatus', { character: characters[0], to: 'gulag' });
    risk('breakout', 0)(table, seat, characters);
  };

  test.each([
    ['a flight', risk('flee', 0), risk('flee', 0)],
    ['an escape from the gulag', breakOut, breakOut],
    ['the D20, even for the other character', risk('d20', 0), risk('d20', 1)],
    ['the D20, even by the teacher', risk('d20', 0), cover],
  ])('for %s', (_, before, after) => {
    expect(gambles(STUDENTS.toReversed(), after)).toEqual(gambles(STUDENTS, before));
  });
});

describe('a roll that has been made stands', () => {
  const events = [episode('', { prisoner: range(7, 9), officer: range(7, 7) })];

  function corrected(action, to, rolled = 6) {
    const room = classroom(['kulak'], { events });
    room.act('s2', 'roll', {}, total(rolled));
    room.act(TEACHER, action, { character: 0, to });
    room.close();
    return room;
  }

  test.each([
    ['repip', -10, { status: 'free', pips: -10 }],
    ['reclass', 'officer', { status: 'free', class: 'officer' }],
    ['restatus', 'gulag', { status: 'gulag', term: 2 }],
  ])('after %s to %s, which counts from the next', async (action, to, character) => {
    const { state, read } = corrected(action, to);
    expect(await read('s2', 'sheet')).toContain('Needed 4–10, rolled 6. Lives.');
    expect(state.characters[0]).toMatchObject(character);
  });

  test('even when it is fatal', () => {
    expect(corrected('repip', 5, 3).of('status')).toEqual(['dead']);
  });

  test('and corrected pips are spent on the next roll', async () => {
    const { next, close, read, of } = corrected('repip', -2);
    next();
    close(7);
    expect(await read('s2', 'sheet')).toMatch(/pips for the next event, from 0 to -2\.\n2\. An event\. Needed 5–9/);
    expect(of('pips')).toEqual([0]);
  });
});
