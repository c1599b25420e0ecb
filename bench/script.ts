import { isMenu, type Preset } from '../src/engine/args.ts';
import type { Game } from '../src/engine/game.ts';
import { readInput } from '../src/engine/input.ts';
import { need } from '../src/engine/need.ts';
import { seededRandom, sha256 } from '../src/engine/random.ts';
import { seatNumber } from '../src/engine/seat.ts';
import { InMemoryTable } from '../src/engine/testing/in-memory-table.ts';
import type { Pace } from '../src/engine/time.ts';

export interface Step {
  /** Counted from 0. */
  readonly player: number;
  readonly action: string;
  readonly input: Preset;
}

/** A whole game, worked out beforehand, so that no thinking is timed. A table with its seeds can replay it. */
export interface Script {
  readonly game: Game;
  readonly players: number;
  readonly pace: Pace;
  readonly seeds: { readonly seed: string; readonly privateSeed: string };
  readonly steps: readonly Step[];
}

export function scriptOf(game: Game, players = game.seats.best, seed = 'bench'): Script {
  // At the live pace a game's own timers would fall due in a run, and change it.
  const pace = game.onTimer ? 'daily' : 'live';
  const table = new InMemoryTable(game, { players, seed, pace });
  const random = seededRandom(seed);
  const steps: Step[] = [];
  while (!table.outcome) {
    const seat = need(table.prompt.waitingOn[0], 'someone awaited');
    const seen = table.seen(seat);
    const { action, args = {} } = game.understudy.move(seen, seat, random);
    const { fields, args: read } = readInput(need(game.actions[action], action), seen, seat, args, table.plain);
    const given = fields.filter(({ status }) => status !== 'open');
    const input = Object.fromEntries(
      given.map(({ name, arg }) => [name, isMenu(arg) ? read[name] : args[name]]),
    ) as Preset;
    table.act(seat, action, input);
    steps.push({ player: seatNumber(seat) - 1, action, input });
  }
  const seeds = { seed: sha256(`dice ${seed}`), privateSeed: sha256(`muse ${seed}`) };
  return { game, players, pace, seeds, steps };
}
