import type { Shown } from '../engine/text.ts';
import type { Table } from '../tables/table.ts';
import { titleOf } from './screen.ts';
import { listText } from './text/replies.ts';

const MAX_LISTED = 30;

/**
 * A line for each table, which its channel is to follow, and a last one if some are left out. Those of the reader's
 * tables `inPlay` that wait for them come first, the most urgent at the top.
 */
export function tableList(
  tables: readonly Table[],
  inPlay: readonly Table[],
  userId: string,
): { text: Shown; channelId?: string }[] {
  const dueAt = (table: Table): number =>
    (table.turnOf(userId)?.due ?? Number.MAX_SAFE_INTEGER) + table.record.clockOffset;
  const waiting = inPlay.filter((table) => table.turnOf(userId)).sort((a, b) => dueAt(a) - dueAt(b));
  const rest = tables.filter(({ id }) => !waiting.some((table) => table.id === id));
  const lines = [...waiting, ...rest].slice(0, MAX_LISTED).map((table) => {
    const { id, status, channelId } = table.record;
    const text = waiting.includes(table)
      ? listText.waiting(titleOf(table), id, table.turnOf(userId)?.due)
      : listText.table(titleOf(table), id, status, !!table.seatOf(userId));
    return { text: table.show(text), channelId };
  });
  return tables.length > MAX_LISTED ? [...lines, { text: [listText.more(tables.length - MAX_LISTED)] }] : lines;
}
