import type { Prompt, SeatId } from '../../engine/index.ts';
import { type Duration, type GameTime, PACES, SECOND } from '../../engine/time.ts';
import { type Actor, type Result, unlessHost, unlessPlaying } from '../guards.ts';
import { backdatePrompts, UNDERSTUDY_TIMER } from '../prompts.ts';
import type { OpenPrompt, Table } from '../table.ts';
import { refused } from '../text/refusals.ts';
import type { TableTransaction } from '../transaction.ts';

// How long an awaited understudy leaves people to speak or choose, before it moves.

/** Before any move of an understudy's: long enough for people to read the move before. */
export const USUAL_PAUSE: Duration = 2 * SECOND;

const LONG_DELAY: Duration = 20 * SECOND;
const READING_TIME: Duration = 30 * SECOND;

export const awaitedUnderstudies = (table: Table, { waitingOn }: Prompt): SeatId[] =>
  waitingOn.filter((seat) => table.seat(seat).occupancy === 'understudy');

/** Whether no person's answer to a prompt is needed. */
export const isUpToUnderstudies = (table: Table, prompt: Prompt): boolean =>
  awaitedUnderstudies(table, prompt).length === prompt.waitingOn.length;

function delayOf(table: Table, prompt: Prompt): Duration {
  const { understudyDelay: delay } = prompt;
  const { stretch, wait } = PACES[table.record.pace];
  if (!delay) return 0;
  if (table.idlerIn(prompt)) return Math.min(delay, READING_TIME);
  // Whoever is pinged once a day must still find the choice open.
  if (table.record.pace === 'daily' && table.namedIn(prompt).some(({ userId }) => userId !== null)) return wait;
  // A slow pace leaves time for the others to come by. Someone who plays alone is here already.
  return delay * (table.seatsWith('person').length > 1 ? stretch : 1);
}

/** A deadline that the host has set short must not fall on an understudy. */
const longestDelay = ({ record }: Table, prompt: Prompt): Duration =>
  prompt.deadline && record.wait !== null ? record.wait / 2 : Number.POSITIVE_INFINITY;

/** When an understudy may answer a prompt. A shorter pause shortens its delay too. */
export const readyAt = (table: Table, prompt: OpenPrompt, pause: Duration): GameTime =>
  prompt.openedAt + Math.floor((Math.min(delayOf(table, prompt), longestDelay(table, prompt)) * pause) / USUAL_PAUSE);

/** When an understudy will move, if that is so far off that the table would look stuck. */
export function understudyMovesAt(table: Table): GameTime | undefined {
  const due = table.dueAt(UNDERSTUDY_TIMER);
  if (due === undefined || table.record.status !== 'playing') return undefined;
  const isDelayed = (prompt: OpenPrompt) =>
    prompt.understudyDelay && due - prompt.openedAt >= LONG_DELAY && isUpToUnderstudies(table, prompt);
  return table.prompts.every(isDelayed) ? due : undefined;
}

/** Ends the delay at a prompt, by dating the prompt as far back as the wait that was left. */
export function endUnderstudyDelay(tx: TableTransaction, actor: Actor, prompt: number): Result {
  const why = unlessPlaying(tx) ?? unlessHost(tx, actor, 'hurry');
  if (why) return why;
  const due = prompt === tx.record.prompt ? understudyMovesAt(tx) : undefined;
  if (due === undefined) return refused('stale');
  backdatePrompts(tx, Math.max(0, due - tx.gameTime));
  tx.setTimer(UNDERSTUDY_TIMER, tx.gameTime, []);
  return undefined;
}
