import type { SeatId } from '../engine/index.ts';
import { type Duration, PACES } from '../engine/time.ts';
import type { OpenPrompt, Table } from './table.ts';
import type { TableTransaction } from './transaction.ts';

/** Each prompt names its own timers. These are the table's, and a game's are kept under `GAME_TIMER` and their own key. */
export const VACANCY_TIMER = 'vacancy';
export const UNDERSTUDY_TIMER = 'beat';
export const GAME_TIMER = 'game:';

export const waitAt = (table: Table): Duration => PACES[table.record.pace].wait;

/** Gives prompts their whole wait, from now. */
export function startWaiting(tx: TableTransaction, prompts: readonly OpenPrompt[] = tx.prompts): void {
  const wait = waitAt(tx);
  for (const { deadline, deadlineTimer, reminderTimer } of prompts) {
    const hasDeadline = tx.record.deadlines && deadline;
    tx.setTimer(reminderTimer, tx.gameTime + (hasDeadline ? wait / 2 : wait));
    if (hasDeadline) tx.setTimer(deadlineTimer, tx.gameTime + wait);
    else tx.clearTimer(deadlineTimer);
  }
  tx.markStale();
}

/** Gives the vacant seats a whole wait to be filled, where the table has deadlines. */
export function awaitSubstitutes(tx: TableTransaction): void {
  const isWaiting = tx.record.deadlines && tx.seatsWith('vacant').length > 0;
  if (isWaiting) tx.setTimer(VACANCY_TIMER, tx.gameTime + waitAt(tx));
  else tx.clearTimer(VACANCY_TIMER);
}

/** Makes old buttons stale, starts the wait, and pings whoever is named, unless they have just moved. */
export function openPrompts(tx: TableTransaction, mover?: SeatId): void {
  tx.record.prompt++;
  tx.record.promptedAt = tx.gameTime;
  startWaiting(tx);
  tx.clearTimer(UNDERSTUDY_TIMER);
  pingNamed(tx, tx.prompts, mover);
}

export function pingNamed(tx: TableTransaction, prompts: readonly OpenPrompt[] = tx.prompts, except?: SeatId): void {
  const asking = prompts.find((prompt) => tx.namedIn(prompt).some(({ seat, userId }) => userId && seat !== except));
  tx.post.ping = asking && { prompt: asking.number, except };
}

/** Makes the timer rows agree with the match. */
export function syncGameTimers(tx: TableTransaction): void {
  const wanted = new Map(tx.match.timers.map(({ key, due }) => [GAME_TIMER + key, Math.round(due)]));
  for (const { key, due } of [...tx.timers]) {
    if (wanted.get(key) === due) wanted.delete(key);
    else if (key.startsWith(GAME_TIMER)) tx.clearTimer(key);
  }
  for (const [key, due] of wanted) tx.setTimer(key, due);
}
