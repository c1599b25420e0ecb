import { MINUTE, type SeatId } from '../../engine/index.ts';
import type { TimerRecord } from '../../store/timers.ts';
import { apply } from '../moves.ts';
import { GAME_TIMER, startWaiting, UNDERSTUDY_TIMER, VACANCY_TIMER } from '../prompts.ts';
import type { Table } from '../table.ts';
import { announcements } from '../text/announcements.ts';
import type { TableTransaction } from '../transaction.ts';
import { RETURN_TIMER } from './absence.ts';
import { giveUpOnVacancies, missDeadline } from './deadlines.ts';
import { waitForForms } from './extensions.ts';
import { remind, remindOnReturn, type TablesOf } from './reminders.ts';
import type { Uptime } from './uptime.ts';

/** A timer later than this is introduced as something that happened while the bot was away. */
const NOTICEABLY_LATE = MINUTE;

/** The first of the table's timers that is due. Understudies wait for the scheduler, so they never outrun a click. */
export function nextDue(table: Table): TimerRecord | undefined {
  if (table.record.stoppedAt !== null) return undefined;
  const order = ({ key }: TimerRecord): number =>
    table.match.timers.findIndex((timer) => GAME_TIMER + timer.key === key);
  const due = table.timers.filter((timer) => timer.key !== UNDERSTUDY_TIMER && timer.due <= table.gameTime);
  return due.sort((a, b) => a.due - b.due || order(a) - order(b))[0];
}

/** Fires what is due, in order. */
export function fireDue(tx: TableTransaction, uptime: Uptime, tablesOf: TablesOf): void {
  let isIntroduced = false;
  for (let timer = nextDue(tx); timer; timer = nextDue(tx)) {
    const { key, due, detail } = timer;
    const wasDown = uptime.wasDownAt(due + tx.record.clockOffset);
    const earliest = uptime.earliestDeadline(tx.wait) - tx.record.clockOffset;
    const prompt = tx.prompts.find((it) => key === it.reminderTimer || key === it.deadlineTimer);
    tx.clearTimer(key);

    if (key.startsWith(GAME_TIMER)) {
      if (wasDown && !isIntroduced && tx.gameTime - due > NOTICEABLY_LATE) {
        tx.notify(announcements.whileAway);
        isIntroduced = true;
      }
      apply(tx, { kind: 'timer', key: key.slice(GAME_TIMER.length) });
    } else if (key.startsWith(RETURN_TIMER)) {
      remindOnReturn(tx, key.slice(RETURN_TIMER.length) as SeatId);
    } else if (key === prompt?.reminderTimer) {
      if (!wasDown && nextDue(tx)?.key !== prompt.deadlineTimer) remind(tx, prompt, Number(detail), tablesOf);
      // With no deadline to start the wait again, nothing else would ever notice a player who has gone.
      else if (tx.dueAt(prompt.deadlineTimer) === undefined) tx.setTimer(key, tx.gameTime + tx.wait, detail);
    } else if (wasDown) {
      if (prompt) startWaiting(tx, [prompt]);
      else tx.setTimer(key, tx.gameTime + tx.wait);
    } else if (tx.gameTime < earliest) {
      tx.setTimer(key, earliest);
      tx.markStale();
    } else if (prompt) {
      if (!waitForForms(tx, prompt, due, detail)) missDeadline(tx, prompt);
    } else if (key === VACANCY_TIMER) giveUpOnVacancies(tx);
  }
}
