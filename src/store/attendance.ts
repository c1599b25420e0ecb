import { and, eq } from 'drizzle-orm';
import { type Db, param, prepareUpsert } from './db.ts';
import { attendance } from './schema.ts';

type AttendanceRecord = typeof attendance.$inferSelect;

const NONE = { playedAt: null, remindedAt: null, formOpenedAt: null };

export function attendanceQueries(db: Db) {
  const isTheirs = and(eq(attendance.tableId, param('tableId')), eq(attendance.userId, param('userId')));
  const find = db.select().from(attendance).where(isTheirs).prepare();
  const save = prepareUpsert(db, attendance, attendance.tableId, attendance.userId);
  const get = (tableId: number, userId: string): AttendanceRecord =>
    find.get({ tableId, userId }) ?? { tableId, userId, ...NONE };

  return {
    get,

    /** What is left out stays as it is. */
    note(tableId: number, userId: string, times: Partial<Pick<AttendanceRecord, keyof typeof NONE>>): void {
      save.run({ ...get(tableId, userId), ...times });
    },

    of: (userId: string): AttendanceRecord[] => db.select().from(attendance).where(eq(attendance.userId, userId)).all(),
  };
}
