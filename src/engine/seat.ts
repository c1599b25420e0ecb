import { without } from './helpers/lists.ts';
import { need } from './need.ts';

/** A place at the table. Rules know seats, never the people in them. */
export type SeatId = `s${number}`;

/** Whom something is shown to: a seat, or the channel and anyone watching it. */
export type Viewer = SeatId | 'public';

export const seatId = (number: number): SeatId => `s${number}`;

export const seatNumber = (seat: SeatId): number => Number(seat.slice(1));

/** Anything that belongs to a seat: a character, an offer, a sentence. */
interface Seated {
  readonly seat: SeatId;
}

export const seatsOf = (items: readonly Seated[]): SeatId[] => items.map(({ seat }) => seat);

export const atSeat = <T extends Seated>(items: readonly T[], seat: Viewer | null | undefined): T | undefined =>
  items.find((item) => item.seat === seat);

export const withoutSeat = <T extends Seated>(items: readonly T[], seat: SeatId): T[] =>
  items.filter((item) => item.seat !== seat);

/** Who is next round the table, passing over `skipped`. After a seat that has left, it starts from the first. */
export function nextSeat(seats: readonly SeatId[], after: SeatId, ...skipped: SeatId[]): SeatId {
  const start = seats.indexOf(after) + 1;
  const [next] = without([...seats.slice(start), ...seats.slice(0, start)], ...skipped);
  return need(next, `a seat after ${after}`);
}
