import type { Audience } from './audience.ts';
import type { SeatId } from './seat.ts';
import { unseal, userTextsIn } from './user-text.ts';

/** Someone takes their own lines out of the public log. */
export interface Withdrawal<Event = unknown> {
  readonly by: SeatId;
  isWithdrawn(event: Event): boolean;
  /** Who may still read them. */
  readonly to: Audience;
}

/** The public entries that hold withdrawn words. `isOwn` tells whether the person held their seat at an entry. */
export function withdrawnFrom<Event, Entry extends { readonly event?: Event | null; readonly audience: Audience }>(
  log: readonly Entry[],
  { isWithdrawn }: Withdrawal<Event>,
  isOwn: (entry: Entry) => boolean,
): Entry[] {
  const open = log.filter(({ audience }) => audience.to === 'all');
  const chosen = open.filter((entry) => entry.event && isWithdrawn(entry.event) && isOwn(entry));
  const words = new Set(chosen.flatMap(({ event }) => userTextsIn(event).map(unseal)));
  return open.filter(({ event }) => userTextsIn(event).some((each) => words.has(unseal(each))));
}
