import { everyone } from '../engine/audience.ts';
import { line, resolveLine } from '../engine/line.ts';
import type { Random } from '../engine/random.ts';
import type { SeatId } from '../engine/seat.ts';
import { type Duration, MINUTE } from '../engine/time.ts';
import type { TimerRecord } from '../store/timers.ts';
import { giveUpOnVacancies, missDeadline, remind } from './deadlines.ts';
import type { Downtime } from './downtime.ts';
import { apply } from './moves.ts';
import type { Sitting } from './sitting.ts';
import type { Table } from './table.ts';
import { takeBeat } from './understudies.ts';
import { BEAT, DEADLINE, GAME_TIMER, REMINDER, startWaiting, VACANCY, waitAt } from './waits.ts';

/** A timer later than this is introduced as something that happened while the bot was away. */
const NOTICEABLY_LATE = MINUTE;

/** The first of the table's timers that is due. Understudies wait for the scheduler, so they never outrun a click. */
export function nextDue(table: Table): TimerRecord | undefined {
  if (table.record.stoppedAt !== null) return undefined;
  const order = ({ key }: TimerRecord): number =>
    table.match.timers.findIndex((timer) => GAME_TIMER + timer.key === key);
  const due = table.timers.filter((timer) => timer.key !== BEAT && timer.due <= table.gameTime);
  return due.sort((a, b) => a.due - b.due || order(a) - order(b))[0];
}

/** Fires what is due, in order. */
export function fireDue(sitting: Sitting, downtime: Downtime): void {
  let isIntroduced = false;
  for (let timer = nextDue(sitting); timer; timer = nextDue(sitting)) {
    const { key, due, detail } = timer;
    const wasAway = downtime.covers(due + sitting.record.clockOffset);
    const earliest = downtime.earliestDeadline(waitAt(sitting)) - sitting.record.clockOffset;
    sitting.clearTimer(key);

    if (key.startsWith(GAME_TIMER)) {
      if (wasAway && !isIntroduced && sitting.gameTime - due > NOTICEABLY_LATE) {
        sitting.deliver(resolveLine(line('note', 'While I was away:'), sitting.textContext), everyone);
        isIntroduced = true;
      }
      apply(sitting, { kind: 'timer', key: key.slice(GAME_TIMER.length) });
    } else if (key === REMINDER) {
      const isOvertaken = nextDue(sitting)?.key === DEADLINE;
      if (!wasAway && !isOvertaken) remind(sitting, Number(detail));
      // With no deadline to start the wait again, nothing else would ever notice a player who has gone.
      else if (!sitting.timers.some((other) => other.key === DEADLINE))
        sitting.setTimer(REMINDER, sitting.gameTime + waitAt(sitting), detail);
    } else if (!wasAway && sitting.gameTime < earliest) {
      sitting.setTimer(key, earliest);
      sitting.markStale();
    } else if (key === DEADLINE) {
      if (wasAway) startWaiting(sitting);
      else missDeadline(sitting);
    } else if (key === VACANCY) {
      if (wasAway) sitting.setTimer(VACANCY, sitting.gameTime + waitAt(sitting));
      else giveUpOnVacancies(sitting);
    }
  }
}

export function fireBeat(sitting: Sitting, beat: Duration, whim: Random): void {
  const timer = sitting.timers.find(({ key, due }) => key === BEAT && due <= sitting.gameTime);
  if (!timer || sitting.record.stoppedAt !== null) return;
  sitting.clearTimer(BEAT);
  takeBeat(sitting, beat, timer.detail as SeatId[], whim);
}
