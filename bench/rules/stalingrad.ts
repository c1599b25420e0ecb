import { seededRandom } from '../../src/engine/random.ts';
import { InMemoryTable } from '../../src/engine/testing/in-memory-table.ts';
import { playOut } from '../../src/engine/testing/simulation.ts';
import { stalingrad } from '../../src/games/stalingrad/index.ts';

// Usage: npx tsx bench/rules/stalingrad.ts [campaigns]. How hard understudies press the bowl, at each size of table.

/** The second to the fifth, which have about five dangers each. */
const FULL_SCENARIOS = 4;

const campaigns = Number(process.argv[2] ?? 25);
if (!Number.isInteger(campaigns) || campaigns < 1) throw new Error('Give the number of campaigns, such as 25.');

function measure(seats: number) {
  let [emptied, deaths] = [0, 0];
  for (let seed = 0; seed < campaigns; seed++) {
    const table = new InMemoryTable(stalingrad, { players: seats, seed: `${seed}` });
    const dry = new Set<number>();
    playOut(table, seededRandom(`${seed}`), {
      onPrompt() {
        const { phase, bowl, scenario } = table.state;
        if (phase.name === 'story' && bowl.length === 0 && scenario > 1) dry.add(scenario);
      },
    });
    emptied += dry.size;
    deaths += table.state.deaths;
  }
  return {
    seats,
    'Scenarios that empty the bowl, %': Math.round((100 * emptied) / (FULL_SCENARIOS * campaigns)),
    'deaths a player': Number((deaths / campaigns / (seats - 1)).toFixed(2)),
  };
}

console.table([3, 4, 5, 6, 7, 8].map(measure));
