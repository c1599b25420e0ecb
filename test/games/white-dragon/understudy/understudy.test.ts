import { expect, test } from 'vitest';
import { survival } from '../../../../bench/rules/white-dragon.ts';
import { seededRandom } from '../../../../src/engine/random.ts';
import { InMemoryTable } from '../../../../src/engine/testing/in-memory-table.ts';
import { playByPost, postalFigures } from '../../../../src/engine/testing/play-by-post.ts';
import { playOut } from '../../../../src/engine/testing/simulation.ts';
import { whiteDragon } from '../../../../src/games/white-dragon/index.ts';
import { winningPlay } from '../../../../src/games/white-dragon/understudy/search.ts';
import { village } from '../table.ts';

const moveOf = (table, seat) => whiteDragon.understudy.move(table.seen(seat), seat, seededRandom('whim'));

/** The rules of a conversation, tried every way, wasteful answers included. */
function wins(mine, theirs, led, proposing) {
  if (led === null) {
    if (mine.length === 0) return theirs.length === 0 && !proposing;
    return mine.some((die, index) => !wins(theirs, mine.toSpliced(index, 1), die, !proposing));
  }
  return Array.from({ length: 2 ** mine.length }).some((_, played) => {
    const left = mine.filter((_die, index) => !((played >> index) & 1));
    const total = (dice) => dice.reduce((sum, die) => sum + die, 0);
    return total(mine) - total(left) >= led && wins(left, theirs, null, proposing);
  });
}

test('its search agrees with brute force, and the play that it finds wins', () => {
  const random = seededRandom('hands');
  const verdicts = new Set();
  for (let round = 0; round < 500; round++) {
    const [mine, theirs] = [0, 1].map(() => random.rollMany(random.roll(5)).sort());
    const [led, proposing] = [random.chance(1, 2) ? random.roll() : null, random.chance(1, 2)];
    const play = winningPlay(mine, theirs, led, proposing);
    verdicts.add(Boolean(play));
    expect(Boolean(play), JSON.stringify([mine, theirs, led, proposing])).toBe(wins(mine, theirs, led, proposing));
    if (!play?.lead) continue;
    const left = [...play.dice, play.lead].reduce((hand, die) => hand.toSpliced(hand.indexOf(die), 1), mine);
    expect(wins(theirs, left, play.lead, !proposing)).toBe(false);
  }
  expect(verdicts.size).toBe(2);
});

test('it informs on a neighbour when the NKVD is near and would take it', () => {
  const table = village({ s1: { righteous: 2, knows: ['s2-big'] }, tracks: { nkvd: 5 } });
  expect(moveOf(table, 's1')).toMatchObject({ action: 'inform', args: { secret: 's2-big' } });
});

test('it keeps its Love and its powers until it knows who is coming, then spends them', () => {
  const table = village({ s1: { righteous: 5, received: 1, lesser: 'grandpa' }, s2: { righteous: 4 } });
  expect(['spend', 'power']).not.toContain(moveOf(table, 's1').action);
  table.state.doom = 'dragon';
  expect(moveOf(table, 's1')).toEqual({ action: 'spend', args: { on: 'dreaming', all: true } });
  table.act('s1', 'spend', { on: 'dreaming' });
  expect(moveOf(table, 's1')).toMatchObject({ action: 'power', args: { power: 'grandpa' } });
});

test.each([
  [{ dragon: 7 }, 5, 'giveIn'],
  [{ nkvd: 6 }, 3, 'resist'],
])('summoned with the tracks at %j and Righteous %i, it chooses to %s', (tracks, righteous, action) => {
  const table = village({ s1: { knows: ['s2-little'] }, s2: { righteous }, s3: { righteous: 4 }, tracks });
  table.act('s1', 'inform', { secret: 's2-little' });
  expect(moveOf(table, 's2').action).toBe(action);
});

test('among random players it is the victim at most half as often as they are', () => {
  const { understudy, random } = survival(4, 40);
  expect(random).toBeGreaterThan(20);
  expect(understudy).toBeLessThanOrEqual(random / 2);
});

test('understudies seldom say the same thing twice in an evening', () => {
  const lines = ['a', 'b', 'c', 'd'].flatMap((seed) => {
    const table = new InMemoryTable(whiteDragon, { players: 4, seed });
    playOut(table, seededRandom(seed));
    return table.told.flatMap(({ line }) => (line.kind === 'speech' ? seed + table.plain(line.text) : []));
  });
  expect(new Set(lines).size / lines.length).toBeGreaterThan(0.9);
});

test.each([
  [1, 'resist'],
  [4, 'power'],
])('on day %i, in danger from the dragon, it meets a confidence with %s', (day, action) => {
  const table = village({ s2: { righteous: 5, greater: 'feeling' }, s3: { righteous: 4 }, tracks: { dragon: 2 } });
  table.state.round.number = day;
  table.act('s1', 'tell', { to: 's2', secret: 's1-big' });
  expect(whiteDragon.understudy.move(table.seen('s2'), 's2').action).toBe(action);
});

test('with the NKVD coming and no room for more Righteous, it buys Humility, and never the Soil that loses a tie', () => {
  const table = village({ s1: { righteous: 7, received: 1 } });
  table.state.doom = 'nkvd';
  expect(moveOf(table, 's1').args.on).toBe('humility');
});

test('five who visit once a day finish within three weeks, with few idle visits and no fewer scenes', () => {
  const games = Array.from({ length: 10 }, (_, seed) =>
    playByPost(new InMemoryTable(whiteDragon, { players: 5, pace: 'daily', seed: `${seed}` }), seededRandom(`${seed}`)),
  );
  const { medianDays, daysForNineInTen, idleShare, scenesAGame } = postalFigures(games);
  expect([medianDays <= 21, daysForNineInTen <= 30, idleShare <= 0.2, scenesAGame > 25]).not.toContain(false);
});
