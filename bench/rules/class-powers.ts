import { seededRandom } from '../../src/engine/random.ts';
import { InMemoryTable } from '../../src/engine/testing/in-memory-table.ts';
import { playOut } from '../../src/engine/testing/simulation.ts';
import { sovietSurvivor } from '../../src/games/soviet-survivor/index.ts';

/** What powers and battles come to in classes of 25 understudies, who take a risk now and then. */
export function powers(classes: number) {
  const totals = { alive: 0, powers: 0, repeats: 0, lapsed: 0, battles: 0, overthrows: 0 };
  for (let seed = 0; seed < classes; seed++) {
    const table = new InMemoryTable(sovietSurvivor, { players: 26, seed: `${seed}` });
    playOut(table, seededRandom(`${seed}`));
    totals.alive += table.state.characters.filter(({ relative, status }) => !relative && status !== 'dead').length;
    for (const { event } of table.told) {
      if (event?.type === 'lapsed') totals.lapsed++;
      if (event?.type !== 'reported') continue;
      const contests = event.deeds.flatMap((deed) => (deed.type === 'contest' ? deed : []));
      const targets = [
        ...contests.flatMap(({ contest }) => (contest.over === 'battle' ? [] : contest.contenders[1].who)),
        ...event.deeds.flatMap(({ type, who }) => (type === 'backstab' ? who : [])),
      ];
      totals.powers += targets.length;
      totals.repeats += targets.length - new Set(targets).size;
      totals.battles += contests.filter(({ contest }) => contest.over === 'battle').length;
      totals.overthrows += contests.filter(({ contest, won }) => contest.over === 'overthrow' && won).length;
    }
  }
  return Object.fromEntries(Object.entries(totals).map(([name, total]) => [name, (total / classes).toFixed(1)]));
}
