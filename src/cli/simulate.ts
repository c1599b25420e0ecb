import { hears } from '../engine/audience.ts';
import type { Game } from '../engine/game.ts';
import { makeSeed, seededRandom } from '../engine/random.ts';
import { seatId } from '../engine/seat.ts';
import { InMemoryTable } from '../engine/testing/in-memory-table.ts';
import { playByPost, postalFigures } from '../engine/testing/play-by-post.ts';
import { playOut } from '../engine/testing/simulation.ts';
import { Failure } from './failure.ts';
import { GAMES } from './games.ts';

export interface Simulation {
  readonly players?: number;
  readonly games?: number;
  readonly seed?: string;
  readonly daily?: boolean;
}

const BAR_WIDTH = 30;

export function simulate(
  id: string,
  { players: wanted, games = 1, seed = makeSeed().slice(0, 8), daily }: Simulation,
): void {
  const game = GAMES.find((each) => each.id === id);
  if (!game) throw new Failure(`There is no game "${id}": choose ${GAMES.map((each) => each.id).join(', ')}.`);
  const { min, best, max } = game.seats;
  const players = wanted ?? best;
  if (players < min || players > max) throw new Failure(`${game.title} seats ${min} to ${max}: change --players.`);
  console.log(`${game.title}, ${players} understudies, --seed ${seed}\n`);
  const report = daily ? postalStatistics : games === 1 ? transcript : statistics;
  console.log(report(game, players, seed, games));
}

function postalStatistics(game: Game, players: number, seed: string, games: number): string {
  const results = Array.from({ length: games }, (_, index) => {
    const table = new InMemoryTable(game, { players, seed: `${seed} ${index}`, pace: 'daily' });
    const result = playByPost(table, seededRandom(`visitors ${seed} ${index}`));
    showProgress(index + 1, games);
    return result;
  });
  const figures = postalFigures(results);
  return [
    `Games: ${games}`,
    `Days: median ${figures.medianDays.toFixed(1)}, nine in ten within ${figures.daysForNineInTen.toFixed(1)}`,
    `Idle visits: ${(100 * figures.idleShare).toFixed(1)}%`,
    `Decisions a visit: ${figures.decisionsAVisit.toFixed(2)}`,
    `Scenes a game: ${figures.scenesAGame.toFixed(1)}`,
    `Missed deadlines a game: ${figures.missedDeadlinesAGame.toFixed(1)}`,
  ].join('\n');
}

function played(game: Game, players: number, seed: string) {
  const table = new InMemoryTable(game, { players, seed });
  return { table, outcome: playOut(table, seededRandom(`understudies ${seed}`)) };
}

function transcript(game: Game, players: number, seed: string): string {
  const { table, outcome } = played(game, players, seed);
  const lines = table.told
    .filter(({ audience }) => hears(audience, 'public'))
    .map(({ line }) => (line.kind === 'chapter' ? `\n## ${table.plainLine(line)}\n` : table.plainLine(line)));
  return [...lines, '', table.plain(outcome.summary)].join('\n').trim();
}

function statistics(game: Game, players: number, seed: string, games: number): string {
  const results = Array.from({ length: games }, (_, index) => {
    const { table, outcome } = played(game, players, `${seed} ${index}`);
    showProgress(index + 1, games);
    return { moves: table.moves, ending: outcome.ending, losers: outcome.losers };
  });
  const lengths = results.map(({ moves }) => moves).sort((a, b) => a - b);
  const share = (label: string, count: number): string =>
    `  ${label.padEnd(24)} ${((100 * count) / games).toFixed(1).padStart(5)}%`;
  const endings = [...new Set(results.map(({ ending }) => ending))].sort();
  return [
    `Games: ${games}`,
    `Length in moves: median ${lengths[Math.floor(games / 2)]}, shortest ${lengths[0]}, longest ${lengths.at(-1)}`,
    'Endings:',
    ...endings.map((ending) => share(ending, results.filter((result) => result.ending === ending).length)),
    'Who loses:',
    ...Array.from({ length: players }, (_, index) =>
      share(`Player ${index + 1}`, results.filter(({ losers }) => losers.includes(seatId(index + 1))).length),
    ),
  ].join('\n');
}

/** On standard error, so that the figures can be piped. A terminal redraws it; anything else gets a line each tenth. */
function showProgress(done: number, total: number): void {
  const steps = process.stderr.isTTY ? 100 : 10;
  if (Math.floor((done * steps) / total) === Math.floor(((done - 1) * steps) / total)) return;
  const bar = '#'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '-');
  process.stderr.write(`[${bar}] ${done}/${total}${process.stderr.isTTY && done < total ? '\r' : '\n'}`);
}
