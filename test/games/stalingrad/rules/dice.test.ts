import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomChoice } from '../../../../src/engine/legal.ts';
import { seededRandom } from '../../../../src/engine/random.ts';
import { stalingrad } from '../../../../src/games/stalingrad/index.ts';
import { chanceOf, SIDES } from '../../../../src/games/stalingrad/rules/dice.ts';
import { chanceText } from '../../../../src/games/stalingrad/text/odds.ts';
import { allDice, opened, pose } from '../table.ts';

const preview = (table, args) => table.plain(stalingrad.actions.roll.preview(table.seen('s2'), 's2', args));

test.each([
  [['d6'], 5, undefined, '1 in 3 (33%)'],
  [['d12'], 11, undefined, '1 in 6 (17%)'],
  [['d6', 'd8'], 8, undefined, '9 in 16 (56%)'],
  [['d4', 'd6', 'd8'], 11, undefined, '1 in 2 (50%)'],
  [['d10', 'd10', 'd12'], 8, undefined, '233 in 240 (97%)'],
  [['d6', 'my-d6'], 8, ['s2-1'], '1 in 6 (17%)'],
  [['d4'], 5, undefined, 'none'],
  [['d4'], 1, ['s2-1'], 'certain'],
])('%j against %i, with fears %j, is shown as %s', (dice, difficulty, fears, shown) => {
  expect(preview(pose(opened(), { difficulty, fears }), { dice })).toContain(`Your chance: ${shown}`);
});

test('the chance shown equals a count of every way that the dice can fall', () => {
  const situation = fc.record({
    bowl: fc.array(fc.constantFrom(...SIDES), { minLength: 1, maxLength: 3 }),
    difficulty: fc.constantFrom(5, 8, 11, 14, 19, 30),
    penalty: fc.constantFrom(0, 2, 3),
    strong: fc.boolean(),
    lent: fc.boolean(),
  });
  const shownIsCounted = ({ bowl, difficulty, penalty, strong, lent }) => {
    const table = pose(opened(), { difficulty, ...(penalty && { fears: ['s2-2'], penalty }) });
    table.state.bowl = bowl;
    if (lent) table.act('s3', 'help', { how: 'So.', strength: 1 });
    const totals = [...bowl, ...(lent ? [6] : [])].reduce(
      (sums, sides) => sums.flatMap((sum) => Array.from({ length: sides }, (_, face) => sum + face + 1)),
      [Number(strong) + Number(lent) - penalty],
    );
    const counted = totals.filter((total) => total >= difficulty).length;
    const text = preview(table, { dice: bowl.map((die) => `d${die}`), strength: strong ? 1 : undefined });
    const [, ways, outOf] = /chance: (\d+) in (\d+)/.exec(text) ?? [0, Number(text.includes('certain')), 1];
    expect(Number(ways) * totals.length).toBe(counted * Number(outOf));
  };
  fc.assert(fc.property(situation, shownIsCounted), { seed: 1942, numRuns: 120 });
});

test('a chance that is not quite certain is never shown as 100%, even for a whole bowl', () => {
  const bowl = Array.from({ length: 25 }, () => 8 as const);
  expect(chanceOf(bowl, 26)).toEqual({ ways: 8n ** 25n - 1n, outOf: 8n ** 25n });
  expect(chanceText(chanceOf(bowl, 26))).toContain('(over 99%)');
});

test.each([
  [2, 'fixed', 1],
  [4, 'fixed', 3],
  [8, 'rotating', 7],
])('%i players with a %s Referee start with dice for %i', (players, rotation, present) => {
  const { state } = opened({ players, rotation });
  const count = (die) => state.bowl.filter((each) => each === die).length;
  expect(SIDES.map(count)).toEqual([present, present, present, 2, 1]);
  expect(state.characters.flatMap(({ pool }) => pool)).toEqual(Array(present).fill(6));
  expect(state.spent).toEqual([]);
});

test('within a Scenario, only a newcomer’s d6 or a logged correction changes what dice there are', () => {
  const met = new Set();
  for (let game = 0; game < 24; game++) {
    const random = seededRandom(`conservation ${game}`);
    const table = opened({ players: 5, scenario: 2, rotation: game % 2 ? 'fixed' : 'rotating' });
    for (const character of table.state.characters) character.charms = 2;
    const expected = allDice(table.state);
    for (let step = 0; step < 150; step++) {
      const told = table.told.length;
      const seat = random.pick(random.chance(1, 2) ? table.seats : table.prompt.waitingOn);
      const choice = randomChoice(stalingrad, table.seen(seat), seat, random);
      const chance = random.roll(60);
      if (chance === 1) table.leave(seat);
      else if (chance === 2) table.join();
      else if (table.prompt.deadline && chance <= 8) table.deadline();
      else if (choice && choice.action !== 'close') table.act(seat, choice.action, choice.args);
      for (const { event } of table.told.slice(told)) {
        met.add(event?.type);
        if (event?.brings) expected.push(6);
        if (event?.from === 'box') expected.push(event.die);
        if (event?.to === 'box') expected.splice(expected.indexOf(event.die), 1);
      }
      expect(allDice(table.state)).toEqual(expected.sort((a, b) => a - b));
    }
  }
  const moversOfDice = [
    'rolled',
    'helped',
    'help-vetoed',
    'miracle',
    'refilled',
    'died',
    'departed',
    'introduced',
    'cast-out',
  ];
  expect([...met]).toEqual(expect.arrayContaining(moversOfDice));
});

test('a bowl too full for one menu still offers every kind of die', () => {
  const table = pose(opened({ players: 8 }));
  table.state.bowl.push(6, 6, 6, 6, 6, 6);
  const offered = stalingrad.actions.roll.args.dice.options(table.seen('s2'), 's2', {}).map(({ value }) => value);
  expect(offered).toHaveLength(25);
  expect(new Set(offered)).toEqual(new Set(['my-d6', 'd4', 'd6', 'd8', 'd10', 'd12']));
});
