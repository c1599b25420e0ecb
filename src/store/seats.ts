import { and, eq } from 'drizzle-orm';
import { type SeatId, seatNumber } from '../engine/seat.ts';
import type { Db } from './connection.ts';
import { departures, seats } from './schema.ts';
import { everyColumn, param, reader, settings, writer } from './statements.ts';

export type SeatRecord = typeof seats.$inferSelect;

export type Departure = typeof departures.$inferSelect;

const MARK = ' (understudy)';

/** An understudy's name as a list of seats gives it. An older table has stored it with the mark already. */
export const marked = (name: SeatRecord['name']): SeatRecord['name'] => [name.join('').replace(MARK, '') + MARK];

export function seatQueries(db: Db) {
  const atTable = reader(
    db,
    db
      .select()
      .from(seats)
      .where(eq(seats.tableId, param('tableId'))),
  );
  const save = writer(
    db,
    db
      .insert(seats)
      .values(everyColumn(seats))
      .onConflictDoUpdate({
        target: [seats.tableId, seats.seat],
        set: settings(['occupancy', 'userId', 'name', 'readThrough']),
      }),
  );

  return {
    at: (tableId: number): SeatRecord[] =>
      atTable.all({ tableId }).sort((a, b) => seatNumber(a.seat) - seatNumber(b.seat)),

    save(seat: SeatRecord): void {
      save(seat);
    },

    remove(tableId: number, seat: SeatId): void {
      db.delete(seats)
        .where(and(eq(seats.tableId, tableId), eq(seats.seat, seat)))
        .run();
    },

    departuresFrom: (tableId: number): Departure[] =>
      db.select().from(departures).where(eq(departures.tableId, tableId)).orderBy(departures.lastEntry).all(),

    addDeparture(departure: Departure): void {
      db.insert(departures).values(departure).run();
    },
  };
}
