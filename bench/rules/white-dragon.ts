// npx tsx bench/rules/white-dragon.ts
import { pathToFileURL } from 'node:url';
import { seededRandom } from '../../src/engine/random.ts';
import { seatId } from '../../src/engine/seat.ts';
import { InMemoryTable } from '../../src/engine/testing/in-memory-table.ts';
import { playOut, randomPlayer } from '../../src/engine/testing/simulation.ts';
import { whiteDragon } from '../../src/games/white-dragon/index.ts';
import { STAGES, type Stage } from '../../src/games/white-dragon/state.ts';

/** The rule book's own simulation: glasses drunk by each, and the loser's last stage in percent. */
export const RULE_BOOK = {
  printed: { glasses: 10.7, stages: { sober: 9, tipsy: 25, sloppy: 34, drunk: 19, out: 13 } },
  quick: { glasses: 3.6, stages: { sober: 12, tipsy: 20, sloppy: 30, drunk: 21, out: 16 } },
};

/** Random villagers, no Love, the highest die poured and the cheapest answer: which is what missed deadlines play. */
export function drinking(matches: keyof typeof RULE_BOOK, count: number) {
  const stages: Record<Stage, number> = { sober: 0, tipsy: 0, sloppy: 0, drunk: 0, out: 0 };
  let glasses = 0;
  for (let index = 0; index < count; index++) {
    const table = new InMemoryTable(whiteDragon, { players: 3, seed: `${matches} ${index}`, options: { matches } });
    table.deadline();
    table.act('s1', 'invite', { guest: 's2' });
    table.act('s2', 'giveIn');
    for (; table.state.step.kind === 'match'; table.deadline()) {
      if (table.moves > 1000) throw new Error('A match does not end');
    }
    for (const event of table.events('public')) {
      if (event.type === 'drank') glasses++;
      if (event.type === 'outdrunk') stages[event.stage] += 100 / count;
      if (event.type === 'both-out') stages.out += 100 / count;
    }
  }
  return { glasses: glasses / count, stages };
}

/** How often one understudy is a victim, and how often each random player around it. A razing counts against all. */
export function survival(players: number, games: number) {
  const random = randomPlayer(whiteDragon);
  let [understudy, others] = [0, 0];
  for (let index = 0; index < games; index++) {
    const seed = `survival ${players} ${index}`;
    const own = seatId((index % players) + 1);
    const { losers } = playOut(new InMemoryTable(whiteDragon, { players, seed }), seededRandom(seed), {
      playerOf: (seat) => (seat === own ? whiteDragon.understudy : random),
    });
    understudy += Number(losers.includes(own));
    others += losers.filter((seat) => seat !== own).length;
  }
  return { understudy: (100 * understudy) / games, random: (100 * others) / games / (players - 1) };
}

const MOST_POINTS_APART = 2;

function report(): boolean {
  let holds = true;
  for (const players of [3, 4, 5, 8]) {
    const { understudy, random } = survival(players, 1000);
    const rates = `understudy ${understudy.toFixed(1)}%, each random player ${random.toFixed(1)}%`;
    console.log(`Victims in 1,000 games for ${players}: ${rates}, ratio ${(understudy / random).toFixed(2)}`);
    holds &&= understudy <= random / 2;
  }
  for (const matches of ['printed', 'quick'] as const) {
    const [ours, book] = [drinking(matches, 10_000), RULE_BOOK[matches]];
    const shares = STAGES.map((stage) => `${stage} ${ours.stages[stage].toFixed(1)}% (${book.stages[stage]})`);
    console.log(
      `10,000 ${matches} matches: ${ours.glasses.toFixed(1)} glasses (${book.glasses}), ${shares.join(', ')}`,
    );
    holds &&= STAGES.every((stage) => Math.abs(ours.stages[stage] - book.stages[stage]) <= MOST_POINTS_APART);
  }
  return holds;
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href && !report()) {
  console.error('A figure misses its target.');
  process.exitCode = 1;
}
