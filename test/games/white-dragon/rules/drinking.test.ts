import { describe, expect, test } from 'vitest';
import { drinking, EXPECTED } from '../../../../bench/rules/white-dragon.ts';
import { seededRandom } from '../../../../src/engine/random.ts';
import { InMemoryTable } from '../../../../src/engine/testing/in-memory-table.ts';
import { whiteDragon } from '../../../../src/games/white-dragon/index.ts';
import { gridOf } from '../../../../src/games/white-dragon/rules/drinking.ts';
import { repeatUntil } from '../../../support/repeat.ts';
import { village } from '../table.ts';

function glass(table, ...rerolls) {
  table.dice.script(...rerolls);
  table.act('s1', 'pour');
  table.act('s2', 'toast', { dice: [3] });
}

const spendPowers = (table) => {
  for (const power of ['s1', 's2'].flatMap((seat) => Object.values(table.at(seat).powers))) power.spent = true;
};

const unspent = ({ powers }) => Object.keys(powers).filter((tier) => !powers[tier].spent);

test.each([
  ['printed', [9, 19, 31, 47]],
  ['quick', [4, 7, 11, 16]],
])('the %s grid for Soil 3 is %j', (matches, grid) => {
  expect(gridOf(village({}, { matches }).state, 's1')).toEqual(grid);
});

test('matches are quick by default only at the daily pace', () => {
  const isQuick = (pace) => new InMemoryTable(whiteDragon, { players: 3, pace }).state.rules.quick;
  expect(['live', 'relaxed', 'daily'].map(isQuick)).toEqual([false, false, true]);
});

test.each([
  ['printed', [6, 2], { proposer: 5, other: 1 }, ['3,3,3,3,3,6', '2,3,3,3,3,3']],
  ['printed', [1, 2], { proposer: 1, other: 2 }, ['1,3,3,3,3,3', '2,3,3,3,3,3']],
  ['printed', [4, 4], { proposer: 5, other: 5 }, ['3,3,3,3,3,4', '3,3,3,3,3,4']],
  ['quick', [6, 2], { proposer: 5, other: 1 }, ['3,3,3,3,3', '3,3,3,3,3']],
])('in a %s match, rerolls of %j fill %j', (matches, rerolls, boxes, hands) => {
  const table = village({}, { matches });
  table.drink();
  glass(table, ...rerolls);
  expect([table.scene().boxes, table.hands().map(String)]).toEqual([boxes, hands]);
  expect(table.prompt.waitingOn).toEqual(['s2']);
});

test.each([
  { stage: 'Sober', boxes: 8, soil: 3, spills: [], regains: [] },
  { stage: 'Tipsy', boxes: 9, soil: 2, spills: [], regains: [] },
  { stage: 'Sloppy', boxes: 19, soil: 3, spills: ['little'], regains: ['lesser'] },
  { stage: 'Drunk', boxes: 31, soil: 3, spills: ['big'], regains: ['greater'] },
])('a loser who cannot pour when $stage', ({ boxes, soil, spills, regains }) => {
  const table = village();
  spendPowers(table);
  table.drink(boxes, boxes);
  table.scene().hands.proposer = [];
  table.act('s1', 'concede');
  const { secrets, love } = table.at('s1');
  expect(Object.keys(secrets).filter((size) => secrets[size].knownBy.includes('s2'))).toEqual(spills);
  expect([table.at('s1').soil, table.at('s2').soil, love.received]).toEqual([soil, 3, spills.length]);
  expect([unspent(table.at('s1')), unspent(table.at('s2'))]).toEqual([regains, regains]);
});

test.each([
  [0, 3, 3],
  [9, 3, 2],
  [9, 1, 1],
])('losing at %i boxes takes Soil from %i to %i', (boxes, soil, after) => {
  const table = village({ s1: { soil } });
  table.drink(boxes);
  table.scene().hands.proposer = [];
  table.act('s1', 'concede');
  expect(table.at('s1').soil).toBe(after);
});

test('nobody quits with dice to play: there is no button, and the old one drinks on to the end', () => {
  const table = village();
  table.drink();
  expect(table.controls().map(({ action }) => action)).not.toContain('concede');
  expect(table.warns('s1', 'concede')).toMatch(/drink on for you/);
  table.act('s1', 'concede');
  expect(table.scene()).toMatchObject({ led: 3, toTheEnd: ['proposer'] });
  expect(table.at('s1').soil).toBe(3);
});

test.each([
  [[1, 2], undefined],
  [[6], undefined],
  [[1, 3], 'spare-die'],
  [[1, 2, 6], 'spare-die'],
])('a 3 is matched with %j, or refused as %s', (dice, code) => {
  const table = village();
  table.drink();
  table.scene().hands.other = [1, 2, 3, 6];
  table.dice.script(1, 2);
  table.act('s1', 'pour');
  expect(table.refused('s2', 'toast', { dice })).toBe(code);
});

test.each([
  [
    'lost for want of dice',
    20,
    (table) => {
      table.scene().hands.proposer = [];
      table.act('s1', 'concede');
    },
  ],
  ['lost by passing out', 46, (table) => glass(table)],
  [
    'drunk to the end',
    40,
    (table) => {
      table.dice.script(1, 2, 1, 6);
      for (const seat of ['s1', 's2']) table.act(seat, 'drinkOn', { until: 'end' });
    },
  ],
])('a match that is %s has one picture of its glasses', (_how, boxes, finish) => {
  const table = village();
  table.drink(boxes, 0);
  finish(table);
  expect(table.state.scenes).toEqual([]);
  expect(table.told.filter(({ line }) => line.picture?.subject.kind === 'glasses')).toHaveLength(1);
});

test('passing out on the glass itself ends the match with no reroll, no spill, more Soil and both powers', () => {
  const table = village();
  spendPowers(table);
  table.drink(46, 0);
  glass(table);
  expect(table.at('s1')).toMatchObject({ soil: 4, secrets: { little: { knownBy: ['s1'] }, big: { knownBy: ['s1'] } } });
  expect([unspent(table.at('s1')), table.state.tracks.nkvd]).toEqual([['lesser', 'greater'], 1]);
});

test('if both pass out, both take that row and nobody wins', () => {
  const table = village();
  table.drink(41, 41);
  glass(table, 5, 5);
  expect([table.at('s1').soil, table.at('s2').soil, table.state.tracks.nkvd]).toEqual([4, 4, 2]);
  expect(table.events('public').map(({ type }) => type)).not.toContain('outdrunk');
});

test('a match allows Love, but no hint and no Silvery tongue', () => {
  const table = village({ s1: { lesser: 'tongue', knows: ['s2-big'] } });
  table.drink();
  expect(table.refused('s1', 'hint', { secret: 'big' })).toBe('not-now');
  expect(table.refused('s1', 'power', { power: 'tongue' })).toBe('not-in-match');
  expect(table.refused('s3', 'love', { to: 's2' })).toBeUndefined();
});

test('an invitation and its match are one scene, for one gift from each onlooker', () => {
  const table = village();
  table.dice.release();
  table.act('s1', 'invite', { guest: 's2' });
  table.act('s2', 'resist');
  table.act('s3', 'love', { to: 's1' });
  table.act('s1', 'praise', { die: 'keep' });
  table.deadline();
  table.act('s2', 'concede');
  expect([table.scene().kind, table.refused('s3', 'love', { to: 's1' })]).toEqual(['match', 'has-given']);
});

test('a drinker is described in their own words', () => {
  const table = village({ s1: { slang: { tipsy: 'glowing', sloppy: '', drunk: '' } } });
  table.drink(8, 0);
  glass(table, 1, 2);
  expect(table.plainLine(table.told.at(-1).line)).toContain('9 shots, glowing (Tipsy)');
});

describe('drinking on', () => {
  test('plays for one drinker, and leaves the other every choice', () => {
    const table = village();
    table.drink();
    table.act('s1', 'drinkOn');
    table.dice.script(1, 2, 1, 2);
    table.act('s2', 'toast', { dice: [3] });
    expect(table.prompt.waitingOn).toEqual(['s2']);
    table.act('s2', 'pour', { die: 2 });
    expect(table.scene()).toMatchObject({ glasses: 2, led: 3, boxes: { proposer: 3, other: 3 } });
    expect(table.prompt.waitingOn).toEqual(['s2']);
  });

  test('stops for a drinker at their next stage, and not at the other’s', () => {
    const table = village();
    table.drink(0, 6);
    table.act('s1', 'drinkOn');
    table.dice.script(1, 1, 2, 1);
    table.act('s2', 'drinkOn');
    expect(table.scene()).toMatchObject({ glasses: 2, boxes: { proposer: 3, other: 10 }, drinkingOn: ['proposer'] });
    expect([table.prompt.waitingOn, table.buttons()[1]]).toEqual([['s2'], 'Drink until I am Sloppy']);
  });

  test('to the end, it goes past a stage, and the channel hears one line for the run while the log keeps each glass', () => {
    const table = village();
    table.drink(0, 7);
    table.scene().hands = { proposer: [3, 3], other: [3, 3] };
    table.act('s1', 'drinkOn', { until: 'end' });
    table.dice.script(2, 2, 1, 1, 3, 1, 1, 2, 1, 6);
    const before = table.told.length;
    table.act('s2', 'drinkOn', { until: 'end' });
    const told = table.told.slice(before);
    const [logged, posted] = [true, undefined].map((quiet) => told.filter(({ audience }) => audience.quiet === quiet));
    const { glasses } = table.scene();
    expect(glasses).toBeGreaterThan(2);
    expect(logged.slice(0, -1).map(({ event, line }) => [event.glass, line.picture])).toEqual(
      Array.from({ length: glasses }, (_, index) => [index + 1, undefined]),
    );
    expect(posted.map(({ event }) => event.type)).toEqual(['drank-on']);
    expect(table.plainLine(posted[0].line)).toMatch(
      new RegExp(`^Glass ${glasses}\\. ${table.name('s2')} is .*\\(Tipsy\\)`),
    );
  });

  test('stops short of dice, so that Love can be offered', () => {
    const table = village();
    table.drink();
    table.scene().hands = { proposer: [1], other: [1, 6] };
    table.act('s1', 'drinkOn');
    table.dice.script(1, 2);
    table.act('s2', 'drinkOn');
    expect(table.prompt).toMatchObject({ waitingOn: ['s1'], topic: 'extra-dice' });
    expect(table.refused('s1', 'drinkOn')).toBe('short-of-dice');
  });

  test('warns of a glass that is sure to fill the NKVD track', () => {
    const table = village({ tracks: { nkvd: 7 } });
    table.drink(46, 0);
    table.act('s1', 'pour');
    expect(table.warns('s2', 'drinkOn')).toMatch(/fills the NKVD track/);
  });

  test.each([
    ['printed', 'stage'],
    ['printed', 'end'],
    ['quick', 'stage'],
    ['quick', 'end'],
  ])('ends a %s match, until the %s, just as playing each die plainly does', (matches, until) => {
    const after = (seed, play) => {
      const [table, random] = [village({}, { matches }), seededRandom(`${seed}`)];
      table.dice.script(...random.rollMany(200));
      table.act('s1', 'invite', { guest: 's2' });
      table.act('s2', 'giveIn');
      repeatUntil(
        () => !table.scene(),
        () => play(table),
      );
      return [table.state.villagers, table.state.tracks, table.dice.left()];
    };
    const drinkOn = (table) => table.attempt(table.prompt.waitingOn[0], 'drinkOn', { until }) && table.deadline();
    for (let seed = 0; seed < 10; seed++)
      expect(after(seed, drinkOn)).toEqual(after(seed, (table) => table.deadline()));
  });
});

// Eight points is three standard errors at this size. The bench plays enough matches to hold them to two.
test.each(['printed', 'quick'])('300 %s matches end much as a separate simulation of the same rules did', (matches) => {
  const { glasses, stages } = drinking(matches, 300);
  expect(Math.abs(glasses - EXPECTED[matches].glasses)).toBeLessThan(0.8);
  for (const [stage, share] of Object.entries(EXPECTED[matches].stages)) {
    expect(Math.abs(stages[stage] - share), stage).toBeLessThan(8);
  }
});
