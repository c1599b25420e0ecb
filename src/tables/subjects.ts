import { isSameName } from '../engine/names.ts';
import { isRefusal } from '../engine/refusal.ts';
import { storedIdOf } from '../engine/user-text.ts';
import { parseText, tidy } from '../engine/value.ts';
import type { Subject } from '../store/column-types.ts';
import { type Actor, isHost, type Result, unlessHostOrManager, unlessInvolved, unlessOpen } from './guards.ts';
import { followInQuotes } from './quotes.ts';
import { subjectText, unlisted } from './text/subjects.ts';
import type { TableTransaction } from './transaction.ts';

// Subjects that players want left out of the story, or kept off stage. Nothing here records who named one.

export type { Subject };

/** A full list still fits in a lobby's message. */
export const MAX_SUBJECT = 50;
const MAX_SUBJECTS = 15;

export const idOf = ({ text }: Subject): number => storedIdOf(text);

/** Naming one again can only make its limit stricter. */
export function nameSubject(tx: TableTransaction, actor: Actor, typed: string, limit: Subject['limit']): Result {
  const { record } = tx;
  const parsed = unlessOpen(tx) ?? unlessInvolved(tx, actor) ?? parseText(typed, 'subject', MAX_SUBJECT);
  if (isRefusal(parsed)) return parsed;
  const same = record.subjects.find(({ text }) => isSameName(tx.plain(text), tidy(typed, 'one')));
  if (same && (same.limit === 'out' || limit === 'offstage')) return unlisted('already-listed');
  if (!same && record.subjects.length >= MAX_SUBJECTS) return unlisted('list-full', MAX_SUBJECTS);

  const text = same?.text ?? tx.keep(parsed.value, null);
  tx.announce(subjectText.named[limit](text));
  const entries = [...(same?.entries ?? []), { tableId: tx.id, seq: record.lastEntry }];
  record.subjects = [...record.subjects.filter((each) => each !== same), { text, limit, entries }];
  // Only a lobby's message shows the list.
  if (tx.hasBegun) tx.post.manner = 'speech';
  return undefined;
}

/** Its words go from the log and the channel too. The table is told, so that nobody's request goes unnoticed. */
export function removeSubject(tx: TableTransaction, actor: Actor, id: number): Result {
  const { record, store } = tx;
  const subject = record.subjects.find((each) => idOf(each) === id);
  const why = unlessOpen(tx) ?? unlessHostOrManager(tx, actor, 'unlist');
  if (why || !subject) return why ?? unlisted('not-listed');
  record.subjects = record.subjects.filter((each) => each !== subject);
  store.userText.rewrite(id, subjectText.erased, () => undefined);
  subject.entries.forEach(store.search.invalidate);
  followInQuotes(tx, id, 'edited');
  tx.announce(subjectText.removed(isHost(tx, actor)));
  return undefined;
}
