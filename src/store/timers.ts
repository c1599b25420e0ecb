import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import type { Db } from './db.ts';
import { tables, timers } from './schema.ts';
import { everyColumn, param, reader, settings, writer } from './statements.ts';

export type TimerRecord = typeof timers.$inferSelect;

export function timerQueries(db: Db) {
  const ofTable = eq(timers.tableId, param('tableId'));
  const atTable = reader(db, db.select().from(timers).where(ofTable));
  const earliest = reader(db, db.select().from(timers).where(isNotNull(timers.wakeAt)).orderBy(timers.wakeAt).limit(1));
  const remove = writer(db, db.delete(timers).where(and(ofTable, eq(timers.key, param('key')))));
  const save = writer(
    db,
    db
      .insert(timers)
      .values(everyColumn(timers))
      .onConflictDoUpdate({ target: [timers.tableId, timers.key], set: settings(['due', 'wakeAt', 'detail']) }),
  );

  return {
    at: (tableId: number): TimerRecord[] => atTable.all({ tableId }),

    /** Of all tables that are not paused. */
    earliest: (): TimerRecord | undefined => earliest.get(),

    /** When, on the wall clock, a running table was last prompted. */
    lastPrompt: (): number | undefined =>
      db
        .select({ at: sql<number | null>`max(${tables.promptedAt} + ${tables.clockOffset})` })
        .from(tables)
        .where(isNull(tables.stoppedAt))
        .get()?.at ?? undefined,

    /** Follows a wall clock that has been moved, so that no game's time changes. Call it in a transaction. */
    shift(by: number): void {
      db.update(tables)
        .set({ clockOffset: sql`${tables.clockOffset} + ${by}` })
        .where(isNull(tables.stoppedAt))
        .run();
      db.update(timers)
        .set({ wakeAt: sql`${timers.wakeAt} + ${by}` })
        .run();
    },

    /** None of a table's timers wakes the scheduler until its clock is set again. */
    suspend(tableId: number): void {
      db.update(timers).set({ wakeAt: null }).where(eq(timers.tableId, tableId)).run();
    },

    save(timer: TimerRecord): void {
      save(timer);
    },

    remove(tableId: number, key: string): void {
      remove({ tableId, key });
    },
  };
}
