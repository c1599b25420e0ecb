import type { ShownLine } from '../engine/line.ts';
import type { SeatId } from '../engine/seat.ts';
import type { Store } from '../store/store.ts';
import { struckAt } from '../store/strikes.ts';
import type { Pass } from './access.ts';
import { stretches } from './slices.ts';

/** An entry, as one reader has it. */
export interface Passage {
  /** Counts this reader's entries alone, so that no gap betrays a secret one. */
  readonly seq: number;
  readonly at: number;
  readonly audience: 'public' | readonly SeatId[];
  /** Who spoke, for speech outside a move. */
  readonly seat: SeatId | null;
  readonly line: ShownLine;
  readonly struck: boolean;
  /** It went into the log, and was not sent. */
  readonly isQuiet: boolean;
  /** Never shown, since it counts private moves too. */
  readonly move: number | null;
}

export async function readPassages(store: Store, { table, admits }: Pass): Promise<Passage[]> {
  const isStruck = struckAt(store, table.id);
  const passages: Passage[] = [];
  for await (const [after, through] of stretches(table.lastEntry)) {
    for (const entry of store.archive.entries(table.id, after, through).filter(admits)) {
      const { at, audience, seat, line, move } = entry;
      const to = audience.to === 'all' ? 'public' : audience.to;
      passages.push({
        seq: passages.length + 1,
        at,
        audience: to,
        seat,
        line,
        move,
        struck: isStruck(entry),
        isQuiet: audience.quiet === true,
      });
    }
  }
  return passages;
}
