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

interface Logged<Event> {
  readonly event?: Event | null;
  readonly audience: Audience;
}

/** The public entries that hold the words of the chosen public ones. */
export function publicRepeatsOf<Event, Entry extends Logged<Event>>(
  log: readonly Entry[],
  isChosen: (event: Event, entry: Entry) => boolean,
): Entry[] {
  const open = log.filter(({ audience }) => audience.to === 'all');
  const chosen = open.filter((entry) => entry.event && isChosen(entry.event, entry));
  const words = new Set(chosen.flatMap(({ event }) => userTextsIn(event).map(unseal)));
  return open.filter(({ event }) => userTextsIn(event).some((each) => words.has(unseal(each))));
}

/** The public entries that hold withdrawn words. `isOwn` tells whether the person held their seat at an entry. */
export const withdrawnFrom = <Event, Entry extends Logged<Event>>(
  log: readonly Entry[],
  { isWithdrawn }: Withdrawal<Event>,
  isOwn: (entry: Entry) => boolean,
): Entry[] => publicRepeatsOf(log, (event: Event, entry) => isWithdrawn(event) && isOwn(entry));
