import { isSpeech } from '../engine/line.ts';
import type { Refusal } from '../engine/refusal.ts';
import { unlessPlayer } from './guards.ts';
import type { TableService } from './service.ts';
import { refused } from './text/refusals.ts';

/** Marks the last line of speech in a message as a player's favourite, or unmarks it. */
export function toggleFavourite(
  service: TableService,
  userId: string,
  messageId: string,
): { isMarked: boolean } | Refusal {
  const { chat, postedMessages, favourites, seats } = service.store;
  const [typed, posted] = [chat.get(messageId), postedMessages.get(messageId)];
  const seq = typed?.seq ?? posted?.lines?.findLast(isSpeech)?.entry;
  const table = service.table((typed ?? posted)?.tableId ?? 0);
  if (!table || seq === undefined) return refused('no-logged-line');
  const hasPlayed = seats.departuresFrom(table.id).some((left) => left.userId === userId);
  const why = hasPlayed ? undefined : unlessPlayer(table, userId);
  return why ?? { isMarked: favourites.toggle({ tableId: table.id, seq }, userId) };
}
