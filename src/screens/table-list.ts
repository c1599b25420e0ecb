import type { Shown } from '../engine/text.ts';
import type { Table } from '../tables/table.ts';
import { titleOf } from './screen.ts';
import { listText } from './text/replies.ts';

const MAX_LISTED = 30;

/** A line for each table, which its channel is to follow, and a last one if some are left out. */
export function tableList(tables: readonly Table[], userId: string): { text: Shown; channelId?: string }[] {
  const lines = tables.slice(0, MAX_LISTED).map((table) => {
    const { id, status, channelId } = table.record;
    return { text: table.show(listText.table(titleOf(table), id, status, !!table.seatOf(userId))), channelId };
  });
  return tables.length > MAX_LISTED ? [...lines, { text: [listText.more(tables.length - MAX_LISTED)] }] : lines;
}
