import { describe, expect, test } from 'vitest';
import { sovietSurvivor } from '../../../../src/games/soviet-survivor/index.ts';
import { classroom, episode, TEACHER, total } from '../classroom.ts';

const CREDIT = ['Student', 'Total', 'Line'];

function rolledAndWritten({ share = false, rerolls = [], extras = '' } = {}) {
  const room = classroom(['kulak'], { events: [episode(extras)], rerolls });
  room.act('s2', 'roll', {}, total(7));
  room.act('s2', 'write', { line: 'It was cold.', share });
  return room;
}

describe('a substitute’s sheet', () => {
  test('has neither the earlier student’s private line nor their past rolls', async () => {
    const { table, close, read } = rolledAndWritten();
    close();
    table.handOver('s2');
    expect(await read('s2', 'sheet')).toBe('C0: kulak.');
  });

  test('says whose a shared line is, and that a roll came with the seat', async () => {
    const { table, close, read } = rolledAndWritten({ share: true });
    table.handOver('s2');
    close();
    expect((await read('s2', 'sheet')).split('\n').slice(1)).toEqual([
      '1. An event. Played by Player 2. “It was cold.”',
      '1. An event. Needed 4–10, rolled 7. Lives. Rolled before you took the seat.',
    ]);
  });

  test('shows the teacher who did what', async () => {
    const { table, act, close, read } = rolledAndWritten();
    table.handOver('s2');
    close();
    act('s2', 'write', { line: 'I came later.' });
    expect((await read(TEACHER, 'sheet')).split('\n').slice(1)).toEqual([
      '1. An event. Played by Player 2. Needed 4–10, rolled 7. Lives. “It was cold.”',
      '1. An event. “I came later.”',
    ]);
  });
});

describe('the workbook credits', () => {
  test.each(['before', 'after'])('the earlier student, when the seat changes hands %s the close', async (when) => {
    const { table, act, close, next, workbook } = rolledAndWritten();
    if (when === 'before') table.handOver('s2');
    close();
    if (when === 'after') table.handOver('s2');
    next();
    act('s2', 'roll', {}, total(8));
    close();
    expect(await workbook(...CREDIT)).toEqual([
      ['Player 2', '7', 'It was cold.'],
      ['Substitute 1', '8', ''],
    ]);
  });

  test('a re-roll to the substitute who made it', async () => {
    const { table, act, close, workbook } = rolledAndWritten({ rerolls: [1] });
    table.handOver('s2');
    act('s2', 'reroll', {}, total(9));
    close();
    expect(await workbook(...CREDIT)).toEqual([
      ['Player 2', '', 'It was cold.'],
      ['Substitute 1', '9', ''],
    ]);
  });

  test('a flight to whoever rolled it, though it is reported later', async () => {
    const { table, act, close, next, workbook } = rolledAndWritten({ extras: 'escape' });
    close();
    act('s2', 'flee', {}, total(8));
    table.handOver('s2');
    next();
    expect(await workbook('Student', 'Actions')).toEqual([['Player 2', expect.stringContaining('border')]]);
  });

  test('a roll and a line to a student who left the class before their event closed, and no later roll', async () => {
    const { table, act, close, next, workbook } = classroom(['kulak', 'kulak'], { events: [episode()] });
    act('s2', 'roll', {}, total(7));
    act('s2', 'write', { line: 'Farewell.' });
    table.leave('s2');
    close(8);
    next();
    close(9, 6);
    expect(await workbook(...CREDIT)).toEqual([
      ['Player 2', '7', 'Farewell.'],
      ['Player 3', '8', ''],
      ['Player 3', '9', ''],
    ]);
  });
});

test('teachers’ seats are reserved, and a latecomer has no part until they are let in', () => {
  const { table, act, dice } = classroom(['kulak', 'kulak'], { events: [episode()] });
  act(TEACHER, 'coteacher', { person: 's3' });
  table.join();
  const each = (hook) => table.seats.map((seat) => sovietSurvivor[hook](table.seen('public'), seat));
  expect(each('isReserved')).toEqual([true, false, true, false]);
  expect(each('refuseLatecomer').map((why) => why?.code)).toEqual([undefined, undefined, undefined, 'at-the-door']);
  dice.release();
  table.act(TEACHER, 'admit');
  expect(each('refuseLatecomer').filter(Boolean)).toEqual([]);
});
