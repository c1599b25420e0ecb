import { type Draw, sha256 } from '../engine/random.ts';
import { slices } from '../engine/slices.ts';
import type { Shown } from '../engine/text.ts';
import type { ReadUserText } from '../engine/user-text.ts';
import type { Section } from '../engine/view.ts';
import type { PastMove } from '../store/archive.ts';
import type { Store } from '../store/store.ts';
import type { LogAccess } from './access.ts';
import { type LogEntry, readEntries } from './entries.ts';
import { type GameInfo, type Heading, headingOf } from './heading.ts';

/** A section is the same object for as long as it does not change. */
export type Board = readonly Section<Shown>[];

export interface EntryWithBoard extends LogEntry {
  /** The public board once this entry's move was over. */
  readonly board: Board;
}

export interface SeedRecord {
  readonly sha256: string;
  /** These two are kept back until the game has ended. */
  readonly seed?: string;
  /** How many of the draws came from earlier seeds. */
  readonly drawsBefore?: number;
}

export interface Dice {
  /** The one that the game began with, and then one for each time that it was restored from a backup. */
  readonly seeds: readonly SeedRecord[];
  readonly draws?: readonly Draw[];
}

/** All of a game that one reader may see. An export is written from this alone. */
export interface GameLog {
  readonly heading: Heading;
  readonly gameInfo: GameInfo | undefined;
  readonly entries: readonly EntryWithBoard[];
  readonly dice: Dice;
  readonly readUserText: ReadUserText;
}

function boardAfter(board: Board, { board: change }: PastMove): Board {
  if (!change) return board;
  const known = [...change.changed, ...board];
  return change.titles.flatMap((title) => known.find((section) => section.title === title) ?? []);
}

export async function readGameLog(store: Store, access: LogAccess, gameInfo: GameInfo | undefined): Promise<GameLog> {
  const { table } = access;
  const heading = headingOf(store, table, gameInfo);
  const visible = await readEntries(store, access, gameInfo);
  const entries: EntryWithBoard[] = [];
  const draws: Draw[] = [];
  const earlier = table.earlierSeeds ?? [];
  const drawnBy = new Map<number, number>();
  let board: Board = [];
  const addThrough = (throughMove: number): void => {
    for (let next = visible[entries.length]; next && (next.move ?? 0) <= throughMove; next = visible[entries.length]) {
      entries.push({ ...next, board });
    }
  };

  addThrough(0);
  for await (const [after, through] of slices(table.lastMove)) {
    for (const move of store.archive.moves(table.id, after, through)) {
      board = boardAfter(board, move);
      draws.push(...(move.draws ?? []));
      drawnBy.set(move.seq, draws.length);
      addThrough(move.seq);
    }
  }
  const hasEnded = table.endedAt !== null;
  const seeds = [...earlier, table].map(({ seed }, index) => ({
    sha256: sha256(seed),
    ...(hasEnded && { seed, drawsBefore: drawnBy.get(earlier[index - 1]?.lastMove ?? 0) ?? 0 }),
  }));
  return { heading, gameInfo, entries, dice: { seeds, ...(hasEnded && { draws }) }, readUserText: store.userText.read };
}
