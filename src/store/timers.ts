import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { type Db, param, prepareUpsert } from './db.ts';
import { tables, timers } from './schema.ts';

export type TimerRecord = typeof timers.$inferSelect;

export function timerQueries(db: Db) {
  const ofTable = eq(timers.tableId, param('tableId'));
  const hasKey = and(ofTable, eq(timers.key, param('key')));
  const atTable = db.select().from(timers).where(ofTable).prepare();
  const earliest = db.select().from(timers).where(isNotNull(timers.wakeAt)).orderBy(timers.wakeAt).prepare();
  const save = prepareUpsert(db, timers, timers.tableId, timers.key);
  const remove = db.delete(timers).where(hasKey).prepare();

  return {
    at: (tableId: number): TimerRecord[] => atTable.all({ tableId }),

    /** Of all tables that are not paused. */
    earliest: (): TimerRecord | undefined => earliest.get(),

    /** When, on the wall clock, a running table was last prompted. */
    lastPrompt(): number | undefined {
      const at = sql<number | null>`max(${tables.promptedAt} + ${tables.clockOffset})`;
      return db.select({ at }).from(tables).where(isNull(tables.stoppedAt)).get()?.at ?? undefined;
    },

    /** Follows a wall clock that has been moved, so that no game's time changes. Call it in a transaction. */
    shift(by: number): void {
      const clockOffset = sql`${tables.clockOffset} + ${by}`;
      const wakeAt = sql`${timers.wakeAt} + ${by}`;
      db.update(tables).set({ clockOffset }).where(isNull(tables.stoppedAt)).run();
      db.update(timers).set({ wakeAt }).run();
    },

    /** None of a table's timers wakes the scheduler until its clock is set again. */
    suspend: (tableId: number): void => void db.update(timers).set({ wakeAt: null }).where(ofTable).run({ tableId }),

    save: (timer: TimerRecord): void => void save.run(timer),

    remove: (tableId: number, key: string): void => void remove.run({ tableId, key }),
  };
}
