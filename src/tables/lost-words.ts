import { tidy } from '../engine/value.ts';
import type { TableService } from './service.ts';
import { announcements } from './text/announcements.ts';

/** Sends a player, in private, words that reached the bot too late to be acted on. They are not logged. */
export function returnWords(service: TableService, tableId: number, userId: string, written: readonly string[]): void {
  const texts = [announcements.tooLate, ...written.map((each) => tidy(each, 'many'))];
  service.change(tableId, (tx) => {
    if (tx.seatOf(userId) || tx.hasLeft(userId)) tx.writeTo(userId, texts);
  });
}
