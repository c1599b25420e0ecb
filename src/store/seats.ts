import { and, eq, getTableColumns, isNull, sql } from 'drizzle-orm';
import { type SeatId, seatNumber } from '../engine/seat.ts';
import type { Db } from './db.ts';
import { departures, seats, tables } from './schema.ts';
import { everyColumn, param, reader, settings, writer } from './statements.ts';

export type SeatRecord = typeof seats.$inferSelect;

export type Departure = typeof departures.$inferSelect;

const MARK = ' (understudy)';

/** An understudy's name as a list of seats gives it. An older table has stored it with the mark already. */
export const withUnderstudyMark = (name: SeatRecord['name']): SeatRecord['name'] => [
  name.join('').replace(MARK, '') + MARK,
];

export function seatQueries(db: Db) {
  const atTable = reader(
    db,
    db
      .select()
      .from(seats)
      .where(eq(seats.tableId, param('tableId'))),
  );
  const inChannel = reader(
    db,
    db
      .select(getTableColumns(seats))
      .from(seats)
      .innerJoin(tables, eq(tables.id, seats.tableId))
      .where(and(eq(tables.channelId, param('channelId')), isNull(tables.endedAt), eq(seats.userId, param('userId')))),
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

    /** A person's seat at a channel's open table. */
    inChannel: (channelId: string, userId: string): SeatRecord | undefined => inChannel.get({ channelId, userId }),

    save(seat: SeatRecord): void {
      save(seat);
    },

    remove(tableId: number, seat: SeatId): void {
      db.delete(seats)
        .where(and(eq(seats.tableId, tableId), eq(seats.seat, seat)))
        .run();
    },

    departuresFrom: (tableId: number): Departure[] =>
      db
        .select()
        .from(departures)
        .where(eq(departures.tableId, tableId))
        .orderBy(departures.lastEntry, sql`rowid`)
        .all(),

    addDeparture(departure: Departure): void {
      db.insert(departures).values(departure).run();
    },
  };
}
