import { line, only, type UserText } from '../engine/index.ts';
import { resolveLine } from '../engine/line.ts';
import type { Effects } from '../engine/match.ts';
import { DELETED, isUserText, unseal, userTextsIn } from '../engine/user-text.ts';
import type { Table } from './table.ts';
import { announcements } from './text/announcements.ts';
import type { TableTransaction } from './transaction.ts';

const wordsAhead = ({ game, match }: Table): UserText[] => (game.wordsAhead?.(match.state) ?? []).filter(isUserText);

const writtenBy = (table: Table, userId: string | null, all: readonly UserText[]): UserText[] =>
  all.filter((words) => table.store.userText.authorOf(words) === userId && table.plain(words) !== DELETED);

/** Someone who gives up a seat is not told what becomes of its plans, so they get their words now. */
export function returnWordsAhead(tx: TableTransaction, userId: string): void {
  const own = writtenBy(tx, userId, wordsAhead(tx));
  if (own.length > 0) tx.writeTo(userId, [announcements.wordsLeft(own)]);
}

/** Call it once a game has ended. Whoever left before then has had their words. */
export function returnAllWordsAhead(tx: TableTransaction): void {
  const all = tx.isReadable ? wordsAhead(tx) : [];
  for (const { userId } of tx.seatsWith('person')) {
    const own = writtenBy(tx, userId, all);
    if (userId && own.length > 0) tx.writeTo(userId, [announcements.wordsUnused(own)]);
  }
}

/** Call the result after a move. Words written ahead that it dropped unposted go back to their authors, unlogged. */
export function watchWordsAhead(tx: TableTransaction): (effects: Effects) => void {
  const before = wordsAhead(tx);
  return ({ told, dismissed, vacated }) => {
    if (before.length === 0) return;
    const kept = [...wordsAhead(tx), ...userTextsIn(told.map((each) => each.line))].map(unseal);
    const dropped = before.filter((words) => !kept.includes(unseal(words)));
    for (const { seat, userId } of tx.seatsWith('person')) {
      const own = writtenBy(tx, userId, dropped);
      if (!userId || own.length === 0) continue;
      const text = announcements.wordsUnused(own);
      if ([...dismissed, ...vacated].includes(seat)) tx.writeTo(userId, [text]);
      else tx.deliver(resolveLine(line('story', text), tx.textContext), only([seat], 'never'));
    }
  };
}
