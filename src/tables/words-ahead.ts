import { line, only, type UserText } from '../engine/index.ts';
import { resolveLine } from '../engine/line.ts';
import type { Effects } from '../engine/match.ts';
import { DELETED, isUserText, unseal, userTextsIn } from '../engine/user-text.ts';
import type { Table } from './table.ts';
import { announcements } from './text/announcements.ts';
import type { TableTransaction } from './transaction.ts';

const wordsAhead = ({ game, match }: Table): UserText[] => (game.wordsAhead?.(match.state) ?? []).filter(isUserText);

/** Call the result after a move. Words written ahead that it dropped unposted go back to their authors, unlogged. */
export function watchWordsAhead(tx: TableTransaction): (effects: Effects) => void {
  const before = wordsAhead(tx);
  return ({ told }) => {
    if (before.length === 0) return;
    const kept = [...wordsAhead(tx), ...userTextsIn(told.map((each) => each.line))].map(unseal);
    const dropped = before.filter((words) => !kept.includes(unseal(words)) && tx.plain(words) !== DELETED);
    for (const { seat, userId } of tx.seatsWith('person')) {
      const own = dropped.filter((words) => tx.store.userText.authorOf(words) === userId);
      if (own.length > 0)
        tx.deliver(resolveLine(line('story', announcements.wordsUnused(own)), tx.textContext), only([seat], 'never'));
    }
  };
}
