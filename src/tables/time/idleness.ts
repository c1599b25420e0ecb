import { DAY, type Duration, HOUR } from '../../engine/index.ts';
import { abandon } from '../closing.ts';
import { stopPlay } from '../pausing.ts';
import type { TableRecord } from '../table.ts';
import { announcements } from '../text/announcements.ts';
import type { TableTransaction } from '../transaction.ts';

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

export function idle(tx: TableTransaction): void {
  const { record } = tx;
  const closing = closesAt(record);
  if (tx.now >= closing) {
    abandon(tx, announcements.closedIdle);
    record.endedAt = closing;
    return;
  }
  const days = Math.ceil((closing - tx.now) / DAY);
  const text = announcements.idle(days, tx.hasBegun);
  if (record.status === 'playing') stopPlay(tx, text);
  else tx.notify(text);
  record.isIdle = true;
  tx.post.manner = 'idle';
}
