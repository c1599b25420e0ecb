import type { Holder } from '../engine/action.ts';
import { type Audience, passesWithSeat } from '../engine/audience.ts';
import { atSeat, type SeatId, seatNumber } from '../engine/seat.ts';
import type { Tenure } from './archive.ts';
import type { SeatName } from './column-types.ts';
import type { Store } from './store.ts';

// What is private belongs to a person and not to a seat, so the past is read by who sat where at the time.

/** Whether a private entry was told to this person, or came to them with a seat. */
export const wasToldTo = (
  tenures: readonly Tenure[],
  { seq, audience }: { seq: number; audience: Audience },
): boolean =>
  tenures.some(
    ({ seat, after, lastEntry }) =>
      audience.to !== 'all' &&
      audience.to.includes(seat) &&
      seq <= (lastEntry ?? seq) &&
      (seq > after || passesWithSeat(audience)),
  );

/** Tells who held a seat at an entry, under the last name that they had at the table. By default, who holds it now. */
export function holdersAt(
  store: Store,
  tableId: number,
): (seat: SeatId, entry?: number) => Holder & { name: SeatName } {
  const present = store.seats.at(tableId).map((seat) => ({ ...seat, lastEntry: Number.POSITIVE_INFINITY }));
  const isHeld = ({ occupancy }: (typeof present)[number]) => occupancy === 'person' || occupancy === 'understudy';
  const tenures = [...store.seats.departuresFrom(tableId), ...present.filter(isHeld)];
  return (seat, entry = Number.POSITIVE_INFINITY) => {
    const own = tenures.filter((tenure) => tenure.seat === seat);
    const tenure = own.find(({ lastEntry }) => entry <= lastEntry) ?? own.at(-1);
    if (!tenure) return { id: -seatNumber(seat), name: atSeat(present, seat)?.name ?? [seat] };
    const id = tenures.findLastIndex((other) => other === tenure || (other.userId ?? false) === tenure.userId);
    return { id, name: (tenures[id] ?? tenure).name };
  };
}
