import { DAY, MINUTE, type Phrase, type SeatId } from '../engine/index.ts';
import type { Pause } from '../store/column-types.ts';
import { type Actor, isHost, type Result, unlessInvolved, unlessUnderWay } from './guards.ts';
import { awaitSubstitutes, pingNamed, startWaiting } from './prompts.ts';
import { retell } from './recap.ts';
import type { Table } from './table.ts';
import { announcements } from './text/announcements.ts';
import { refused } from './text/refusals.ts';
import type { TableTransaction } from './transaction.ts';

/** Stops the game clock, and every timer with it. */
export function stopPlay(tx: TableTransaction, why: Phrase): void {
  tx.record.status = 'paused';
  tx.record.pauses = [...(tx.record.pauses ?? []), { from: tx.now }];
  tx.setClock(tx.gameTime);
  tx.post.ping = undefined;
  tx.announce(why);
}

export const currentPause = ({ record }: Table): Pause | undefined =>
  record.status === 'paused' ? record.pauses?.at(-1) : undefined;

const hasCompany = (table: Table): boolean => table.admitted.length > 1;

/**
 * What keeps any one player from lifting the pause. The bot's own pauses have none. Being left alone does not end it
 * early, or a host could lift a pause by removing the others.
 */
export function holdOn(table: Table): Pause['hold'] {
  const hold = currentPause(table)?.hold;
  return hold && (table.now < hold.hostMayLiftAt || hasCompany(table)) ? hold : undefined;
}

function setHold({ record }: TableTransaction, hold: Pause['hold']): void {
  record.pauses = record.pauses?.map((each) => (each.to === undefined ? { ...each, hold } : each)) ?? null;
}

/** Otherwise one person could be ready in one seat, and the second player in another. */
export function withdrawReadiness(tx: TableTransaction, seat: SeatId): void {
  const hold = currentPause(tx)?.hold;
  if (hold?.ready === seat) setHold(tx, { hostMayLiftAt: hold.hostMayLiftAt });
}

/** It is also the safety tool, so who paused is never said or stored. It turns the bot's own pause into a person's. */
export function pause(tx: TableTransaction, actor: Actor): Result {
  const why = unlessUnderWay(tx) ?? unlessInvolved(tx, actor) ?? (currentPause(tx)?.hold && refused('already-paused'));
  if (why) return why;
  if (currentPause(tx)) tx.announce(announcements.paused);
  else stopPlay(tx, announcements.paused);
  const wait = tx.record.pace === 'daily' ? DAY : 15 * MINUTE;
  setHold(tx, { hostMayLiftAt: tx.now + (hasCompany(tx) ? wait : 0) });
  return undefined;
}

/** Lifts the pause, or notes that one player is ready. `isPauser` is the caller's to establish. */
export function resume(tx: TableTransaction, actor: Actor, isPauser: boolean): Result {
  const why = unlessUnderWay(tx) ?? unlessInvolved(tx, actor);
  if (why || tx.record.status !== 'paused') return why ?? refused('not-paused');
  if (tx.seatsWith('person').length === 0) return refused('nobody-here');
  const hold = holdOn(tx);
  const seat = tx.seatOf(actor.id)?.seat;
  const isInCharge = isHost(tx, actor) || actor.isManager;
  const isSecond = seat && hold?.ready && hold.ready !== seat;
  if (!hold || isPauser || isSecond || (isInCharge && tx.now >= hold.hostMayLiftAt)) lift(tx);
  else if (seat) {
    setHold(tx, { ...hold, ready: seat });
    tx.markStale();
  }
  return undefined;
}

function lift(tx: TableTransaction): void {
  const { record } = tx;
  const pauses = record.pauses?.map(({ from, to = tx.now }) => ({ from, to })) ?? null;
  Object.assign(record, { status: 'playing', missed: 0, pauses });
  tx.setClock(tx.gameTime);
  startWaiting(tx);
  awaitSubstitutes(tx);
  pingNamed(tx);
  tx.post.manner = 'recap';
  retell(tx);
  tx.announce(announcements.resumed);
}

/** After a longer stop, the players cannot know when to look in, so the turn starts again. */
const SHORT_STOP = MINUTE;

/** Stops a table's clock while the bot cannot post there, or starts it again. */
export function setCutOff(tx: TableTransaction, isCutOff: boolean): void {
  const { record, gameTime } = tx;
  const stoppedFor = tx.now - record.clockOffset - gameTime;
  record.isCutOff = isCutOff;
  if (record.status !== 'playing') return;
  tx.setClock(gameTime);
  if (isCutOff) return;
  tx.markStale();
  if (stoppedFor <= SHORT_STOP) return;
  startWaiting(tx);
  awaitSubstitutes(tx);
}
