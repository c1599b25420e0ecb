import { type Duration, MINUTE, only, type SeatId } from '../../engine/index.ts';
import { type Actor, type Result, unlessInvolved, unlessPlaying } from '../guards.ts';
import { ping } from '../prompts.ts';
import type { OpenPrompt, Table } from '../table.ts';
import { announcements } from '../text/announcements.ts';
import { refused } from '../text/refusals.ts';
import type { TableTransaction } from '../transaction.ts';
import { isUpToUnderstudies } from '../understudies/delay.ts';
import { isAbsent, isOneSitting, peopleAmong, type Seated } from './absence.ts';

const MAX_REMINDERS = 3;
const BETWEEN_NUDGES = MINUTE;

/** The tables at which a person is playing now. */
export type TablesOf = (userId: string) => Table[];

const namedAt = (table: Table, prompts: readonly OpenPrompt[] = table.prompts): Seated[] =>
  peopleAmong(prompts.flatMap((prompt) => table.namedIn(prompt)));

const noteReminded = ({ store, id, now }: Table, userId: string): void =>
  store.attendance.note(id, userId, { remindedAt: now });

/** One ping, for all of a person's scenes. */
function remindInChannel(tx: TableTransaction, people: readonly Seated[], text: string): void {
  const pinged = ping(tx, tx.prompts, people);
  for (const { userId } of pinged) noteReminded(tx, userId);
  if (pinged.length === 0 || tx.post.manner === 'reminder') return;
  tx.post.manner = 'reminder';
  tx.notify(text);
}

/**
 * One DM in place of a ping at each of several tables, since no channel may hear of another's. Says whether it stands
 * for this table's ping. That can be seen, so it goes by where they are named, and not by where they are awaited.
 */
function remindByDm(tx: TableTransaction, { seat, userId, dmsClosed }: Seated, tablesOf: TablesOf): boolean {
  const person = tx.store.people.get(userId);
  if (isOneSitting(tx) || dmsClosed || !person?.dmChannelId || person.dmsOff || isAbsent(tx, userId)) return false;
  const others = tablesOf(userId).filter((table) => table.id !== tx.id && !isOneSitting(table));
  const calling = others.filter((table) => namedAt(table).some((named) => named.userId === userId));
  if (calling.length === 0) return false;
  for (const table of [tx, ...calling]) noteReminded(table, userId);

  const lines = [tx, ...others].flatMap((table) => {
    const turn = table.turnOf(userId);
    return turn ? [table.show(announcements.turnAt(table.game.title, table.record, turn.due))] : [];
  });
  if (lines.length === 0) return true;
  for (const text of [tx.show(announcements.yourTurns), ...lines])
    tx.deliver({ kind: 'story', text }, only([seat], 'never'));
  return true;
}

/** A prompt with a deadline has one reminder. An open-ended one has a few, ever further apart. */
export function remind(tx: TableTransaction, prompt: OpenPrompt, sent: number, tablesOf: TablesOf): void {
  const due = tx.dueAt(prompt.deadlineTimer);
  const waited: Duration = due === undefined ? tx.wait * 2 ** sent : tx.wait / 2;
  const isCovered = ({ userId }: Seated): boolean =>
    tx.now - (tx.store.attendance.get(tx.id, userId).remindedAt ?? 0) < waited;
  const people = isUpToUnderstudies(tx, prompt) ? [] : namedAt(tx, [prompt]).filter((each) => !isCovered(each));
  const isHalfTime = due !== undefined && due - tx.gameTime <= waited;
  const text = isHalfTime
    ? announcements.halfTime
    : due === undefined
      ? announcements.stillWaiting
      : announcements.waiting;
  remindInChannel(
    tx,
    people.filter((each) => !remindByDm(tx, each, tablesOf)),
    text,
  );
  if (due === undefined && sent + 1 < MAX_REMINDERS)
    tx.setTimer(prompt.reminderTimer, tx.gameTime + 2 * waited, sent + 1);
}

/** The ping that was held back while someone was asleep or away. */
export function remindOnReturn(tx: TableTransaction, seat: SeatId): void {
  tx.markStale();
  remindInChannel(
    tx,
    namedAt(tx).filter((named) => named.seat === seat),
    announcements.waiting,
  );
}

export function nudge(tx: TableTransaction, actor: Actor): Result {
  const why = unlessPlaying(tx) ?? unlessInvolved(tx, actor);
  if (why) return why;
  if (Math.abs(tx.now - (tx.record.nudgedAt ?? 0)) < BETWEEN_NUDGES) return refused('just-nudged');
  const named = namedAt(tx);
  if (named.length === 0) return refused('nobody-to-nudge');
  tx.notify(ping(tx, tx.prompts, named).length > 0 ? announcements.nudge : announcements.nudgeHeld);
  tx.post.manner = 'reminder';
  tx.record.nudgedAt = tx.now;
  return undefined;
}
