import { and, eq, inArray, isNotNull, lte, notExists, or } from 'drizzle-orm';
import { type Db, param } from './db.ts';
import { departures, people, seats, tables } from './schema.ts';

export type PersonRecord = typeof people.$inferSelect;

const HOLDERS = [seats, departures];

export function peopleQueries(db: Db) {
  const get = db
    .select()
    .from(people)
    .where(eq(people.userId, param('userId')))
    .prepare();
  const withHoursAt = db
    .select({ userId: people.userId })
    .from(seats)
    .innerJoin(people, eq(people.userId, seats.userId))
    .where(and(eq(seats.tableId, param('tableId')), or(isNotNull(people.sleep), isNotNull(people.away))))
    .prepare();

  return {
    get: (userId: string): PersonRecord | undefined => get.get({ userId }),

    /** Whether anyone at a table has said when they sleep, or are away. */
    hasHoursAt: (tableId: number): boolean => withHoursAt.get({ tableId }) !== undefined,

    /** What is left out stays as it is, or takes its default. */
    save(person: typeof people.$inferInsert): void {
      db.insert(people).values(person).onConflictDoUpdate({ target: people.userId, set: person }).run();
    },

    /** Call it before a series is deleted, so that its players' choices outlast it for a while. */
    touchPlayersOf(seriesId: number, touchedAt: number): void {
      for (const held of HOLDERS) {
        const players = db
          .select({ userId: held.userId })
          .from(held)
          .innerJoin(tables, eq(tables.id, held.tableId))
          .where(eq(tables.seriesId, seriesId));
        db.update(people).set({ touchedAt }).where(inArray(people.userId, players)).run();
      }
    },

    /** Deletes those who are in no game that is kept, and untouched since then. It says how many. */
    dropUntouchedSince(time: number): number {
      const inNoGame = HOLDERS.map((held) => notExists(db.select().from(held).where(eq(held.userId, people.userId))));
      const isExpired = and(lte(people.touchedAt, time), ...inNoGame);
      return db.delete(people).where(isExpired).run().changes;
    },
  };
}
