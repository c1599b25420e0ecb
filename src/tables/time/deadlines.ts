import { everyone, line, type SeatId } from '../../engine/index.ts';
import { type Actor, type Result, unlessHost, unlessPlaying } from '../guards.ts';
import { apply } from '../moves.ts';
import { stopPlay } from '../pausing.ts';
import { startWaiting } from '../prompts.ts';
import { goOnWithout } from '../seats/leaving.ts';
import type { OpenPrompt } from '../table.ts';
import { announcements, undoLabels } from '../text/announcements.ts';
import type { TableTransaction } from '../transaction.ts';
import { isAbsent, peopleAmong } from './absence.ts';

/** Goes on without every vacant seat. Where the rules cannot, the table pauses for the host to choose. */
export function giveUpOnVacancies(tx: TableTransaction): void {
  for (const seat of tx.seatsWith('vacant')) {
    const why = tx.record.status === 'playing' ? goOnWithout(tx, seat) : undefined;
    if (why) stopPlay(tx, announcements.pausedVacant(why.text));
  }
}

/** Has the game play its default for a prompt, which is its `onDeadline`. */
function playDefault(tx: TableTransaction, prompt: OpenPrompt, announcement: string, undoLabel: string): void {
  const isStillOpen = (): boolean => tx.record.status === 'playing' && tx.isOpenPrompt(prompt.number);
  giveUpOnVacancies(tx);
  if (!isStillOpen()) return;
  tx.tell(line('table', announcement, { scene: prompt.scene }), everyone);
  apply(tx, { kind: 'deadline', prompt }, () => undoLabels.inScene(undoLabel, prompt.scene));
  if (isStillOpen()) startWaiting(tx, [prompt]);
}

export function missDeadline(tx: TableTransaction, prompt: OpenPrompt): void {
  const { record } = tx;
  const awaited = peopleAmong(prompt.waitingOn.map((seat) => tx.seat(seat)));
  // Someone who is awaited in several scenes at once misses one turn, with the last of them.
  const isLast = (seat: SeatId): boolean =>
    tx.promptsAwaiting(seat).every(({ number, deadline }) => number === prompt.number || !deadline);
  record.missed += awaited.filter(({ seat, userId }) => isLast(seat) && !isAbsent(tx, userId)).length;
  playDefault(tx, prompt, announcements.timeUp, undoLabels.deadline);
  if (record.status === 'playing' && record.missed >= tx.seatsWith('person').length)
    stopPlay(tx, announcements.pausedSilent);
}

export function skip(tx: TableTransaction, actor: Actor): Result {
  const why = unlessPlaying(tx) ?? unlessHost(tx, actor, 'skip');
  if (!why) for (const prompt of tx.prompts) playDefault(tx, prompt, announcements.skipped, undoLabels.skip);
  return why;
}
