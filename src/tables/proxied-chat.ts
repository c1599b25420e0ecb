import { LRUCache } from 'lru-cache';
import { SECOND } from '../engine/index.ts';
import { type ChatMessage, recordChat } from './chat.ts';
import type { TableService } from './service.ts';

const PROXY_WITHIN = 15 * SECOND;
const MOST_RECENT = 20;

interface Original extends ChatMessage {
  isDeleted?: boolean;
  /** One message can become several, each under its own name. */
  readonly copies: ChatMessage[];
}

/** A copy cannot be a reply, so it may begin by quoting what the original answered. */
const REPLY_HEADER = /^(?:(?:> |-# ).*\n)+/;

/** A webhook's message as a copy of some of the original that has not been copied yet, if it is one. */
function asCopyOf({ text, pictures, at, repliesTo, copies }: Original, message: ChatMessage): ChatMessage | undefined {
  if (message.at - at >= PROXY_WITHIN) return undefined;
  if (message.text === '')
    return copies.length === 0 && pictures.length > 0 && message.pictures.length > 0 ? message : undefined;
  const left = copies.reduce((rest, copy) => rest.replace(copy.text, ''), text);
  const versions = repliesTo ? [message.text, message.text.replace(REPLY_HEADER, '')] : [message.text];
  const copied = versions.find((version) => left.includes(version));
  return copied ? { ...message, text: copied } : undefined;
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
    const earlier = this.#recent.get(channelId) ?? [];
    this.#recent.set(channelId, [{ ...message, copies: [] }, ...earlier].slice(0, MOST_RECENT));
  }

  onWebhookMessage(channelId: string, message: ChatMessage): void {
    const original = this.#recent.get(channelId)?.findLast((each) => asCopyOf(each, message));
    const copy = original && asCopyOf(original, message);
    if (!original || !copy) return;
    original.copies.push(copy);
    if (original.isDeleted) this.#record(channelId, original, copy);
  }

  onDeleted(channelId: string, id: string): void {
    const original = this.#recent.get(channelId)?.find(({ messageId }) => messageId === id);
    if (!original) return;
    original.isDeleted = true;
    for (const copy of original.copies) this.#record(channelId, original, copy);
  }

  #record(channelId: string, { authorId, repliesTo }: Original, copy: ChatMessage): void {
    recordChat(this.service, channelId, { ...copy, authorId, repliesTo });
  }
}
