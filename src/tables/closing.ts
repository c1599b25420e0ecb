import { type Outcome, only, type Phrase, type SeatId } from '../engine/index.ts';
import { line, resolveLine } from '../engine/line.ts';
import { type Actor, isHost, type Result, unlessHostOrManager, unlessOpen } from './guards.ts';
import { announcements } from './text/announcements.ts';
import type { TableTransaction } from './transaction.ts';
import { returnAllWordsAhead } from './words-ahead.ts';

/** The game has ended by its rules. Its last state is kept, for a sequel and for lookups. */
export function finish(tx: TableTransaction, { summary }: Outcome, mover?: SeatId | null): void {
  tx.record.summary = tx.show(summary);
  close(tx, 'finished');
  tx.post.manner = undefined;
  tx.announce(announcements.over);
  if (tx.record.pace === 'daily') dmOthers(tx, mover, announcements.overByDm(summary));
  if (!tx.game.sequel) closeSeries(tx);
  tx.forbidUndo();
}

/** Only the awaited are pinged, so whoever comes once a day would never hear of the end. */
function dmOthers(tx: TableTransaction, mover: SeatId | null | undefined, text: Phrase): void {
  const seats = tx.seatsWith('person').flatMap(({ seat }) => (seat === mover ? [] : seat));
  tx.deliver(resolveLine(line('table', text), tx.textContext), only(seats, 'end'));
}

/** The host, or a manager, ends a game early. */
export function end(tx: TableTransaction, actor: Actor): Result {
  const why = unlessOpen(tx) ?? unlessHostOrManager(tx, actor, 'end');
  if (!why) abandon(tx, announcements.ended(isHost(tx, actor)));
  return why;
}

/** Its last state is kept, for lookups. A table whose state is broken can still be ended. */
export function abandon(tx: TableTransaction, why: Phrase): void {
  close(tx, 'abandoned');
  tx.announce(why);
  closeSeries(tx);
  tx.forbidUndo();
}

export function closeSeries(tx: TableTransaction): void {
  tx.record.seriesDone = true;
  tx.store.tables.closeSeries(tx.record.seriesId);
  tx.store.admissions.readmit(tx.record);
  tx.markStale();
}

function close(tx: TableTransaction, status: 'finished' | 'abandoned'): void {
  const pauses = tx.record.pauses?.map(({ from, to }) => ({ from, to })) ?? null;
  Object.assign(tx.record, { status, endedAt: tx.now, pauses });
  for (const { key } of [...tx.timers]) tx.clearTimer(key);
  tx.setClock(tx.gameTime);
  tx.post.ping = undefined;
  tx.store.admissions.withdrawOffer(tx.record);
  returnAllWordsAhead(tx);
}
