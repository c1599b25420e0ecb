import type { Refusal } from '../engine/refusal.ts';
import type { Actor } from './actor.ts';
import { stopPlay } from './closing.ts';
import { unlessInvolved, unlessPlaying, unlessUnderWay } from './guards.ts';
import { refused } from './refusals.ts';
import type { Sitting } from './sitting.ts';
import { awaitSubstitutes, pingNamed, startWaiting } from './waits.ts';

/** It is also the safety tool, so who paused is never said or stored. */
export function pause(sitting: Sitting, actor: Actor): Refusal | undefined {
  const why = unlessPlaying(sitting) ?? unlessInvolved(sitting, actor);
  if (!why) stopPlay(sitting, 'Someone has paused the game. Nobody needs to say who, or why.');
  return why;
}

export function resume(sitting: Sitting, actor: Actor): Refusal | undefined {
  const { record } = sitting;
  const why = unlessUnderWay(sitting) ?? unlessInvolved(sitting, actor);
  if (why || record.status !== 'paused') return why ?? refused('not-paused');
  if (sitting.seatsWith('person').length === 0) return refused('nobody-here');
  const pauses = record.pauses?.map(({ from, to = sitting.now }) => ({ from, to })) ?? null;
  Object.assign(record, { status: 'playing', missed: 0, pauses });
  sitting.setClock(sitting.gameTime);
  startWaiting(sitting);
  awaitSubstitutes(sitting);
  pingNamed(sitting);
  sitting.post.manner = 'recap';
  sitting.announce('The game goes on.');
  return undefined;
}
