import { only } from '../engine/index.ts';
import { line, resolveLine } from '../engine/line.ts';
import { tidy } from '../engine/value.ts';
import type { TableService } from './service.ts';
import { announcements } from './text/announcements.ts';

/** Sends a player, in private, words that reached the bot too late to be acted on. They are not logged. */
export function returnWords(service: TableService, tableId: number, userId: string, written: readonly string[]): void {
  service.change(tableId, (tx) => {
    const seat = tx.seatOf(userId)?.seat;
    if (!seat) return;
    for (const text of [announcements.tooLate, ...written.map((each) => tidy(each, 'many'))])
      tx.deliver(resolveLine(line('story', text), tx.textContext), only([seat], 'never'));
  });
}
