import type { TableService } from '../service.ts';
import { isWaitingForForms, recheckForms, timeToWrite } from './extensions.ts';

/** Someone has been shown a form for a table. It is noted only where a deadline could fall while they write. */
export function onFormOpened(service: TableService, tableId: number, userId: string): void {
  const table = service.table(tableId);
  if (table?.record.status !== 'playing' || !table.record.deadlines || !table.seatOf(userId)) return;
  const soonest = Math.min(table.wait, ...table.timers.map(({ due }) => due - table.gameTime));
  if (soonest < timeToWrite(table)) service.store.attendance.note(tableId, userId, { formOpenedAt: table.now });
}

/** Call it once what they sent has been dealt with, so that the deadline cannot come first. */
export function onFormSent(service: TableService, tableId: number, userId: string): void {
  const { attendance } = service.store;
  if (attendance.get(tableId, userId).formOpenedAt === null) return;
  attendance.note(tableId, userId, { formOpenedAt: null });
  const table = service.table(tableId);
  if (table && isWaitingForForms(table)) service.changeOrPause(tableId, recheckForms);
}
