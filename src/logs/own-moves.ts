import type { SeatMove, Tenure } from '../store/archive.ts';
import type { Store } from '../store/store.ts';

/** The moves that a person made during one tenure. A tenure is measured in entries, so each move is placed by one. */
export function movesDuring(store: Store, { tableId, seat, after, lastEntry }: Tenure): SeatMove[] {
  const entries = store.archive.timeline(tableId);
  const firstOf = new Map(entries.toReversed().map(({ move, seq }) => [move, seq]));
  return store.archive.movesBy(tableId, seat).filter(({ seq, at }) => {
    // No entry is tied to a move that told nothing, or to one that survives an undo.
    const place = firstOf.get(seq) ?? entries.findLast((entry) => entry.at <= at)?.seq ?? 0;
    return place > after && place <= (lastEntry ?? place);
  });
}
