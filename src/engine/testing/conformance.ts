import assert from 'node:assert/strict';
import type { Game, Lobby } from '../game.ts';
import { seededRandom } from '../random.ts';
import { seatId } from '../seat.ts';
import { Authors } from './authors.ts';
import { fuzz, type Secrets } from './fuzz.ts';
import { InMemoryTable, type TableSetup } from './in-memory-table.ts';
import { checkDeclarations, copy, json } from './invariants.ts';
import { playOut } from './simulation.ts';

export interface ConformanceOptions<State> extends Secrets<State> {
  /** The table sizes to play. Between them, the games cover every value of every option. */
  readonly sizes: readonly number[];
  /** How many games to play at each size: 4 by default. */
  readonly games?: number;
  scramble: NonNullable<Secrets<State>['scramble']>;
}

/** `run` throws or rejects if the check fails, so `test(name, run)` works with any runner. */
export interface Check {
  readonly name: string;
  run(): void | Promise<void>;
}

/** The checks that every game passes. */
export function conformance<State>(game: Game<State>, options: ConformanceOptions<State>): Check[] {
  const { sizes, games = 4 } = options;
  const secrets: Secrets<unknown> = options;

  async function playAtRandom(players: number): Promise<void> {
    let scrambled = 0;
    for (let round = 0; round < games; round++) {
      const setup = setupFor(game, players, round);
      const authors = new Authors(secrets.needs);
      const { table, scrambles } = await fuzz(game, setup, authors, secrets);
      scrambled += scrambles;
      if (!game.sequel) continue;
      authors.forget(table, table.seats[0] ?? seatId(1));
      await fuzz(game, sequelTo(table, setup), authors, secrets);
    }
    assert(scrambled > 0, 'scramble never found anything to hide');
  }

  function playUnderstudies(players: number): void {
    for (const setup of [setupFor(game, players, 0), setupFor(game, players, 1)]) {
      assert(playOut(new InMemoryTable(game, setup), seededRandom(setup.seed)).ending, 'the outcome has no ending');
    }
  }

  async function replay(): Promise<string> {
    const { table } = await fuzz(game, setupFor(game, game.seats.best, 0), new Authors(secrets.needs));
    return json([table.match, table.told]);
  }

  return [
    { name: 'its declarations fit Discord', run: () => checkDeclarations(game) },
    ...sizes.flatMap((size) => [
      { name: `random play for ${size} ends, and keeps every invariant`, run: () => playAtRandom(size) },
      { name: `understudies finish a game for ${size}`, run: () => playUnderstudies(size) },
    ]),
    {
      name: 'the same seed and moves give the same game',
      run: async () => assert.equal(await replay(), await replay()),
    },
  ];
}

function chooseOptions(
  game: Game,
  players: number,
  choose: (values: string[], name: string, index: number) => string | undefined,
) {
  const lobby: Lobby = { seats: Array.from({ length: players }, (_, n) => seatId(n + 1)), host: 's1', pace: 'live' };
  return Object.fromEntries(
    Object.entries(game.settings).map(([name, setting], index) => {
      const values = setting.choices(lobby).map(({ value }) => value);
      return [name, choose(values, name, index) ?? setting.fallback(lobby)];
    }),
  );
}

/** Steps through each option's values at its own offset, so that every value comes up and the pairings vary. */
function setupFor(game: Game, players: number, round: number) {
  return {
    players,
    seed: `${game.id} ${players} ${round}`,
    pace: (['live', 'relaxed', 'daily'] as const)[round % 3],
    options: chooseOptions(
      game,
      players,
      (values, _, index) => values[(round + (players >> (index % 3))) % values.length],
    ),
  };
}

/** With a newcomer where there is room, and every option changed that can be. */
function sequelTo({ game, state }: InMemoryTable, before: TableSetup<unknown>): TableSetup<unknown> {
  const players = Math.min(before.players + 1, game.seats.max);
  const options = chooseOptions(game, players, (values, name) => values.find((it) => it !== before.options?.[name]));
  return { players, options, seed: `after ${before.seed}`, previous: copy(state) };
}
