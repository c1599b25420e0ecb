import { describe, expect, test } from 'vitest';
import { InMemoryTable } from '../../../../src/engine/testing/in-memory-table.ts';
import { stalingrad } from '../../../../src/games/stalingrad/index.ts';
import { opened, pose, roll, warning } from '../table.ts';

describe('a roll', () => {
  test.each([
    ['equal to the difficulty succeeds', {}, [8], {}, 8, true],
    ['one short fails', {}, [7], {}, 7, false],
    ['gains 1 for a strength', {}, [7], { strength: 2 }, 8, true],
    ['loses 2 for a fear', { fears: ['s2-1'] }, [9], {}, 7, false],
    ['loses 3 if the Referee says so', { fears: ['s2-1'], penalty: 3 }, [12], {}, 9, true],
    ['counts one fear of two', { fears: ['s2-1', 's2-2'] }, [10], {}, 8, true],
    ['for a complication ignores modifiers', { difficulty: 1, fears: ['s2-1'] }, [1], { strength: 2 }, 1, true],
  ])('%s', (_name, terms, faces, more, total, succeeded) => {
    const table = pose(opened(), terms);
    expect(roll(table, 's2', ['d12'], faces, more)).toMatchObject({ total, succeeded });
    expect(table.state.spent).toEqual([12]);
    expect(table.state.bowl).not.toContain(12);
  });

  test('may pocket one more die, and the board says who took what', () => {
    const table = pose(opened());
    roll(table, 's2', ['d4', 'my-d6'], [4, 6], { pocket: 12 });
    expect(table.state.spent).toEqual([4, 6]);
    expect(table.shownTo('public')).toContain('Boris: has d12 · took d4, d12');
  });

  test.each([
    ['s2', { dice: ['d12', 'd12'] }, 'not-offered'],
    ['s2', { dice: ['my-d8'] }, 'not-offered'],
    ['s2', { dice: ['lent'] }, 'not-offered'],
    ['s2', { dice: ['d12'], pocket: 12 }, 'none-to-pocket'],
    ['s2', { pocket: 12 }, 'incomplete'],
    ['s3', { dice: ['d12'] }, 'not-your-challenge'],
  ])('by %s with %j is refused: %s', (seat, input, code) => {
    expect(pose(opened()).refused(seat, 'roll', input)).toBe(code);
  });

  test('is warned of only when it is hopeless', () => {
    const table = pose(opened());
    expect(warning(table, 'roll', { dice: ['d6'], strength: 1 })).toContain('cannot reach 8');
    expect(warning(table, 'roll', { dice: ['d8'] })).toBeUndefined();
  });

  test('is not needed for a routine action', () => {
    const table = pose(opened(), { difficulty: 0 });
    expect(table.prompt.waitingOn).toEqual(['s1']);
    expect(table.state.spent).toEqual([]);
  });

  test('with no die to be had needs a helper’s', () => {
    const table = pose(opened());
    table.state.bowl = [];
    table.sheet('s2').pool = [];
    expect(table.refused('s2', 'roll')).toBe('no-dice');
    table.act('s3', 'help', { how: 'Here.' });
    expect(roll(table, 's2', ['lent'], [6])).toMatchObject({ dice: [6], total: 6 });
  });
});

test.each([
  ['2D6', [6, 6]],
  ['own d6 d4', [4, 6]],
  ['2d4 and own d6', [4, 4, 6]],
  ['2 d4', [4, 4]],
  ['2x d4', [4, 4]],
  ['2 × D4 d8', [4, 4, 8]],
  ['two d4s', [4, 4]],
  ['a d8 and one d4', [8, 4]],
])('%j is read as the dice %j', (typed, dice) => {
  const table = pose(opened());
  const faces = dice.map(() => 3);
  expect(roll(table, 's2', typed, faces)).toMatchObject({ dice, total: 3 * dice.length });
});

test('a danger to the group queues a challenge for each, and the last d12 goes to the first', () => {
  const table = pose(opened(), { who: ['s3', 's2'] });
  expect(table.refused('s2', 'roll', { dice: ['d12'] })).toBe('not-your-challenge');
  roll(table, 's3', ['d12'], [9]);
  expect(table.plain(table.attempt('s2', 'roll', { dice: ['d12'] }).text)).toBe(
    '“d12” is not on offer. No such die is left: it has been taken or spent. You can pick Your own d6, d10 from the bowl, d8 from the bowl, d6 from the bowl or d4 from the bowl.',
  );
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

test.each(['my d6', 'one of my d6s', 'Your own d6', 'my own d6'])('%j is the player’s own', (dice) => {
  const table = pose(opened());
  const bowl = [...table.state.bowl];
  roll(table, 's2', dice, [6]);
  expect([table.state.spent, table.state.bowl]).toEqual([[6], bowl]);
});

test.each([
  [{ dice: 'd8 please' }, 'please'],
  [{ dice: 'd8 + 4' }, '4'],
  [{ dice: 'd8 2' }, '2'],
  [{ dice: 'd8', pocket: 'none' }, 'none'],
])('in %j, %j is no die, and is not said to be spent', (input, word) => {
  const table = pose(opened());
  expect(table.plain(table.attempt('s2', 'roll', input).text)).toContain(`“${word}” is not on offer. You can pick`);
});
