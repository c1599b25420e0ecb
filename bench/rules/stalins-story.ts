// Plays tales to their end, and fails if any stalls: npx tsx bench/rules/stalins-story.ts [TALES]

import { need } from '../../src/engine/need.ts';
import { type Random, seededRandom } from '../../src/engine/random.ts';
import { InMemoryTable } from '../../src/engine/testing/in-memory-table.ts';
import { playOut, randomPlayer } from '../../src/engine/testing/simulation.ts';
import { stalinsStory } from '../../src/games/stalins-story/index.ts';

const SIZES = [4, 5, 6, 7, 8];
const { understudy } = stalinsStory;
const anyLegalMove = randomPlayer(stalinsStory);

/** In an unruly tale one move in four is any legal one, which brings in wild offers, overrides and stepping out. */
const unruly: typeof understudy = {
  aside: understudy.aside,
  move: (seen, me, random: Random) => (random.chance(1, 4) ? anyLegalMove : understudy).move(seen, me, random),
};

const tales = Number(process.argv[2] ?? 10_000);
if (!Number.isInteger(tales) || tales < 1) {
  console.error('Give the number of tales as a whole number, such as 10000.');
  process.exit(2);
}

const rows = SIZES.map((players) => ({ players, tales: 0, stalled: 0, emptyWindow: 0, scenes: 0, mostMoves: 0 }));
for (let tale = 0; tale < tales; tale++) {
  const row = need(rows[tale % rows.length], 'a row');
  const seed = `tale ${tale}`;
  const table = new InMemoryTable(stalinsStory, { players: row.players, seed });
  try {
    playOut(table, seededRandom(seed), { playerOf: () => (tale % 2 === 0 ? understudy : unruly) });
  } catch (error) {
    row.stalled++;
    console.error(`${seed}, for ${row.players}: ${error}`);
  }
  row.tales++;
  row.scenes += table.state.room.played.length;
  row.mostMoves = Math.max(row.mostMoves, table.moves);
  if (table.events('public').some(({ type }) => type === 'stalled')) row.emptyWindow++;
}

console.table(
  rows
    .filter((row) => row.tales > 0)
    .map((row) => ({
      players: row.players,
      tales: row.tales,
      'never ended': row.stalled,
      'met an empty window': row.emptyWindow,
      'mean scenes': Number((row.scenes / row.tales).toFixed(1)),
      'most moves': row.mostMoves,
    })),
);
process.exitCode = rows.some(({ stalled }) => stalled > 0) ? 1 : 0;
