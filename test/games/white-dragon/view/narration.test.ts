import { expect, test } from 'vitest';
import { isAction } from '../../../../src/engine/action.ts';
import { MAX_WORDS } from '../../../../src/engine/index.ts';
import { whiteDragon } from '../../../../src/games/white-dragon/index.ts';
import { village } from '../table.ts';

const MOVES = [
  ['invite', { guest: 's2' }, /^\S+ invites \S+ to drink\.$/],
  ['inform', { secret: 's1-little' }, /^\S+ confesses a little secret, for 1 Love: /],
  ['power', { power: 'snow' }, /^\S+ uses “Snow blinder”\.$/],
  ['pass', {}, /^\S+ passes\.$/],
];

function linesOf(table, action, args) {
  const before = table.said().length;
  table.act('s1', action, args);
  return table.said().slice(before);
}

test.each(MOVES)('words with %s come first and whole, and the bot invents nothing', (action, args, bare) => {
  const table = village();
  const words = 'A long story. '.repeat(285).trim();
  expect(linesOf(table, action, { ...args, words }).slice(0, 2)).toEqual([
    `${table.name('s1')}: ${words}`,
    expect.stringMatching(bare),
  ]);
});

test.each(MOVES)('the bot dresses %s only for a player who has not spoken', (action, args, bare) => {
  const [silent, spoken] = [village(), village()];
  spoken.say('s1', 'I set out at dusk.');
  expect(linesOf(spoken, action, args)[0]).toMatch(bare);
  expect(linesOf(silent, action, args)[0]).not.toMatch(bare);
});

test.each([
  [undefined, true],
  ['I brought a jar.', false],
])('after an invitation with the words %s, the bot accounts for the vodka: %s', (words, invents) => {
  const table = village();
  table.dice.release();
  table.act('s1', 'invite', { guest: 's2', words });
  table.act('s2', 'giveIn');
  table.act('s1', 'drinkOn');
  expect(table.said().join().includes('The vodka')).toBe(invents);
});

test('every move’s words have all the room that Discord gives', () => {
  const rooms = Object.values(whiteDragon.actions)
    .filter(isAction)
    .flatMap(({ args }) => args.words?.max ?? []);
  expect(new Set(rooms)).toEqual(new Set([MAX_WORDS]));
});
