import { DAY, type Duration, HOUR, line, only } from '../../engine/index.ts';
import { resolveLine } from '../../engine/line.ts';
import { abandon } from '../closing.ts';
import { stopPlay } from '../pausing.ts';
import { type Table, type TableRecord, timersOf } from '../table.ts';
import { announcements } from '../text/announcements.ts';
import type { TableTransaction } from '../transaction.ts';
import { hoursAt, isAbsent, peopleAmong } from './absence.ts';

// A table that nobody touches is paused, so that it records no chat, and its players are told once. Later it closes.

export const MIN_IDLE_TIME: Duration = 2 * DAY;

const idleAfter = ({ status, pace }: TableRecord): Duration =>
  status === 'playing' && pace !== 'daily' ? MIN_IDLE_TIME : 7 * DAY;

/** A story under way, a sequel's lobby included, outlasts a month's holiday. */
const closesAt = ({ status, previousId, touchedAt }: TableRecord): number =>
  touchedAt + (status === 'lobby' && previousId === null ? 14 : 56) * DAY;

export const isDueForIdling = (record: TableRecord, now: number): boolean =>
  record.endedAt === null && now >= (record.isIdle ? closesAt(record) : record.touchedAt + idleAfter(record));

/** Chat does not count: a channel may have gone on to other things. */
export function touch({ record, now }: TableTransaction): void {
  if (record.isIdle || Math.abs(now - record.touchedAt) >= HOUR)
    Object.assign(record, { touchedAt: now, isIdle: false });
}

/** Until when a table's silence is expected: someone has said that they are away, or the host has allowed so long. */
function excusedUntil(table: Table): number {
  const { wait, stoppedAt, openPrompts, clockOffset } = table.record;
  const returns = peopleAmong(table.seats).flatMap(({ userId }) => hoursAt(table, userId).away?.until ?? []);
  const prompts = wait === null || stoppedAt !== null ? [] : Object.entries(openPrompts);
  const deadlines = prompts.map(
    ([scene, open]) => table.dueAt(timersOf(scene).deadlineTimer) ?? open.openedAt + table.wait,
  );
  return Math.max(...returns, ...deadlines.map((due) => due + clockOffset));
}

export function idle(tx: TableTransaction): void {
  const { record } = tx;
  record.touchedAt = Math.max(record.touchedAt, Math.min(tx.now, excusedUntil(tx)));
  if (!isDueForIdling(record, tx.now)) return;
  if (record.isIdle) {
    abandon(tx, announcements.closedIdle);
    return;
  }
  // However late the warning comes, the whole time to come back follows it.
  record.touchedAt = tx.now - idleAfter(record);
  const days = Math.ceil((closesAt(record) - tx.now) / DAY);
  const text = announcements.idle(days, tx.hasBegun);
  if (record.status === 'playing') stopPlay(tx, text);
  else tx.notify(text);
  // No timer runs here to ping a sleeper later, so they wake to a silent DM.
  const asleep = peopleAmong(tx.seats).flatMap(({ seat, userId }) => (isAbsent(tx, userId) ? seat : []));
  tx.deliver(resolveLine(line('story', text), tx.textContext), only(asleep, 'never'));
  record.isIdle = true;
  tx.post.manner = 'idle';
}
