import { everyone } from '../engine/audience.ts';
import { line, resolveLine } from '../engine/line.ts';
import type { Refusal } from '../engine/refusal.ts';
import { t } from '../engine/text.ts';
import { MINUTE } from '../engine/time.ts';
import type { Actor } from './actor.ts';
import { stopPlay } from './closing.ts';
import { unlessHost, unlessInvolved, unlessPlaying } from './guards.ts';
import { isUpToUnderstudies } from './lingering.ts';
import { apply } from './moves.ts';
import { refused } from './refusals.ts';
import { goOnWithout } from './seating.ts';
import type { Sitting } from './sitting.ts';
import { DEADLINE, pingNamed, REMINDER, startWaiting, waitAt } from './waits.ts';

const MOST_REMINDERS = 3;
const BETWEEN_NUDGES = MINUTE;

function sendReminder(sitting: Sitting, text: string): boolean {
  pingNamed(sitting);
  if (!sitting.post.ping) return false;
  sitting.post.manner = 'reminder';
  sitting.deliver(resolveLine(line('note', text), sitting.textContext), everyone);
  return true;
}

/** A prompt with a deadline has one reminder. An open-ended one has a few, ever further apart. */
export function remind(sitting: Sitting, sent: number): void {
  const hasDeadline = sitting.timers.some(({ key }) => key === DEADLINE);
  if (!isUpToUnderstudies(sitting))
    sendReminder(
      sitting,
      hasDeadline ? 'Half the time has gone.' : 'The table is still waiting, whenever you are ready.',
    );
  if (hasDeadline || sent + 1 >= MOST_REMINDERS) return;
  sitting.setTimer(REMINDER, sitting.gameTime + waitAt(sitting) * 2 ** (sent + 1), sent + 1);
}

export function nudge(sitting: Sitting, actor: Actor): Refusal | undefined {
  const why = unlessPlaying(sitting) ?? unlessInvolved(sitting, actor);
  if (why) return why;
  if (Math.abs(sitting.now - (sitting.record.nudgedAt ?? 0)) < BETWEEN_NUDGES) return refused('just-nudged');
  if (!sendReminder(sitting, 'A gentle nudge: the table is waiting.')) return refused('nobody-to-nudge');
  sitting.record.nudgedAt = sitting.now;
  return undefined;
}

/** Goes on without every vacant seat. Where the rules cannot, the table pauses for the host to choose. */
export function giveUpOnVacancies(sitting: Sitting): void {
  for (const seat of sitting.seatsWith('vacant')) {
    const why = sitting.record.status === 'playing' ? goOnWithout(sitting, seat) : undefined;
    if (why) stopPlay(sitting, t`${why.text} The table is paused until the seat is filled.`);
  }
}

function applyDefault(sitting: Sitting, announcement: string, undoLabel: string): void {
  const { prompt } = sitting.record;
  giveUpOnVacancies(sitting);
  if (sitting.record.status !== 'playing' || sitting.record.prompt !== prompt) return;
  sitting.announce(announcement);
  apply(sitting, { kind: 'deadline', prompt: sitting.prompt }, () => undoLabel);
  if (sitting.record.status === 'playing' && sitting.record.prompt === prompt) startWaiting(sitting);
}

export function missDeadline(sitting: Sitting): void {
  const { record } = sitting;
  record.missed += sitting.prompt.waitingOn.filter((seat) => sitting.seat(seat).occupancy === 'person').length;
  applyDefault(sitting, 'Time is up.', 'the missed deadline');
  if (record.status === 'playing' && record.missed >= sitting.seatsWith('person').length) {
    stopPlay(sitting, 'A whole round has passed with no move from anyone, so the game is paused.');
  }
}

export function skip(sitting: Sitting, actor: Actor): Refusal | undefined {
  const why = unlessPlaying(sitting) ?? unlessHost(sitting, actor, 'skip a turn');
  if (!why) applyDefault(sitting, 'The host moves things along.', 'the skip');
  return why;
}
