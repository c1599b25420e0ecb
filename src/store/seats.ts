import { and, eq, getTableColumns, isNull, sql } from 'drizzle-orm';
import { type SeatId, seatNumber } from '../engine/seat.ts';
import { type Db, param, prepareUpsert } from './db.ts';
import { departures, seats, tables } from './schema.ts';

export type SeatRecord = typeof seats.$inferSelect;

export type Departure = typeof departures.$inferSelect;

const MARK = ' (understudy)';

/** An understudy's name as a list of seats gives it. An older table has stored it with the mark already. */
export const withUnderstudyMark = (name: SeatRecord['name']): SeatRecord['name'] => [
  name.join('').replace(MARK, '') + MARK,
];

export function seatQueries(db: Db) {
  const ofTable = eq(seats.tableId, param('tableId'));
  const isOpenHere = and(
    eq(tables.id, seats.tableId),
    eq(tables.channelId, param('channelId')),
    isNull(tables.endedAt),
  );
  const isTheirs = eq(seats.userId, param('userId'));
  const atTable = db.select().from(seats).where(ofTable).prepare();
  const inChannel = db
    .select(getTableColumns(seats))
    .from(seats)
    .innerJoin(tables, isOpenHere)
    .where(isTheirs)
    .prepare();
  const save = prepareUpsert(db, seats, seats.tableId, seats.seat);

  return {
    at: (tableId: number): SeatRecord[] =>
      atTable.all({ tableId }).sort((a, b) => seatNumber(a.seat) - seatNumber(b.seat)),

    /** A person's seat at a channel's open table. */
    inChannel: (channelId: string, userId: string): SeatRecord | undefined => inChannel.get({ channelId, userId }),

    save: (seat: SeatRecord): void => void save.run(seat),

    remove(tableId: number, seat: SeatId): void {
      const isIt = and(eq(seats.tableId, tableId), eq(seats.seat, seat));
      db.delete(seats).where(isIt).run();
    },

    departuresFrom: (tableId: number): Departure[] =>
      db
        .select()
        .from(departures)
        .where(eq(departures.tableId, tableId))
        .orderBy(departures.lastEntry, sql`rowid`)
        .all(),

    addDeparture: (departure: Departure): void => void db.insert(departures).values(departure).run(),
  };
}
