import { expect, test } from 'vitest';
import { seededRandom } from '../../../../src/engine/random.ts';
import { stalingrad } from '../../../../src/games/stalingrad/index.ts';
import { allDice, channel, opened, pose, roll } from '../table.ts';

const call = (table, ...seats) => {
  for (const seat of seats) table.act(seat, 'castOut', { character: 's2' });
};

test.each([
  [4, 2],
  [5, 2],
  [6, 3],
  [8, 4],
])('at %i seats it takes %i voices', (players, voices) => {
  const table = opened({ players });
  const [last, ...others] = table.seats.slice(2, 2 + voices);
  call(table, ...others);
  expect(table.sheet('s2').alive).toBe(true);
  call(table, last);
  expect(channel(table).at(-1)).toBe('Boris is cast out. They leave a d6 in the bowl.');
});

test('the Referee has no voice, nobody has two, and one of two cannot be rid of the other', () => {
  const table = opened();
  call(table, 's3');
  const refusals = ['s1', 's3'].map((seat) => table.refused(seat, 'castOut'));
  expect([...refusals, opened({ players: 3 }).refused('s3', 'castOut')]).toEqual([
    'referee-only',
    'has-called',
    'too-few-voices',
  ]);
});

test('it waits for the danger to end, is no death, and makes no die', () => {
  const table = pose(opened());
  const dice = allDice(table.state);
  call(table, 's3', 's4');
  expect(table.prompt.waitingOn).toEqual(['s2']);
  roll(table, 's2', ['d12'], [9], { pocket: 8 });
  expect(table.sheet('s2')).toMatchObject({ alive: false, pool: [] });
  expect(table.shownTo('public')).toContain('Boris: cast out');
  table.act('s2', 'ready');
  expect([allDice(table.state), table.state.deaths, table.sheet('s2').alive]).toEqual([dice, 0, true]);
});

test.each([
  ['its caller relents', (table) => table.act('s3', 'relent')],
  ['the Scenario closes', (table) => table.skipTo('story', 2)],
])('a call lapses when %s', (_when, lapse) => {
  const table = opened();
  call(table, 's3');
  lapse(table);
  call(table, 's4');
  expect(table.sheet('s2').alive).toBe(true);
});

test('an understudy joins a call only against whoever has taken most', () => {
  const table = opened();
  const aside = () => stalingrad.understudy.aside(table.seen('s4'), 's4', seededRandom('any'));
  call(table, 's3');
  expect(aside()).toBeUndefined();
  roll(pose(table), 's2', ['d12'], [9]);
  expect(aside()).toEqual({ action: 'castOut', args: { character: 's2' } });
});
