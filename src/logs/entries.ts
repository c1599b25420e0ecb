import type { ShownLine } from '../engine/line.ts';
import type { SeatId } from '../engine/seat.ts';
import { slices } from '../engine/slices.ts';
import type { Shown } from '../engine/text.ts';
import { isUserText } from '../engine/user-text.ts';
import { holdersAt } from '../store/holders.ts';
import type { Store } from '../store/store.ts';
import type { LogAccess } from './access.ts';
import { type Author, authorsAt } from './authors.ts';
import { type GameInfo, playerName } from './heading.ts';
import { EMPTY_SEAT } from './text/labels.ts';

/** An entry, as one reader has it. */
export interface LogEntry {
  /** Counts this reader's entries alone, so that no gap betrays a secret one. */
  readonly seq: number;
  readonly at: number;
  readonly audience: 'public' | readonly SeatId[];
  /** Who sat in each of those seats at the time. */
  readonly toldTo: readonly string[];
  /** Who spoke, for speech outside a move. */
  readonly seat: SeatId | null;
  readonly line: ShownLine;
  readonly author?: Author;
  readonly struck: boolean;
  /** It went into the log, and was not sent. */
  readonly isQuiet: boolean;
  /** Never shown, since it counts private moves too. */
  readonly move: number | null;
  /** Nor is this, which counts every entry. */
  readonly storedSeq: number;
}

/** The dice that a text shows. */
export const facesIn = (shown: Shown): number[] =>
  shown.flatMap((span) => {
    if (typeof span === 'string' || isUserText(span)) return [];
    if ('bold' in span) return facesIn(span.bold);
    if ('italic' in span) return facesIn(span.italic);
    return 'dice' in span ? span.dice : [];
  });

/** Names whoever heard what a seat was told. What is told to an empty one waits for the next to sit there. */
function listenersAt(store: Store, tableId: number): (seat: SeatId, entry: number) => string {
  const holderAt = holdersAt(store, tableId);
  const vacant = new Set(
    store.seats.at(tableId).flatMap(({ seat, occupancy }) => (occupancy === 'vacant' ? seat : [])),
  );
  const leftAt = new Map(store.seats.departuresFrom(tableId).map(({ seat, lastEntry }) => [seat, lastEntry]));
  return (seat, entry) =>
    vacant.has(seat) && entry > (leftAt.get(seat) ?? entry)
      ? EMPTY_SEAT
      : playerName(holderAt(seat, entry).name, store.userText.read);
}

export async function readEntries(
  store: Store,
  { table, canRead, isPublic }: LogAccess,
  gameInfo?: Pick<GameInfo, 'shieldsPlayers'>,
): Promise<LogEntry[]> {
  const isStruck = store.archive.struckAt(table.id);
  const nameAt = listenersAt(store, table.id);
  const authorOf = authorsAt(store, table.id, gameInfo);
  const entries: LogEntry[] = [];
  for await (const [after, through] of slices(table.lastEntry)) {
    for (const entry of store.archive.entries(table.id, after, through).filter(canRead)) {
      if (isPublic && isStruck(entry)) continue;
      const { at, audience, seat, line, move } = entry;
      const to = audience.to === 'all' ? 'public' : audience.to;
      entries.push({
        seq: entries.length + 1,
        at,
        audience: to,
        toldTo: to === 'public' ? [] : to.map((each) => nameAt(each, entry.seq)),
        seat,
        line,
        author: authorOf(entry),
        move,
        storedSeq: entry.seq,
        struck: isStruck(entry),
        isQuiet: audience.quiet === true,
      });
    }
  }
  return entries;
}
