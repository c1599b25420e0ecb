import { and, eq, isNotNull } from 'drizzle-orm';
import type { Db } from './connection.ts';
import { timers } from './schema.ts';
import { everyColumn, param, settings } from './statements.ts';

export type TimerRecord = typeof timers.$inferSelect;

export function timerQueries(db: Db) {
  const ofTable = eq(timers.tableId, param('tableId'));
  const atTable = db.select().from(timers).where(ofTable).prepare();
  const earliest = db.select().from(timers).where(isNotNull(timers.wakeAt)).orderBy(timers.wakeAt).limit(1).prepare();
  const remove = db
    .delete(timers)
    .where(and(ofTable, eq(timers.key, param('key'))))
    .prepare();
  const save = db
    .insert(timers)
    .values(everyColumn(timers))
    .onConflictDoUpdate({ target: [timers.tableId, timers.key], set: settings(['due', 'wakeAt', 'detail']) })
    .prepare();

  return {
    at: (tableId: number): TimerRecord[] => atTable.all({ tableId }),

    /** Of all tables that are not paused. */
    earliest: (): TimerRecord | undefined => earliest.get(),

    save(timer: TimerRecord): void {
      save.run(timer);
    },

    remove(tableId: number, key: string): void {
      remove.run({ tableId, key });
    },
  };
}
