import { everyone, line, MINUTE } from '../../engine/index.ts';
import { type Actor, type Result, unlessHost, unlessInvolved, unlessPlaying } from '../guards.ts';
import { apply } from '../moves.ts';
import { stopPlay } from '../pausing.ts';
import { pingNamed, startWaiting, waitAt } from '../prompts.ts';
import { goOnWithout } from '../seats/leaving.ts';
import type { OpenPrompt } from '../table.ts';
import { announcements, undoLabels } from '../text/announcements.ts';
import { refused } from '../text/refusals.ts';
import type { TableTransaction } from '../transaction.ts';
import { isUpToUnderstudies } from '../understudies/delay.ts';

const MAX_REMINDERS = 3;
const BETWEEN_NUDGES = MINUTE;

function sendReminder(tx: TableTransaction, prompts: readonly OpenPrompt[], text: string): boolean {
  pingNamed(tx, prompts);
  if (!tx.post.ping) return false;
  tx.post.manner = 'reminder';
  tx.notify(text);
  return true;
}

/** A prompt with a deadline has one reminder. An open-ended one has a few, ever further apart. */
export function remind(tx: TableTransaction, prompt: OpenPrompt, sent: number): void {
  const hasDeadline = tx.dueAt(prompt.deadlineTimer) !== undefined;
  const text = hasDeadline ? announcements.halfTime : announcements.stillWaiting;
  if (!isUpToUnderstudies(tx, prompt)) sendReminder(tx, [prompt], text);
  if (hasDeadline || sent + 1 >= MAX_REMINDERS) return;
  tx.setTimer(prompt.reminderTimer, tx.gameTime + waitAt(tx) * 2 ** (sent + 1), sent + 1);
}

export function nudge(tx: TableTransaction, actor: Actor): Result {
  const why = unlessPlaying(tx) ?? unlessInvolved(tx, actor);
  if (why) return why;
  if (Math.abs(tx.now - (tx.record.nudgedAt ?? 0)) < BETWEEN_NUDGES) return refused('just-nudged');
  if (!sendReminder(tx, tx.prompts, announcements.nudge)) return refused('nobody-to-nudge');
  tx.record.nudgedAt = tx.now;
  return undefined;
}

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
  record.missed += prompt.waitingOn.filter((seat) => tx.seat(seat).occupancy === 'person').length;
  playDefault(tx, prompt, announcements.timeUp, undoLabels.deadline);
  if (record.status === 'playing' && record.missed >= tx.seatsWith('person').length)
    stopPlay(tx, announcements.pausedSilent);
}

export function skip(tx: TableTransaction, actor: Actor): Result {
  const why = unlessPlaying(tx) ?? unlessHost(tx, actor, 'skip');
  if (!why) for (const prompt of tx.prompts) playDefault(tx, prompt, announcements.skipped, undoLabels.skip);
  return why;
}
