import { type Audience, hears } from '../engine/audience.ts';
import type { ShownLine } from '../engine/line.ts';
import type { SeatId } from '../engine/seat.ts';
import type { Table } from './table.ts';

/** How many of a seat's secrets are shown again at once. The log has the rest. */
const MOST_RETOLD = 15;

/** The latest that a seat was told in private and that still stand, less its hands, which go out of date. */
export function pastSecrets(
  { store, id }: Table,
  seat: SeatId,
  isWanted: (audience: Audience) => boolean,
  afterEntry = 0,
): ShownLine[] {
  return store.history
    .entries(id, afterEntry)
    .filter(({ kind, struck }) => kind !== 'hand' && !struck)
    .filter(({ audience }) => audience.to !== 'all' && hears(audience, seat) && isWanted(audience))
    .slice(-MOST_RETOLD)
    .map(({ line }) => line);
}
