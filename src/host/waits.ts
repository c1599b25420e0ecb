import type { SeatId } from '../engine/seat.ts';
import { type Duration, PACES } from '../engine/time.ts';
import type { Sitting } from './sitting.ts';
import type { Table } from './table.ts';

/** The host's own timers. A game's are kept beside them, under `GAME_TIMER` and their own key. */
export const REMINDER = 'reminder';
export const DEADLINE = 'deadline';
export const VACANCY = 'vacancy';
export const BEAT = 'beat';
export const GAME_TIMER = 'game:';

export const waitAt = (table: Table): Duration => PACES[table.record.pace].wait;

/** Gives the present prompt its whole wait, from now. */
export function startWaiting(sitting: Sitting): void {
  const wait = waitAt(sitting);
  const hasDeadline = sitting.record.deadlines && sitting.prompt.deadline;
  sitting.setTimer(REMINDER, sitting.gameTime + (hasDeadline ? wait / 2 : wait));
  if (hasDeadline) sitting.setTimer(DEADLINE, sitting.gameTime + wait);
  else sitting.clearTimer(DEADLINE);
  sitting.markStale();
}

/** Gives the vacant seats a whole wait to be filled, where the table has deadlines. */
export function awaitSubstitutes(sitting: Sitting): void {
  const isWaiting = sitting.record.deadlines && sitting.seatsWith('vacant').length > 0;
  if (isWaiting) sitting.setTimer(VACANCY, sitting.gameTime + waitAt(sitting));
  else sitting.clearTimer(VACANCY);
}

/** Makes old buttons stale, starts the wait, and pings whoever is named, unless they have just moved. */
export function openPrompt(sitting: Sitting, mover?: SeatId): void {
  sitting.record.prompt++;
  sitting.record.promptedAt = sitting.gameTime;
  startWaiting(sitting);
  sitting.clearTimer(BEAT);
  pingNamed(sitting, mover);
}

export function pingNamed(sitting: Sitting, except?: SeatId): void {
  const isAnyoneNamed = sitting.named.some(({ seat, userId }) => userId !== null && seat !== except);
  sitting.post.ping = isAnyoneNamed ? { prompt: sitting.record.prompt, except } : undefined;
}

/** Makes the timer rows agree with the match. */
export function syncGameTimers(sitting: Sitting): void {
  const wanted = new Map(sitting.match.timers.map(({ key, due }) => [GAME_TIMER + key, Math.round(due)]));
  for (const { key, due } of [...sitting.timers]) {
    if (wanted.get(key) === due) wanted.delete(key);
    else if (key.startsWith(GAME_TIMER)) sitting.clearTimer(key);
  }
  for (const [key, due] of wanted) sitting.setTimer(key, due);
}
