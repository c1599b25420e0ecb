import { expect, test } from 'vitest';
import { village } from '../table.ts';

function summoned(s2 = {}, options = {}) {
  const table = village({ s1: { knows: ['s2-big'] }, s2 }, options);
  table.act('s1', 'inform', { secret: 's2-big' });
  return table;
}

const diceOnResisting = (table) => {
  table.dice.release();
  table.act('s2', 'resist');
  return table.hands()[1].length;
};

test('a summons asks before any die is rolled, and giving in is losing it', () => {
  const table = summoned();
  expect([table.scene().kind, table.prompt.waitingOn]).toEqual(['proposal', ['s2']]);
  table.act('s2', 'giveIn');
  expect(table.at('s2').righteous).toBe(1);
});

test('a bribe pays the Chairman one received Love for a die, once', () => {
  expect(summoned().refused('s2', 'bribe')).toBe('no-love-received');
  const table = summoned({ received: 2 });
  expect(table.refused('s1', 'bribe')).toBe('not-summoned');
  table.act('s2', 'bribe');
  expect([table.at('s2').love.received, table.state.chairman.love]).toEqual([1, 6]);
  expect(['bribe', 'blackmail'].map((lever) => table.refused('s2', lever, { words: 'Ahem' }))).toEqual([
    'lever-used',
    'lever-used',
  ]);
  expect(diceOnResisting(table)).toBe(4);
});

test.each([
  [true, 'lever-used'],
  [false, undefined],
])('if his speaker answers blackmail with %s, a bribe is then refused as %s', (yes, code) => {
  const table = summoned({ received: 1 });
  table.act('s2', 'blackmail', { words: 'I counted the sacks.' });
  expect(table.prompt.waitingOn).toEqual(['s3']);
  table.act('s3', 'vote', { yes });
  expect(table.scene().bonus).toBe(Number(yes));
  expect(table.refused('s2', 'blackmail', { words: 'Again' })).toBe('lever-used');
  expect([table.refused('s2', 'bribe'), diceOnResisting(table)]).toEqual([code, 4]);
});

test('a die that is bought after the roll is rolled at once', () => {
  const table = summoned({ received: 1 });
  table.dice.script(6, 6, 6, 6, 1, 1, 1, 5);
  table.act('s2', 'resist');
  table.act('s2', 'bribe');
  expect(table.hands()[1]).toEqual([1, 1, 1, 5]);
});

test.each(['live', 'daily'])(
  'at the %s pace, only whoever wears the uniform can speak as the Chairman, or as themselves',
  (pace) => {
    const table = summoned({}, { pace });
    const { voice, parts, characters } = table.game;
    const names = (seat) => [voice(table.seen(seat), seat).name, ...parts(table.seen(seat), seat)].sort();
    expect([names('s1'), names('s3')]).toEqual([[table.name('s1')], [table.name('s3'), 'The Chairman'].sort()]);
    expect(characters(table.state)).toContainEqual({ name: 'The Chairman', seat: 's3' });
    table.act('s2', 'giveIn');
    expect(names('s3')).toEqual([table.name('s3')]);
  },
);
