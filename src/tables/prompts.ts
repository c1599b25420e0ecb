import type { SeatId } from '../engine/index.ts';
import type { Duration } from '../engine/time.ts';
import { type OpenPrompt, timersOf } from './table.ts';
import { awaitReturn, clearReturn, peopleAmong, type Seated } from './time/absence.ts';
import type { TableTransaction } from './transaction.ts';

/** Each prompt names its own timers. These are the table's, and a game's are kept under `GAME_TIMER` and their own key. */
export const VACANCY_TIMER = 'vacancy';
export const UNDERSTUDY_TIMER = 'beat';
export const GAME_TIMER = 'game:';

/** Gives prompts their whole wait, from now. */
export function startWaiting(tx: TableTransaction, prompts: readonly OpenPrompt[] = tx.prompts): void {
  const { wait } = tx;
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
  if (isWaiting) tx.setTimer(VACANCY_TIMER, tx.gameTime + tx.wait);
  else tx.clearTimer(VACANCY_TIMER);
}

/**
 * Follows the game's prompts. Each that is new makes its scene's old buttons stale, starts its wait, and pings whoever
 * is named, unless they have just moved. The others keep their buttons and their clocks.
 */
export function syncPrompts(tx: TableTransaction, mover?: SeatId): void {
  const { record } = tx;
  const [before, latest] = [record.openPrompts, record.prompt];
  const open = tx.gamePrompts.map(({ scene, key }) => {
    const kept = before[scene?.id ?? ''];
    const prompt =
      kept?.key === key ? kept : { key, number: ++record.prompt, openedAt: tx.gameTime, afterEntry: record.lastEntry };
    return [scene?.id ?? '', prompt] as const;
  });
  const closed = Object.keys(before).filter((scene) => !open.some(([id]) => id === scene));
  if (closed.length === 0 && record.prompt === latest) return;
  record.openPrompts = Object.fromEntries(open);
  for (const key of closed.flatMap((scene) => Object.values(timersOf(scene)))) tx.clearTimer(key);
  tx.clearTimer(UNDERSTUDY_TIMER);
  const raised = tx.prompts.filter(({ number }) => number > latest);
  if (raised.length > 0) record.promptedAt = tx.gameTime;
  startWaiting(tx, raised);
  pingNamed(tx, raised, mover);
}

export function pingNamed(tx: TableTransaction, prompts: readonly OpenPrompt[] = tx.prompts, except?: SeatId): void {
  const named = peopleAmong(prompts.flatMap((prompt) => tx.namedIn(prompt)));
  ping(
    tx,
    prompts,
    named.filter(({ seat }) => seat !== except),
  );
}

/**
 * Call the result after a move. Anyone whom a prompt that has stayed open did not name before is pinged, and has at
 * least a whole wait unless the move was their own.
 */
export function watchNamed(tx: TableTransaction, mover: SeatId | null = null): () => void {
  const before = new Map(tx.prompts.map((prompt) => [prompt.number, tx.namedIn(prompt).map(({ seat }) => seat)]));
  return () => {
    for (const prompt of tx.record.status === 'playing' ? tx.prompts : []) {
      const named = peopleAmong(tx.namedIn(prompt));
      const added = named.filter(({ seat }) => before.get(prompt.number)?.includes(seat) === false);
      const isShort = (tx.dueAt(prompt.deadlineTimer) ?? 0) < tx.gameTime + tx.wait;
      if (isShort && added.some(({ seat }) => seat !== mover)) startWaiting(tx, [prompt]);
      if (added.length > 0) ping(tx, [prompt], added);
    }
  };
}

/** Adds to the post's ping those of these people who can be reached, and gives them. The others' waits for their return. */
export function ping(tx: TableTransaction, prompts: readonly OpenPrompt[], people: readonly Seated[]): Seated[] {
  const present = people.filter((person) => !awaitReturn(tx, person));
  for (const { seat } of present) clearReturn(tx, seat);
  const seats = [...new Set([...(tx.post.ping?.seats ?? []), ...present.map(({ seat }) => seat)])];
  const numbers = [...(tx.post.ping?.prompts ?? []), ...prompts.map(({ number }) => number)];
  const asking = tx.prompts.filter(
    (prompt) => numbers.includes(prompt.number) && tx.namedIn(prompt).some(({ seat }) => seats.includes(seat)),
  );
  tx.post.ping = asking.length > 0 ? { prompts: asking.map(({ number }) => number), seats } : undefined;
  return present;
}

/** Moves the times at which the open prompts began. */
export function backdatePrompts({ record }: TableTransaction, by: Duration): void {
  const moved = Object.entries(record.openPrompts).map(([scene, open]) => [
    scene,
    { ...open, openedAt: open.openedAt - by },
  ]);
  record.openPrompts = Object.fromEntries(moved);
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
