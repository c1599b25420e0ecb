import { describe, expect, test } from 'vitest';
import { tierOf } from '../../../../src/games/white-dragon/state.ts';
import { village } from '../table.ts';

const holding = (seat, power, more = {}) => village({ ...more, [seat]: { [tierOf(power)]: power, ...more[seat] } });

const cast = (table, seat, power) =>
  table.act(seat, 'power', { power, scapegoat: seat === 's1' ? 's2' : 's1', words: 'Behold.' });

const inScene = (table) => table.state.scenes.length > 0;

test.each([
  ['snow', 3, { nkvd: 0, dragon: 1 }],
  ['fingers', 4, { nkvd: 0, dragon: 1 }],
  ['potato', 4, { nkvd: 0, dragon: 1 }],
  ['grandpa', 2, { nkvd: 0, dragon: 1 }],
  ['shiny', 3, { nkvd: 0, dragon: 3 }],
  ['burn', 2, { nkvd: 2, dragon: 3 }],
  ['feeling', 2, { nkvd: 0, dragon: 3 }],
  ['swiftly', 2, { nkvd: 0, dragon: 3 }],
  ['forget', 3, { nkvd: 0, dragon: 3 }],
])('%s leaves Righteous at %i and the tracks at %j, on a turn or in a scene', (power, righteous, tracks) => {
  const own = holding('s1', power);
  cast(own, 's1', power);
  if (own.state.polls.length > 0) own.deadline();
  expect([own.at('s1').righteous, own.state.tracks, own.prompt.waitingOn]).toEqual([righteous, tracks, ['s1']]);
  expect(own.refused('s1', 'power', { power })).toBe('power-spent');

  const onlooking = holding('s3', power);
  onlooking.act('s1', 'deal', { to: 's2', terms: 'One hen' });
  onlooking.dice.script(1);
  cast(onlooking, 's3', power);
  if (onlooking.state.polls.length > 0) onlooking.deadline();
  expect([onlooking.at('s3').righteous, onlooking.state.tracks]).toEqual([righteous, tracks]);
  expect([onlooking.scene(), onlooking.prompt.waitingOn, onlooking.state.deals]).toEqual([undefined, ['s2'], []]);
});

test('a power waits for its owner’s turn, or for a scene', () => {
  expect(village().refused('s2', 'power', { power: 'snow' })).toBe('not-now');
});

test('Silvery tongue gives its owner a die, and breaks nothing off', () => {
  const table = village({ s2: { lesser: 'tongue' }, s3: { lesser: 'tongue' } });
  table.talk(1, 1, 1, 2, 2, 2, 6);
  expect(table.refused('s3', 'power', { power: 'tongue' })).toBe('no-use-for-tongue');
  cast(table, 's2', 'tongue');
  expect([table.hands()[1], table.state.tracks.dragon]).toEqual([[2, 2, 2, 6], 1]);
});

describe('the one invited, with Dreaming 4', () => {
  const invited = (power, ...faces) => {
    const table = holding('s2', power);
    table.act('s1', 'invite', { guest: 's2' });
    table.dice.script(...faces);
    cast(table, 's2', power);
    return table;
  };

  test.each([
    ['snow', [4], true],
    ['snow', [5], false],
    ['fingers', [4], true],
    ['grandpa', [5], false],
    ['tongue', [1], true],
    ['burn', [4], true],
    ['burn', [5], false],
    ['shiny', [], true],
    ['feeling', [], true],
  ])('uses %s, rolls %j before any change of Facade, and slips away: %s', (power, faces, slips) => {
    const table = invited(power, ...faces);
    expect([!inScene(table), table.at('s2').powers[tierOf(power)].spent]).toEqual([slips, true]);
    expect(table.dice.left()).toEqual([]);
  });

  test('still gets the die from a Silvery tongue that fails', () => {
    const table = invited('tongue', 6, 1, 1, 1, 2, 2, 2, 2);
    table.act('s2', 'resist');
    expect(table.hands()[1]).toHaveLength(4);
  });
});

test.each(['shiny', 'burn'])('%s ends a match: nobody loses, and each regains by their own stage', (power) => {
  const table = holding('s3', power);
  table.at('s1').powers.lesser.spent = true;
  table.drink(19, 9);
  expect(table.refused('s3', 'power', { power: 'snow' })).toBe('not-in-match');
  cast(table, 's3', power);
  expect(table.at('s1')).toMatchObject({ powers: { lesser: { spent: false } }, secrets: { little: { out: false } } });
  expect([inScene(table), table.at('s2').soil]).toEqual([false, 3]);
});

test.each([
  ['potato', 'little', true],
  ['potato', 'big', false],
  ['snow', 'little', false],
  ['shiny', 'big', true],
  ['burn', 'big', true],
  ['feeling', 'big', true],
  ['swiftly', 'big', true],
])('%s, from one accused of a %s secret, ends the summons: %s', (power, size, ends) => {
  const table = holding('s2', power, { s1: { knows: [`s2-${size}`] } });
  table.dice.script(1, 1, 1, 1, 1, 1, 1);
  table.act('s1', 'inform', { secret: `s2-${size}` });
  cast(table, 's2', power);
  expect(!inScene(table)).toBe(ends);
  expect(table.state.tracks.nkvd).toBeGreaterThan(0);
});

test('Moving swiftly on gives the scapegoat 1 Dreaming too', () => {
  const table = holding('s1', 'swiftly');
  cast(table, 's1', 'swiftly');
  expect(table.seats.map((seat) => table.at(seat).righteous)).toEqual([2, 2, 3]);
});

test.each([
  ['grandpa', 4, [true, true, true], 1],
  ['grandpa', 4, [true, false], 2],
  ['grandpa', 8, [false], 2],
  ['feeling', 4, [true, true], 1],
  ['feeling', 4, [true, false, false], 2],
  ['feeling', 5, [false, false], 2],
  ['feeling', 5, [true, true, false, false], 2],
])('%s among %i closes after the votes %j, and leaves Righteous at %i', (power, players, votes, righteous) => {
  const table = village({ s1: { [tierOf(power)]: power } }, { players });
  cast(table, 's1', power);
  expect(table.refused('s1', 'vote', { yes: true })).toBe('not-now');
  for (const [index, yes] of votes.entries()) table.act(`s${index + 2}`, 'vote', { yes });
  expect([table.state.polls, table.at('s1').righteous]).toEqual([[], righteous]);
});

test('whoever helps with a fire gains 1 Righteous, the caster too', () => {
  const table = holding('s1', 'burn');
  cast(table, 's1', 'burn');
  for (const seat of table.seats) table.act(seat, 'vote', { yes: seat !== 's3' });
  expect(table.seats.map((seat) => table.at(seat).righteous)).toEqual([3, 4, 3]);
});

test.each([
  [4, ['s1']],
  [5, ['s1', 's2']],
])('Forget! on a roll of %i leaves the secret with %j', (die, knownBy) => {
  const table = holding('s1', 'forget', { s2: { knows: ['s1-big'] } });
  table.dice.script(die);
  table.act('s1', 'power', { power: 'forget', memory: 's2:big' });
  expect(table.at('s1').secrets.big.knownBy).toEqual(knownBy);
});

test.each([
  ['snow', 'deal', 4, true],
  ['snow', 'deal', 5, false],
  ['snow', 'invite', 5, false],
  ['fingers', 'invite', 5, false],
  ['fingers', 'invite', 4, true],
])('a bystander’s %s against a %s, on a dream roll of %i, ends it: %s', (power, action, die, ends) => {
  const table = holding('s3', power);
  table.act('s1', action, { to: 's2', guest: 's2', terms: 'One hen' });
  table.dice.script(die);
  cast(table, 's3', power);
  expect([!inScene(table), table.dice.left()]).toEqual([ends, []]);
});

test('a bad feeling is too late once the dice are seen', () => {
  const table = holding('s2', 'feeling');
  table.talk(6, 6, 6, 1, 1, 1);
  expect(table.refused('s2', 'power', { power: 'feeling', words: 'I was never here.' })).toBe('after-the-roll');
});

test.each(['grandpa', 'feeling'])('%s needs its words, and each voter is shown them', (power) => {
  const table = holding('s1', power);
  expect(table.refused('s1', 'power', { power })).toBe('incomplete');
  table.act('s1', 'power', { power, words: 'Never trust a warm goat.' });
  expect(table.plain(table.game.view(table.seen('s2')).tip)).toContain('Never trust a warm goat.');
});
