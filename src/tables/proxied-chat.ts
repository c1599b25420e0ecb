import { LRUCache } from 'lru-cache';
import { SECOND } from '../engine/index.ts';
import { type ChatMessage, recordChat } from './chat.ts';
import type { TableService } from './service.ts';

const PROXY_WITHIN = 15 * SECOND;
const MOST_RECENT = 20;

interface Original extends ChatMessage {
  isDeleted?: boolean;
  copy?: ChatMessage;
}

/**
 * A proxy bot deletes a player's message, and posts it again through a webhook that names nobody, less the text that
 * called it. Once both have happened, in either order, the copy is recorded as that player's.
 */
export class ProxiedChat {
  /** By channel, the latest first. */
  readonly #recent = new LRUCache<string, Original[]>({ max: 2000, ttl: PROXY_WITHIN });

  constructor(private readonly service: TableService) {}

  onMessage(channelId: string, message: ChatMessage): void {
    const table = this.service.canReadChat ? this.service.latestIn(channelId) : undefined;
    if (!table?.record.recordsChat || !table.seatOf(message.authorId)) return;
    this.#recent.set(channelId, [{ ...message }, ...(this.#recent.get(channelId) ?? [])].slice(0, MOST_RECENT));
  }

  onWebhookMessage(channelId: string, copy: ChatMessage): void {
    const isCopied = ({ text, pictures, at, copy: earlier }: Original): boolean =>
      !earlier &&
      copy.at - at < PROXY_WITHIN &&
      (copy.text === '' ? pictures.length > 0 && copy.pictures.length > 0 : text.includes(copy.text));
    this.#note(channelId, this.#recent.get(channelId)?.findLast(isCopied), { copy });
  }

  onDeleted(channelId: string, id: string): void {
    const original = this.#recent.get(channelId)?.find(({ messageId }) => messageId === id);
    this.#note(channelId, original, { isDeleted: true });
  }

  #note(channelId: string, original: Original | undefined, news: Partial<Original>): void {
    if (!original) return;
    const { copy, isDeleted, authorId, repliesTo } = Object.assign(original, news);
    if (copy && isDeleted) recordChat(this.service, channelId, { ...copy, authorId, repliesTo });
  }
}
