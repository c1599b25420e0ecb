// npx tsx bench/rules/white-dragon.ts
import { pathToFileURL } from 'node:url';
import type { Understudy } from '../../src/engine/index.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { seatId } from '../../src/engine/seat.ts';
import { InMemoryTable } from '../../src/engine/testing/in-memory-table.ts';
import { playOut, randomPlayer } from '../../src/engine/testing/simulation.ts';
import { whiteDragon } from '../../src/games/white-dragon/index.ts';
import type { PlayerView } from '../../src/games/white-dragon/observe.ts';
import { sideToPlay } from '../../src/games/white-dragon/rules/contest.ts';
import { SPILLS, stageOn } from '../../src/games/white-dragon/rules/drinking.ts';
import { STAGES, type Stage } from '../../src/games/white-dragon/state.ts';

/** From our separate simulation of the same rules: glasses drunk by each, and the loser's last stage in percent. */
export const EXPECTED = {
  printed: { glasses: 10.7, stages: { sober: 9, tipsy: 25, sloppy: 34, drunk: 19, out: 13 } },
  quick: { glasses: 3.6, stages: { sober: 12, tipsy: 20, sloppy: 30, drunk: 21, out: 16 } },
};

/** Random villagers, no Love, the highest die poured and the cheapest answer: which is what missed deadlines play. */
export function drinking(matches: keyof typeof EXPECTED, count: number) {
  const stages: Record<Stage, number> = { sober: 0, tipsy: 0, sloppy: 0, drunk: 0, out: 0 };
  let glasses = 0;
  for (let index = 0; index < count; index++) {
    const table = new InMemoryTable(whiteDragon, { players: 3, seed: `${matches} ${index}`, options: { matches } });
    table.deadline();
    table.act('s1', 'invite', { guest: 's2' });
    table.act('s2', 'giveIn');
    for (; table.state.scenes.length > 0; table.deadline()) {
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

/** How many in a hundred matches spill a secret, between understudies who try to give up as soon as they are Tipsy. */
export function spills(matches: keyof typeof EXPECTED, games: number) {
  const quitter: Understudy<PlayerView> = {
    move: (seen, me, random) => {
      const usual = whiteDragon.understudy.move(seen, me, random);
      if (usual.action !== 'drinkOn') return usual;
      return seen.scenes.some((it) => it.kind === 'match' && stageOn(seen, it, sideToPlay(it)) !== 'sober')
        ? { action: 'concede' }
        : { action: 'drinkOn', args: { until: 'stage' } };
    },
  };
  const events = Array.from({ length: games }, (_, index) => {
    const table = new InMemoryTable(whiteDragon, { players: 5, seed: `spills ${index}`, options: { matches } });
    playOut(table, seededRandom(`spills ${index}`), { playerOf: () => quitter });
    return table.events('public');
  }).flat();
  const played = events.filter(({ type }) => type === 'sat-down').length;
  const spilt = events.filter((event) => event.type === 'outdrunk' && event.stage in SPILLS).length;
  return { played, share: (100 * spilt) / played };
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
    const [ours, expected] = [drinking(matches, 10_000), EXPECTED[matches]];
    const shares = STAGES.map((stage) => `${stage} ${ours.stages[stage].toFixed(1)}% (${expected.stages[stage]})`);
    console.log(
      `10,000 ${matches} matches: ${ours.glasses.toFixed(1)} glasses (${expected.glasses}), ${shares.join(', ')}`,
    );
    holds &&= STAGES.every((stage) => Math.abs(ours.stages[stage] - expected.stages[stage]) <= MOST_POINTS_APART);
    const { played, share } = spills(matches, 200);
    console.log(`${played} ${matches} matches between players who try to give up: ${share.toFixed(1)}% spill a secret`);
  }
  return holds;
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href && !report()) {
  console.error('A figure misses its target.');
  process.exitCode = 1;
}
