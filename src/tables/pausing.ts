import type { Refusal } from '../engine/refusal.ts';
import type { Actor } from './actor.ts';
import { stopPlay } from './closing.ts';
import { unlessInvolved, unlessPlaying, unlessUnderWay } from './guards.ts';
import { awaitSubstitutes, pingNamed, startWaiting } from './prompts.ts';
import { refused } from './text/refusals.ts';
import type { TableTransaction } from './transaction.ts';

/** It is also the safety tool, so who paused is never said or stored. */
export function pause(tx: TableTransaction, actor: Actor): Refusal | undefined {
  const why = unlessPlaying(tx) ?? unlessInvolved(tx, actor);
  if (!why) stopPlay(tx, 'Someone has paused the game. Nobody needs to say who, or why.');
  return why;
}

export function resume(tx: TableTransaction, actor: Actor): Refusal | undefined {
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
  tx.announce('The game goes on.');
  return undefined;
}
