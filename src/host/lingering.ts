import type { Refusal } from '../engine/refusal.ts';
import type { SeatId } from '../engine/seat.ts';
import { type Duration, type GameTime, PACES, SECOND } from '../engine/time.ts';
import type { Actor } from './actor.ts';
import { unlessHost, unlessPlaying } from './guards.ts';
import { refused } from './refusals.ts';
import type { Sitting } from './sitting.ts';
import type { Table } from './table.ts';
import { BEAT } from './waits.ts';

// How long an awaited understudy leaves people to speak or choose, before it moves.

/** Long enough for people to read the move before. */
export const USUAL_BEAT: Duration = 2 * SECOND;

const LONG_PAUSE: Duration = 20 * SECOND;
const TO_READ: Duration = 30 * SECOND;

export const awaited = (table: Table): SeatId[] =>
  table.prompt.waitingOn.filter((seat) => table.seat(seat).occupancy === 'understudy');

/** Whether no person's answer is needed for the table to go on. */
export const isUpToUnderstudies = (table: Table): boolean => awaited(table).length === table.prompt.waitingOn.length;

function lingering(table: Table): Duration {
  const { prompt, record } = table;
  const { stretch, wait } = PACES[record.pace];
  if (!prompt.understudyDelay) return 0;
  if (table.idler) return Math.min(prompt.understudyDelay, TO_READ);
  // Whoever is pinged once a day must still find the choice open.
  if (record.pace === 'daily' && table.named.some(({ userId }) => userId !== null)) return wait;
  // A slow pace leaves time for the others to come by. Someone who plays alone is here already.
  return prompt.understudyDelay * (table.seatsWith('person').length > 1 ? stretch : 1);
}

/** When an awaited understudy may move. A shorter beat shortens its lingering too. */
export const readyAt = (table: Table, beat: Duration): GameTime =>
  table.record.promptedAt + Math.floor((lingering(table) * beat) / USUAL_BEAT);

/** When an understudy will move, if that is so far off that the table would look stuck. */
export function lingersUntil(table: Table): GameTime | undefined {
  const due = table.timers.find(({ key }) => key === BEAT)?.due;
  const isFarOff = due !== undefined && due - table.record.promptedAt >= LONG_PAUSE;
  return isFarOff && table.record.status === 'playing' && table.prompt.understudyDelay && isUpToUnderstudies(table)
    ? due
    : undefined;
}

/** Ends the lingering at a prompt, by dating the prompt as far back as the wait that was left. */
export function hurry(sitting: Sitting, actor: Actor, prompt: number): Refusal | undefined {
  const why = unlessPlaying(sitting) ?? unlessHost(sitting, actor, 'cut the wait short');
  if (why) return why;
  const due = prompt === sitting.record.prompt ? lingersUntil(sitting) : undefined;
  if (due === undefined) return refused('stale');
  sitting.record.promptedAt -= Math.max(0, due - sitting.gameTime);
  sitting.setTimer(BEAT, sitting.gameTime, []);
  return undefined;
}
