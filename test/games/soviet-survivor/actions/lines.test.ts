import { describe, expect, test } from 'vitest';
import { hears } from '../../../../src/engine/audience.ts';
import { sovietSurvivor } from '../../../../src/games/soviet-survivor/index.ts';
import { repeatUntil } from '../../../support/repeat.ts';
import { classroom, episode, TEACHER, total } from '../classroom.ts';

const plainly = { events: [episode()] };

const logOf = (table, viewer) =>
  table.told.flatMap(({ audience, line }) => (hears(audience, viewer) ? table.plainLine(line) : [])).join('\n');

test('two lines for one event are both kept, each as it was shared', async () => {
  const { act, close, read, workbook } = classroom(['kulak'], plainly);
  close(7);
  act('s2', 'write', { line: 'First.', share: true });
  act('s2', 'write', { line: 'Second.' });
  expect(await read('s2', 'sheet')).toContain('Lives. Rolled by the teacher. “First.” “Second.”');
  expect(await read('s2', 'chronicle')).toBe('An event\nC0: First.');
  expect(await workbook('Student', 'Character', 'Event number', 'Total', 'Line', 'Shared')).toEqual([
    ['Player 2', 'C0', '1', '7', 'First.', 'yes'],
    ['Player 2', 'C0', '1', '', 'Second.', 'no'],
  ]);
});

test('a shared line is read out, even if its student shares another', () => {
  const { table, act, close, next } = classroom(['kulak'], plainly);
  close(7);
  act('s2', 'write', { line: 'First.', share: true });
  act('s2', 'write', { line: 'Second.', share: true });
  next();
  const readOut = table.events('public').filter(({ type }) => type === 'testified');
  expect(readOut.map(({ words }) => table.plain(words))).toEqual(['First.', 'Second.']);
});

test('a line that comes after the debrief reaches the workbook', async () => {
  const { table, state, act, close, next, workbook } = classroom(['kulak'], plainly);
  repeatUntil(
    () => table.outcome,
    () => (state.phase === 'fate' ? close(7) : next()),
  );
  act('s2', 'write', { line: 'One last thing.', event: 4 });
  expect((await workbook('Event number', 'Line')).at(-1)).toEqual(['4', 'One last thing.']);
});

describe('withdrawing shared lines', () => {
  /** s2 has shared a line on each character in each of two events, and s3 one. The first event's have been read out. */
  function shared() {
    const room = classroom([['kulak', 'worker'], 'kulak'], plainly);
    const share = (seat, character, line) => room.act(seat, 'write', { character, line, share: true });
    room.close(7, 7, 7);
    share('s2', 0, 'Line A');
    share('s2', 1, 'Line B');
    share('s3', 2, 'Line C');
    room.next();
    room.act('s2', 'roll', {}, total(7), total(7));
    share('s2', 0, 'Line D');
    share('s2', 1, 'Line E');
    return room;
  }
  const lettersIn = (text) => [...new Set(text.match(/(?<=Line )[A-E]/g))].sort().join('');

  test.each([
    [{}, 'C'],
    [{ character: 0 }, 'BCE'],
    [{ event: 1 }, 'CDE'],
    [{ character: 1, event: 2 }, 'ABCD'],
  ])('%j leaves the class %s, and the author and the teacher all of them', async (input, left) => {
    const { table, act, close, read, workbook } = shared();
    act('s2', 'unshare', input);
    close(7);
    expect(lettersIn(logOf(table, 'public'))).toBe(left);
    for (const seat of [TEACHER, 's2', 's3']) {
      const chronicles = await Promise.all([1, 2].map((event) => read(seat, 'chronicle', { event })));
      expect(lettersIn(chronicles.join())).toBe(left);
    }
    expect(lettersIn(await read('s2', 'sheet'))).toBe('ABDE');
    const rows = await workbook('Line', 'Shared');
    expect([lettersIn(rows.join()), lettersIn(rows.filter(([, is]) => is === 'yes').join())]).toEqual(['ABCDE', left]);
  });

  test('is offered on the author’s sheet, and does nothing for their substitute', async () => {
    const { table, act, read } = shared();
    const offered = async () => (await table.look('s2', 'sheet')).controls;
    expect(await offered()).toEqual([{ action: 'unshare' }]);
    table.handOver('s2');
    expect(await offered()).toEqual([]);
    act('s2', 'unshare');
    expect(lettersIn(logOf(table, 'public'))).toBe('ABCDE');
    expect(lettersIn(await read(TEACHER, 'chronicle', { event: 1 }))).toBe('ABC');
  });
});

test('the channel hears the first three shared lines whole, before the toll, and is told of the rest', () => {
  const { table, act, close } = classroom(['kulak', 'kulak', 'kulak', 'kulak'], plainly);
  const line = 'x'.repeat(4000);
  for (const seat of ['s5', 's4', 's3', 's2']) {
    act(seat, 'roll', {}, total(7));
    act(seat, 'write', { line, share: true });
  }
  table.told.length = 0;
  close();
  expect(logOf(table, 'public').split('\n')).toEqual([
    ...['C1', 'C2', 'C3'].map((name) => `${name}: ${line}`),
    '/survivor chronicle has 1 more shared line.',
    'An event: all 4 characters lived.',
  ]);
});

test('a student speaks as the living character, and may speak as the dead one', () => {
  const { table, state, close } = classroom([['kulak', 'worker']], plainly);
  close(2, 7);
  const seen = table.seen('s2');
  expect([sovietSurvivor.voice(seen, 's2').name, sovietSurvivor.parts(seen, 's2')]).toEqual(['C1', ['C0']]);
  expect(sovietSurvivor.characters(state).map(({ name, seat }) => [table.plain(name), seat])).toEqual([
    ['C0', 's2'],
    ['C1', 's2'],
    ['Player 1', TEACHER],
  ]);
});
