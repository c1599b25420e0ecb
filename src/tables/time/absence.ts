import { HOUR, MINUTE, type Prompt, type SeatId } from '../../engine/index.ts';
import type { SeatRecord, Table } from '../table.ts';
import type { TableTransaction } from '../transaction.ts';
import { type Hours, NO_HOURS, reachableAt } from './hours.ts';

// Who is asleep or away at a table. What follows from it can be seen, so it goes only by what the channel knows.

export type Seated = SeatRecord & { readonly userId: string };

/** A prompt that calls more people than this waits for no one of them. */
export const CROWD = 8;

/** Noting every move would cost each one a write. */
const BETWEEN_NOTES = 5 * MINUTE;

export const RETURN_TIMER = 'return ';

export const peopleAmong = (seats: readonly SeatRecord[]): Seated[] =>
  [...new Set(seats)].filter((seat): seat is Seated => seat.userId !== null);

/** Whether its people play together, and would all be kept waiting by one of them. */
export const isOneSitting = (table: Table): boolean => table.wait <= HOUR;

export function hoursAt(table: Table, userId: string): Hours {
  const { people, attendance } = table.store;
  const hours = people.get(userId) ?? NO_HOURS;
  if (!isOneSitting(table) || !(hours.sleep || hours.away)) return hours;
  return { ...hours, playedAt: attendance.get(table.id, userId).playedAt ?? undefined };
}

/** When someone who is asleep or away will be back, on the wall clock. */
export function backAt(table: Table, userId: string): number | undefined {
  const time = reachableAt(hoursAt(table, userId), table.now);
  return time > table.now ? time : undefined;
}

export const isAbsent = (table: Table, userId: string | null): boolean =>
  userId !== null && backAt(table, userId) !== undefined;

/** Whom a prompt's deadline waits for: all whom it may be waiting on, for all that the channel knows. */
export function waitedFor(table: Table, prompt: Prompt): Seated[] {
  const people = peopleAmong(prompt.named?.length === 0 ? table.seats : table.namedIn(prompt));
  return people.length > CROWD ? [] : people;
}

/** The channel has seen a seat's player do something. A private move must not count, since being awake shows. */
export function notePlayed(tx: TableTransaction, seat: SeatId): void {
  const { userId } = tx.seat(seat);
  if (!userId || !isOneSitting(tx)) return;
  const { playedAt } = tx.store.attendance.get(tx.id, userId);
  const isNoted = playedAt !== null && Math.abs(tx.now - playedAt) < BETWEEN_NOTES && !isAbsent(tx, userId);
  if (!isNoted) tx.store.attendance.note(tx.id, userId, { playedAt: tx.now });
  clearReturn(tx, seat);
}

export function clearReturn(tx: TableTransaction, seat: SeatId): void {
  if (tx.dueAt(RETURN_TIMER + seat) === undefined) return;
  tx.clearTimer(RETURN_TIMER + seat);
  tx.markStale();
}

/** Has someone who is asleep or away pinged when they are back, and says whether they are. */
export function awaitReturn(tx: TableTransaction, { seat, userId }: Seated): boolean {
  const back = backAt(tx, userId);
  if (back === undefined) return false;
  const due = tx.gameTime + back - tx.now;
  if (tx.dueAt(RETURN_TIMER + seat) === due) return true;
  tx.setTimer(RETURN_TIMER + seat, due);
  tx.markStale();
  return true;
}
