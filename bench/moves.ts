import { isAction } from '../src/engine/action.ts';
import { readInput } from '../src/engine/input.ts';
import { type Match, play } from '../src/engine/match.ts';
import { need } from '../src/engine/need.ts';
import { seatId } from '../src/engine/seat.ts';
import { InMemoryTable } from '../src/engine/testing/in-memory-table.ts';
import { unseal } from '../src/engine/user-text.ts';
import { figure, mean, type Row, timed, timedAsync } from './figures.ts';
import { gameCalled, LocalTables, scratchFile } from './local-tables.ts';
import { boardgame } from './peers/boardgame.js';
import { type Script, type Step, scriptOf } from './script.ts';

const PLAYERS = 6;
const SEED = 'bench';
const WARM_UP_GAMES = 2;
const GAMES = 6;
const LEAST = 1.5;

/** The game's own checks, rules, narration and views, for another engine to run. */
function rulesOf({ game, pace, seeds }: Script) {
  const table = new InMemoryTable(game, { players: PLAYERS, seed: SEED, pace });
  const first = JSON.stringify(table.match);
  const outside = {
    ...seeds,
    now: 0,
    pace,
    readUserText: (text) => String(unseal(text)),
    hasWritten: () => false,
    playerNames: () => [],
  } as const;
  return {
    begin: (): Match => JSON.parse(first),
    observe: (match: Match, player: number) => game.observe(match.state, seatId(player + 1)),
    play(match: Match, player: number, action: string, input: Step['input']) {
      const [seat, command] = [seatId(player + 1), need(game.actions[action], action)];
      const { ready, args } = readInput(command, game.observe(match.state, seat), seat, input, table.plain);
      if (!ready || !isAction(command)) throw new Error(`${action} was refused`);
      return play(game, match, { kind: 'act', seat, action, args }, outside).told;
    },
  };
}

/** The time of each move of one game, with every seat's view. */
function playTimed(local: LocalTables, script: Script): number[] {
  const seated = local.seat(script);
  return script.steps.map((step) => {
    const time = timed(() => {
      const { table } = local.move(seated, step);
      for (const { seat } of table.seats) table.seen(seat);
    });
    local.dropMessages(seated);
    return time;
  });
}

/** They take turns, so that they meet the same machine. */
export async function durableMoves(): Promise<Row[]> {
  const script = scriptOf(gameCalled('white-dragon'), PLAYERS, SEED);
  const local = new LocalTables();
  const beginAtPeer = boardgame(scratchFile(), rulesOf(script), PLAYERS);
  const times = { ours: [] as number[], peer: [] as number[] };
  for (let game = -WARM_UP_GAMES; game < GAMES; game++) {
    if (game === 0) Object.assign(times, { ours: [], peer: [] });
    times.ours.push(...playTimed(local, script));
    const move = beginAtPeer();
    for (const step of script.steps) times.peer.push(await timedAsync(() => move(step)));
  }
  local.close();
  const [ours, peer] = [1000 / mean(times.ours), 1000 / mean(times.peer)];
  return [
    {
      what: "Durable moves of White Dragon, with six seats' views",
      ours: `${figure(ours)} a second`,
      beside: `boardgame.io: ${figure(peer)}`,
      target: `${figure(ours / peer)}×, of at least ${LEAST}×`,
      isMet: ours >= peer * LEAST,
    },
  ];
}
