import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { upgraded } from '../../../src/engine/match.ts';
import { seededRandom } from '../../../src/engine/random.ts';
import { InMemoryTable } from '../../../src/engine/testing/in-memory-table.ts';
import { checkPrompt } from '../../../src/engine/testing/invariants.ts';
import { playOut } from '../../../src/engine/testing/simulation.ts';
import { PACES } from '../../../src/engine/time.ts';
import { whiteDragon } from '../../../src/games/white-dragon/index.ts';

const storedIn = (file) => JSON.parse(gunzipSync(readFileSync(new URL(file, import.meta.url))).toString());

/** Games that the first release stored, one in each kind of step, with the prompt that each was waiting on. */
const stored = storedIn('format-1.json.gz');

function resume({ match }, pace) {
  const table = new InMemoryTable(whiteDragon, { players: 4, pace });
  return Object.assign(table, { match: upgraded(whiteDragon, structuredClone(match)) });
}

const atEachPace = stored.flatMap((game) => Object.keys(PACES).map((pace) => ({ ...game, pace })));

test.each(atEachPace)('a $pace game stored at “$name” keeps its prompt, and plays to its end', (game) => {
  const [table, random] = [resume(game, game.pace), seededRandom(game.name + game.pace)];
  expect(table.prompts.map(({ scene, key, waitingOn }) => [scene, key, waitingOn])).toEqual([
    [undefined, game.key, game.waitingOn],
  ]);
  checkPrompt(table, random);
  table.deadline();
  expect(table.outcome ? undefined : table.prompt.key).not.toBe(game.key);
  expect(playOut(table, random).losers.length).toBeGreaterThan(0);
});

test.each(storedIn('format-2.json.gz'))('a game stored side by side, with $name, plays to its end', (game) => {
  const table = resume(game, 'daily');
  expect(table.prompts.map(({ scene, key, waitingOn }) => [scene?.id ?? null, key, waitingOn])).toEqual(game.prompts);
  expect(playOut(table, seededRandom(game.name)).losers.length).toBeGreaterThan(0);
});

test('a gift that was waiting is received once', () => {
  const game = stored.find(({ name }) => name === 'conversation, gift');
  const { villagers } = game.match.state;
  const table = resume(game, 'live');
  table.deadline();
  expect(table.state.villagers.map(({ love }) => love)).toEqual(villagers.map(({ love }) => love));
});

test('a game by post finishes its day in turns, and then runs its scenes side by side', () => {
  const table = resume(
    stored.find(({ name }) => name === 'turn'),
    'daily',
  );
  for (const seat of table.seats) {
    expect(table.prompt.waitingOn).toEqual([seat]);
    table.act(seat, 'pass');
  }
  expect(table.prompt.waitingOn).toEqual(table.seats);
});
