import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawAt, seededRandom } from '../../src/engine/random.ts';
import { isRefusal, refusal } from '../../src/engine/refusal.ts';
import { plain } from '../../src/engine/text.ts';
import { unseal } from '../../src/engine/user-text.ts';
import { verify } from '../../src/logs/verification.ts';
import { MAX_DRAWS, MAX_SIDES, parseDice, rollFormula } from '../../src/tables/house-roll.ts';
import { openParlour, varied } from '../support/parlour.ts';

const told = async (typed, die) => plain(rollFormula('Anna', await parseDice(typed), die), unseal);

test.each([
  ['d20', '1d20: [20] = 20'],
  ['2d6+1', '2d6 + 1: [6] [6] + 1 = 13'],
  [' 3D8 + d4 − 2 ', '3d8 + 1d4 − 2: [8] [8] [8] + [4] − 2 = 26'],
  ['d%-d6', '1d100 − 1d6: [100] − [6] = 94'],
  ['-d6+010', '0 − 1d6 + 10: 0 − [6] + 10 = 4'],
  ['+d6', '1d6: [6] = 6'],
  ['2 d 6', '2d6: [6] [6] = 12'],
  ['2d6*2', '2d6 × 2: [6] [6] × 2 = 24'],
  ['(d6 + 1) / 2', '(1d6 + 1) / 2: ([6] + 1) / 2 = 3.5'],
  ['1D20+4 perception', '1d20 + 4 (perception): [20] + 4 = 24'],
  ['2d6 # sneaking, for 2d4 days', '2d6 (sneaking, for 2d4 days): [6] [6] = 12'],
  ['Attack: d20 + 5 vs 15', '1d20 + 5 (Attack vs 15): [20] + 5 = 25'],
  ['d6[fire]+d4 [cold]', '1d6 + 1d4 (fire cold): [6] + [4] = 10'],
  ['3*d20', '3 × 1d20: 3 × [20] = 60'],
  ['d6 x 10 gold', '1d6 × 10 (gold): [6] × 10 = 60'],
  ['d20 dc15', '1d20 (dc15): [20] = 20'],
  ['d20 # t4', '1d20 (t4): [20] = 20'],
  ['!roll d8 damage', '1d8 (damage): [8] = 8'],
])('"%s" at its highest', async (typed, expected) => {
  expect(await told(typed, (sides) => sides)).toBe(`Anna rolls ${expected}`);
});

test.each([
  ['4d6kh3', [5, 1, 6, 3], '4d6kh3: [5] [6] [3] (dropped [1]) = 14'],
  ['4d6 dl1', [5, 1, 6, 3], '4d6dl1: [5] [6] [3] (dropped [1]) = 14'],
  ['2d20kl+1', [17, 4], '2d20kl1 + 1: [4] (dropped [17]) + 1 = 5'],
  ['1d6!', [6, 6, 2], '1d6!: [6] [6] [2] = 14'],
  ['d6!!', [6, 2], '1d6!!: [8] = 8 (as they fell: [6] [2])'],
  ['2d6r1', [1, 4, 1, 3], '2d6r=1: [3] [4] = 7 (as they fell: [1] [4] [1] [3])'],
  ['4dF+1', [1, 2, 3, 3], '4dF + 1: [-1] [0] [1] [1] + 1 = 2'],
  ['3d10>=8', [8, 2, 10], '3d10>=8: [8] [2] [10] = 2'],
  ['d6/(d2-1)', [3, 1], '1d6 / (1d2 − 1): [3] [1], with no total: the dice would not stop, or the sum cannot be done.'],
])('"%s" shows every die of %j', async (typed, faces, expected) => {
  expect(await told(typed, () => faces.shift())).toBe(`Anna rolls ${expected}`);
  expect(faces).toEqual([]);
});

const UNREADABLE = ['', 'd', '7', '2d6+', '2d6++1', '0d6', '2d6 3', 'd20 d6', 'two dice', '1.5d6', 'd6**99', '# d6'];
const HALF_READ = ['2d6 + str', '2d6 fire + 1d4', '4d6 drop lowest', 'd20 adv', '2d6 +str', 'd20, d6'];
const REPEATS = ['3x 1d20', '3xd20+2', '6 × (4d6kh3)', 'd20 x3', 'd20 twice', 'd20 three times'];
const OTHER_BOTS = [
  '10d6 t4',
  '10d10 t8 f1',
  '6d10 t7ie10',
  '4d6 e6',
  '3d6 ie',
  '4d6 ir1 damage',
  '5d6 cs>4',
  '2d6 mi2+1',
];
const TOO_BIG = ['10000000d6', '60d6+41d6', 'd1', 'd1001', `${'9'.repeat(90)}d6`, 'd6!>0', 'd6r<7', '99d2!', 'd1!'];

test.each([
  ...[...UNREADABLE, ...HALF_READ, ...REPEATS, ...OTHER_BOTS].map((typed) => [typed, 'bad-dice']),
  ...TOO_BIG.map((typed) => [typed, 'too-many-dice']),
])('"%s" is refused as %s', async (typed, code) => {
  expect((await parseDice(typed)).code).toBe(code);
});

test('dice that luck keeps exploding are stopped, and all shown', async () => {
  const text = await told('d6!', (sides) => sides);
  expect([text.match(/\[6\]/g).length, text.includes('no total')]).toEqual([MAX_DRAWS, true]);
});

test('whatever is typed is refused, or is within the limits and shows as many dice as it drew', async () => {
  const parts = [
    'd6',
    '2d',
    'd',
    '+',
    '-',
    '*',
    '/',
    ' ',
    '%',
    '0',
    '1',
    '20',
    '999',
    '!',
    'kh',
    'r',
    '>',
    'F',
    '(',
    ')',
  ];
  const formula = fc.string({ unit: fc.constantFrom(...parts), maxLength: 6 });
  let accepted = 0;
  const property = fc.asyncProperty(formula, async (typed) => {
    if (isRefusal(await parseDice(typed))) return;
    accepted++;
    const [random, rolled] = [seededRandom(typed), []];
    const text = await told(typed, (sides) => rolled.push(sides) && random.roll(sides));
    expect(rolled.length).toBeGreaterThan(0);
    expect(rolled.length).toBeLessThanOrEqual(Math.min(MAX_DRAWS, text.match(/\[-?\d+\]/g).length));
    expect(Math.max(...rolled)).toBeLessThanOrEqual(MAX_SIDES);
  });
  await fc.assert(property, { seed: 1, numRuns: 5000 });
  expect(accepted).toBeGreaterThan(100);
});

test("a player's roll can be checked against the seed, and an onlooker's is not logged", async () => {
  const { world, anna, dmitri, refuses } = await openParlour();
  const { message } = await world.run(anna, 'roll', { dice: 'd1000' });
  expect(message.content).toContain(`= **${drawAt(world.table().record.seed, -1, 1000)}**`);
  const { lastEntry } = world.table().record;
  expect((await world.run(dmitri, 'roll', { dice: '2d6' })).message.content).toMatch(/^Dmitri rolls 2d6/);
  expect(world.table().record.lastEntry).toBe(lastEntry);
  await refuses(() => world.run(anna, 'roll', { dice: '10000000d6' }), /100 dice, of 2 to 1000 sides/);
  await refuses(() => world.run(anna, 'roll', { dice: '2d6 + str to lift' }), /4d6kh3.*2d6 \+ str to lift/s);
});

test("every kind of roll passes verification, and a label is its player's text", async () => {
  const { world, anna, boris, logOf, forget } = await openParlour();
  for (const dice of ['4d6kh3', '9d2!', '4dF', '6d2r1', 'd20 # **for** @everyone'])
    await world.run(boris, 'roll', { dice });
  expect(world.publicText()).toContain('\\*\\*for\\*\\* @\u200beveryone');
  await world.run(anna, 'game pause');
  await world.run(boris, 'roll', { dice: 'd6 off the record' });
  expect(world.publicText()).toContain('off the record');
  await world.run(anna, 'game end');
  const { houseRolls } = world.table().record;
  expect(houseRolls).toBeGreaterThan(25);
  const log = await logOf(anna);
  expect(verify(log)).toMatchObject({ draws: houseRolls });
  expect([log.includes('(**for** @everyone)'), log.includes('off the record')]).toEqual([true, false]);
  await forget(boris);
  const redacted = await logOf(anna);
  expect(redacted).toContain('rolls 1d20 ([forgotten])');
  expect(verify(redacted)).toMatchObject({ draws: houseRolls });
});

test('a player who may not speak can roll, but not with a label', async () => {
  const { world, anna, refuses } = await openParlour(varied({ voice: () => refusal('silenced', 'You are silenced.') }));
  await refuses(() => world.run(anna, 'roll', { dice: 'd6 down with him' }), /silenced/);
  await world.run(anna, 'roll', { dice: 'd6' });
  expect(world.table().record.houseRolls).toBe(1);
});
