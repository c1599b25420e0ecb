import Sqlite from 'better-sqlite3';
import { GAMES } from '../src/cli/games.ts';
import { need } from '../src/engine/need.ts';
import { figure, mean, median, type Row, timed, timedAsync, within } from './figures.ts';
import { gameCalled, LocalTables, type Seated, scratchFile } from './local-tables.ts';
import { bareCommit } from './peers/bare-commit.js';
import { boardgameMove } from './peers/boardgame.js';
import { type Script, type Step, scriptOf } from './script.ts';

const WARM_UP_ROUNDS = 1;
const ROUNDS = 4;
const GAMES_A_ROUND = 5;

/** A move, and then every seat's view. */
function moveAndLook(local: LocalTables, seated: Seated, step: Step): void {
  const { table } = local.move(seated, step);
  for (const { seat } of table.seats) table.seen(seat);
}

/** The time of each move of one game. */
export function playTimed(local: LocalTables, script: Script): number[] {
  const seated = local.seat(script);
  return script.steps.map((step) => {
    const time = timed(() => moveAndLook(local, seated, step));
    local.dropMessages(seated);
    return time;
  });
}

/** All take turns, so that they meet the same machine. */
export async function durableMoves(): Promise<Row[]> {
  const script = scriptOf(gameCalled('white-dragon'), 6);
  const local = new LocalTables();
  const peer = boardgameMove(scratchFile(), script.midway, 6);
  const bare = bareCommit(scratchFile());
  const times = { ours: [] as number[], peer: [] as number[], bare: [] as number[] };
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    if (round === 0) for (const samples of Object.values(times)) samples.length = 0;
    for (let game = 0; game < GAMES_A_ROUND; game++) {
      times.ours.push(...playTimed(local, script));
      for (const _ of script.steps) times.peer.push(await timedAsync(peer));
      for (const _ of script.steps) times.bare.push(timed(bare));
    }
  }
  local.close();
  const rate = (samples: number[]): number => 1000 / mean(samples);
  const ours = rate(times.ours);
  const row = (what: string, name: string, theirs: number, least: number): Row => ({
    what,
    ours: `${figure(ours)} a second`,
    beside: `${name}: ${figure(theirs)}`,
    target: `${figure(ours / theirs)}×, of at least ${figure(least)}×`,
    isMet: ours >= theirs * least,
  });
  const size = figure(JSON.stringify(script.midway).length / 1000);
  return [
    row(`Durable moves, with six seats' views (a ${size} KB state)`, 'boardgame.io', rate(times.peer), 2),
    row('The same', 'A bare commit', rate(times.bare), 1 / 3),
  ];
}

/** Two tables make the same moves turn about, one from its 25th move and one from its 4,975th. */
export function longGame(): Row[] {
  const script = scriptOf(gameCalled('stalins-story'));
  const local = new LocalTables();
  const prepared = (moves: number) => {
    const seated = local.seat(script);
    const table = need(local.service.table(seated.id), 'the table');
    const decree = need(table.game.actions.decree, 'decree');
    const player = table.seats.findIndex(({ seat }) => !decree.refuse(table.seen(seat), seat, {}));
    const move = (index: number): number => {
      const step = { player, action: index % 2 ? 'restore' : 'waive', input: { rule: 'follows' } };
      const time = timed(() => local.move(seated, step));
      local.dropMessages(seated);
      return time;
    };
    for (let index = 0; index < moves; index++) move(index);
    return move;
  };
  const late = prepared(4974);
  const early = prepared(24);
  const times = Array.from({ length: 50 }, (_, index) => ({ early: early(index), late: late(index) }));
  local.close();
  return [
    within(
      "A game's 5,000th move",
      median(times.map((time) => time.late)),
      ['Its 50th', median(times.map((time) => time.early))],
      'ms',
      1.2,
    ),
  ];
}

const GAMES_STORED = 10;

export const storage = (): Row[] =>
  GAMES.map((game) => {
    const script = scriptOf(game);
    const local = new LocalTables();
    const bytes = (): number => {
      const db = new Sqlite(local.path, { readonly: true });
      const [pages, free, size] = ['page_count', 'freelist_count', 'page_size'].map((name) =>
        Number(db.pragma(name, { simple: true })),
      );
      db.close();
      return ((pages ?? 0) - (free ?? 0)) * (size ?? 0);
    };
    const before = bytes();
    for (let played = 0; played < GAMES_STORED; played++) playTimed(local, script);
    const each = (bytes() - before) / GAMES_STORED;
    local.close();
    return {
      what: `Stored for a finished ${game.title}`,
      ours: `${figure(each / 1000)} KB`,
      beside: `${script.players} seats, ${script.steps.length} moves`,
      target: '',
    };
  });
