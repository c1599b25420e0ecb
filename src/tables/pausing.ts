import { MINUTE, type Phrase } from '../engine/index.ts';
import { type Actor, type Result, unlessInvolved, unlessPlaying, unlessUnderWay } from './guards.ts';
import { awaitSubstitutes, pingNamed, startWaiting } from './prompts.ts';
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

/** It is also the safety tool, so who paused is never said or stored. */
export function pause(tx: TableTransaction, actor: Actor): Result {
  const why = unlessPlaying(tx) ?? unlessInvolved(tx, actor);
  if (!why) stopPlay(tx, announcements.paused);
  return why;
}

export function resume(tx: TableTransaction, actor: Actor): Result {
  const { record } = tx;
  const why = unlessUnderWay(tx) ?? unlessInvolved(tx, actor);
  if (why || record.status !== 'paused') return why ?? refused('not-paused');
  if (tx.seatsWith('person').length === 0) return refused('nobody-here');
  const pauses = record.pauses?.map(({ from, to = tx.now }) => ({ from, to })) ?? null;
  Object.assign(record, { status: 'playing', missed: 0, pauses });
  tx.setClock(tx.gameTime);
  startWaiting(tx);
  awaitSubstitutes(tx);
  pingNamed(tx);
  tx.post.manner = 'recap';
  tx.announce(announcements.resumed);
  return undefined;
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
