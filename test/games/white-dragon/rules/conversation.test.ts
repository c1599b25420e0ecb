import { describe, expect, test } from 'vitest';
import { answersTo } from '../../../../src/games/white-dragon/rules/contest.ts';
import { village } from '../table.ts';

test('the printed example, row by row', () => {
  const [andrei, boris, carel] = ['s1', 's2', 's3'];
  const table = village({
    [andrei]: { nobility: 4, lesser: 'tongue', knows: ['s3-big'] },
    [boris]: { knows: ['s1-little'] },
  });
  table.dice.script(1, 3, 4, 6, 2, 4, 5, 2, 5);
  table.act(andrei, 'tell', { to: boris, secret: 's3-big' });

  table.act(boris, 'resist');
  expect(table.hands().map(String)).toEqual(['1,3,4,6', '2,4,5']);

  table.act(andrei, 'lead', { die: 6 });
  expect(table.hands().map(String)).toEqual(['1,3,4', '2,4,5']);
  expect(table.refused(boris, 'answer', { dice: [5], lead: 2 })).toBe('too-low');

  table.act(boris, 'answer', { dice: [2, 4], lead: 5 });
  expect(table.hands()).toEqual([[1, 3, 4], []]);

  table.act(andrei, 'answer', { dice: [1, 4], lead: 3 });
  expect(table.hands()).toEqual([[], []]);
  expect(table.prompt).toMatchObject({ waitingOn: [boris], topic: 'extra-dice' });
  expect(table.buttons()).toEqual(
    expect.arrayContaining(['Hint at their little secret (+1 die)', `Give ${table.name(boris)} Love`]),
  );

  table.act(carel, 'love', { to: boris });
  table.act(boris, 'praise', { die: 'roll' });
  expect(table.hands()).toEqual([[], [2]]);
  expect([table.at(carel).love.toGive, table.at(boris).humility, table.state.tracks.dragon]).toEqual([5, 4, 1]);
  expect(table.refused(carel, 'love', { to: andrei })).toBe('has-given');

  table.act(boris, 'hint', { secret: 'little' });
  expect(table.hands()).toEqual([[], [2, 5]]);
  expect(table.at(boris).righteous).toBe(3);

  table.act(boris, 'answer', { dice: [5], lead: 2 });
  expect(table.prompt.waitingOn).toEqual([andrei]);
  expect(table.buttons()).toContain('Silvery tongue (+1 die)');

  table.act(andrei, 'concede');
  expect(table.at(carel).secrets.big.knownBy).toEqual([carel, andrei]);
  expect(table.at(andrei)).toMatchObject({ love: { received: 0 }, powers: { lesser: { spent: false } } });
  expect(table.prompt.waitingOn).toEqual([boris]);
  expect(table.dice.left()).toEqual([]);
});

test.each([
  [6, [2, 4, 5], [2, 4]],
  [5, [1, 4, 5], [5]],
  [3, [1, 1, 6], [6]],
  [6, [1, 3, 3, 5], [3, 3]],
  [6, [1, 2, 2], undefined],
])('the cheapest answer to %i from %j is %j', (led, hand, cheapest) => {
  expect(answersTo(led, hand)[0]).toEqual(cheapest);
});

describe('running out', () => {
  const lastDice = (given, ...faces) => {
    const table = village({ s1: { nobility: 1 }, s2: { humility: 1 }, ...given });
    table.talk(...faces);
    table.act('s1', 'lead');
    return table;
  };

  test('when both are out, the proposer is offered dice and then loses', () => {
    const table = lastDice({}, 3, 3);
    table.act('s2', 'answer');
    expect(table.prompt.waitingOn).toEqual(['s1']);
    table.act('s1', 'concede');
    expect(table.state.deals).toEqual([]);
  });

  test('whoever must lead and alone has no dice loses', () => {
    const table = village({ s1: { nobility: 2 }, s2: { humility: 1 } });
    table.talk(1, 3, 3);
    table.act('s1', 'lead', { die: 3 });
    table.act('s2', 'answer');
    table.act('s2', 'concede');
    expect(table.state.deals).toHaveLength(1);
  });

  test('with nothing to offer, the loss needs no press', () => {
    const table = village({ s1: { nobility: 1 }, s2: { humility: 1 }, s3: { toGive: 0 } });
    for (const power of Object.values(table.at('s2').powers)) power.spent = true;
    table.talk(6, 1);
    table.act('s1', 'lead');
    expect([table.scene(), table.state.deals.length]).toEqual([undefined, 1]);
  });
});

describe('extra dice', () => {
  test('hinting at the big secret gives two dice and 1 Righteous, once, and only to one who knows it', () => {
    const table = village({ s1: { knows: ['s2-big'] } });
    table.talk(1, 1, 1, 2, 2, 2, 5, 6);
    expect(table.refused('s1', 'hint', { secret: 'little' })).toBe('no-hint');
    table.act('s1', 'hint', { secret: 'big' });
    expect([table.hands()[0], table.at('s1').righteous]).toEqual([[1, 1, 1, 5, 6], 4]);
    expect(table.refused('s1', 'hint', { secret: 'big' })).toBe('no-hint');
  });

  test('Love rolled by the proposer stays as Nobility, and Love that is kept is not rolled', () => {
    const table = village({}, { players: 4 });
    table.talk(1, 1, 1, 2, 2, 2, 6);
    expect(table.refused('s2', 'love', { to: 's1' })).toBe('not-onlooker');
    table.act('s3', 'love', { to: 's1' });
    expect(table.refused('s1', 'lead', { die: 1 })).toBe('not-now');
    table.act('s1', 'praise', { die: 'roll' });
    table.act('s4', 'love', { to: 's1' });
    table.act('s1', 'praise', { die: 'keep' });
    expect(table.at('s1')).toMatchObject({ nobility: 4, humility: 3, love: { received: 1 } });
    expect(table.hands()[0]).toEqual([1, 1, 1, 6]);
    expect(table.refused('s1', 'spend', { on: 'soil' })).toBe('not-now');
  });
});

test.each([
  ['nobility', { nobility: 4 }],
  ['humility', { humility: 4 }],
  ['soil', { soil: 4 }],
  ['righteous', { righteous: 4 }],
  ['dreaming', { righteous: 2 }],
  ['giving', { love: { toGive: 7 } }],
])('between scenes, a received die buys %s', (on, after) => {
  const table = village({ s2: { received: 1 } });
  table.act('s2', 'spend', { on });
  expect(table.at('s2')).toMatchObject(after);
  expect(table.refused('s2', 'spend', { on })).toBe('no-love-received');
});

test.each([
  ['s2', 'lead', { die: 1 }, 'not-now'],
  ['s1', 'lead', { die: 6 }, 'not-offered'],
  ['s1', 'answer', { dice: [1] }, 'not-now'],
  ['s1', 'pour', { die: 1 }, 'not-now'],
  ['s3', 'concede', {}, 'not-now'],
])('%s cannot %s %j while s1 is to lead', (seat, action, args, code) => {
  const table = village();
  table.talk(1, 2, 3, 4, 5, 6);
  const before = JSON.stringify(table.match);
  expect(table.refused(seat, action, args)).toBe(code);
  expect(JSON.stringify(table.match)).toBe(before);
});
