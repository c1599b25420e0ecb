import { type Duration, type GameTime, MINUTE, player, type SeatId } from '../../engine/index.ts';
import { type Actor, type Result, unlessPlaying } from '../guards.ts';
import type { OpenPrompt, Table } from '../table.ts';
import { announcements } from '../text/announcements.ts';
import { refused } from '../text/refusals.ts';
import type { TableTransaction } from '../transaction.ts';
import { awaitReturn, clearReturn, hoursAt, isOneSitting, peopleAmong, RETURN_TIMER, waitedFor } from './absence.ts';
import { marginsFor, reachableTogetherAt } from './hours.ts';

// What moves a deadline: someone's absence, a request for more time, or an open form.

/** A deadline timer's detail. It holds no times, so an undo that moves the timer leaves it true. */
interface Extensions {
  readonly forAbsence?: Duration;
  readonly forForms?: Duration;
  readonly wasAsked?: boolean;
}

/** For the step that may follow a form: a confirmation, or the move that goes with a speech. */
const AFTER_A_FORM: Duration = MINUTE;

/** Discord does not say when a form is closed. So one counts as open this long, and a deadline waits no longer in all. */
export const timeToWrite = (table: Table): Duration => (isOneSitting(table) ? 10 : 30) * MINUTE;

function deadlineOf(table: Table, prompt: OpenPrompt): (Extensions & { due: GameTime }) | undefined {
  const timer = table.timers.find(({ key }) => key === prompt.deadlineTimer);
  return timer && { ...(timer.detail as Extensions | null), due: timer.due };
}

function move(tx: TableTransaction, prompt: OpenPrompt, due: GameTime, changed: Extensions): void {
  const { due: _before, ...extensions } = deadlineOf(tx, prompt) ?? {};
  tx.setTimer(prompt.deadlineTimer, due, { ...extensions, ...changed });
  tx.markStale();
}

function allowForAbsence(tx: TableTransaction, prompt: OpenPrompt): void {
  const deadline = deadlineOf(tx, prompt);
  if (!deadline) return;
  const { due, forAbsence = 0 } = deadline;
  const { clockOffset } = tx.record;
  const people = waitedFor(tx, prompt).map(({ userId }) => hoursAt(tx, userId));
  const fair = (time: GameTime): GameTime =>
    reachableTogetherAt(people, time + clockOffset, marginsFor(tx.wait)) - clockOffset;
  const unmoved = due - forAbsence;
  // The others have been shown the later time, so a deadline that comes forward still leaves them a whole wait.
  const from = fair(unmoved) < due ? Math.max(unmoved, Math.min(due, tx.gameTime + tx.wait)) : unmoved;
  const wanted = fair(from);
  if (wanted !== due) move(tx, prompt, wanted, { forAbsence: wanted - from });
}

/** Makes the deadlines, and the pings that are held back, agree with people's hours. It ends every change to a table. */
export function syncAbsences(tx: TableTransaction): void {
  if (tx.record.stoppedAt !== null) return;
  const returns = tx.timers.filter(({ key }) => key.startsWith(RETURN_TIMER));
  const isAnyMoved = tx.timers.some(({ detail }) => (detail as Extensions | null)?.forAbsence);
  if (returns.length === 0 && !isAnyMoved && !tx.store.people.hasHoursAt(tx.id)) return;
  const { prompts } = tx;
  for (const prompt of prompts) allowForAbsence(tx, prompt);

  const named = peopleAmong(prompts.flatMap((prompt) => tx.namedIn(prompt)));
  for (const { key, due } of returns) {
    const person = named.find(({ seat }) => key === RETURN_TIMER + seat);
    if (!person) clearReturn(tx, key.slice(RETURN_TIMER.length) as SeatId);
    else if (!awaitReturn(tx, person) && due > tx.gameTime) tx.setTimer(key, tx.gameTime);
  }
}

/** A prompt can have more time once, whoever asks. A count for each person would show how many are awaited. */
export function mayHaveMoreTime(table: Table, prompt: OpenPrompt): boolean {
  const deadline = deadlineOf(table, prompt);
  return deadline !== undefined && !deadline.wasAsked;
}

/** Adds a whole wait to each prompt that awaits them. */
export function askForMoreTime(tx: TableTransaction, actor: Actor): Result {
  const seat = tx.seatOf(actor.id)?.seat;
  const why = unlessPlaying(tx);
  if (why || !seat) return why ?? refused('not-seated');
  const timed = tx.promptsAwaiting(seat).filter((prompt) => deadlineOf(tx, prompt));
  const open = timed.filter((prompt) => mayHaveMoreTime(tx, prompt));
  if (open.length === 0) return refused(timed.length > 0 ? 'had-more-time' : 'no-deadline');
  for (const prompt of open)
    move(tx, prompt, (tx.dueAt(prompt.deadlineTimer) ?? 0) + tx.wait, { forAbsence: 0, forForms: 0, wasAsked: true });
  tx.notify(announcements.moreTime(open.some(({ named }) => named) ? undefined : player(seat)));
  return undefined;
}

/** Puts off a deadline that is due, if someone whom it may be waiting on has a form open. Says whether it did. */
export function waitForForms(tx: TableTransaction, prompt: OpenPrompt, due: GameTime, detail: unknown): boolean {
  const extensions = (detail ?? {}) as Extensions;
  const { forForms = 0 } = extensions;
  const openings = waitedFor(tx, prompt).flatMap(
    ({ userId }) => tx.store.attendance.get(tx.id, userId).formOpenedAt ?? [],
  );
  const until = Math.min(Math.max(...openings) - tx.record.clockOffset, due - forForms) + timeToWrite(tx);
  if (until <= tx.gameTime) return false;
  move(tx, prompt, until, { ...extensions, forAbsence: 0, forForms: forForms + until - due });
  return true;
}

export const isWaitingForForms = (table: Table): boolean =>
  table.timers.some(({ detail }) => (detail as Extensions | null)?.forForms);

/** A form has been sent, so each deadline that is waiting for forms soon looks again at whether any is open. */
export function recheckForms(tx: TableTransaction): void {
  for (const prompt of tx.prompts) {
    const { due = 0, forAbsence, forForms } = deadlineOf(tx, prompt) ?? {};
    const saved = due - tx.gameTime - AFTER_A_FORM;
    if (forForms && !forAbsence && saved > 0) move(tx, prompt, due - saved, { forForms: forForms - saved });
  }
}
