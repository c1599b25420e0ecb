import { command, count, t } from '../../engine/text.ts';
import { DAY, type Duration, HOUR } from '../../engine/time.ts';
import { abandon, stopPlay } from '../closing.ts';
import type { TableRecord } from '../table.ts';
import type { TableTransaction } from '../transaction.ts';

// A table that nobody touches is paused, so that it records no chat, and its players are told once. Later it closes.

export const SOONEST_IDLE: Duration = 2 * DAY;

const idleAfter = ({ status, pace }: TableRecord): Duration =>
  status === 'playing' && pace !== 'daily' ? SOONEST_IDLE : 7 * DAY;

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
    abandon(tx, 'Nobody came back, so the table is closed.');
    record.endedAt = closing;
    return;
  }
  const days = Math.ceil((closing - tx.now) / DAY);
  const wayOn = tx.hasBegun ? t`uses ${command('game resume')}` : 'joins or starts it';
  const text = t`Nobody has played here for a while. The table closes in ${count(days, 'day')}, unless someone ${wayOn}.`;
  if (record.status === 'playing') stopPlay(tx, text);
  else tx.notify(text);
  record.isIdle = true;
  tx.post.manner = 'idle';
}
