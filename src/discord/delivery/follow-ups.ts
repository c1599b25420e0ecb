import type { Channel } from 'discord.js';
import { type Duration, MINUTE } from '../../engine/index.ts';
import { RecentCounts } from './recent-counts.ts';

// Follow-ups and webhooks share about 30 messages a minute in a channel. Nothing warns of it, and each one too many
// is an invalid request.

/** Messages a minute, up to which a follow-up can be spared. */
const QUIET = 10;
const BACKLOG = 3;
const LONGEST_WAIT: Duration = 2 * MINUTE;

/** Sends a channel's follow-ups one at a time, so that only one of them meets its limit. A thread counts as its parent. */
export class FollowUps {
  readonly #sent: RecentCounts;
  readonly #queues = new Map<string, Promise<unknown>[]>();

  constructor(private readonly now: () => number) {
    this.#sent = new RecentCounts(MINUTE, now);
  }

  onWebhookMessage(channelId: string): void {
    this.#sent.add(channelId);
  }

  /** One more would be neither delayed nor missed. */
  isQuiet(channelId: string): boolean {
    return this.#sent.of(channelId) < QUIET;
  }

  isBackedUp(channelId: string): boolean {
    return (this.#queues.get(channelId)?.length ?? 0) >= BACKLOG;
  }

  async send<T>(channelId: string, request: () => Promise<T>): Promise<T> {
    const [queue, askedAt] = [this.#queues.get(channelId) ?? [], this.now()];
    const sending = Promise.allSettled([queue.at(-1)]).then(() =>
      this.now() - askedAt < LONGEST_WAIT ? request() : Promise.reject(new Error('a follow-up waited too long')),
    );
    queue.push(sending);
    this.#queues.set(channelId, queue);
    this.#sent.add(channelId);
    try {
      return await sending;
    } finally {
      queue.shift();
      if (queue.length === 0) this.#queues.delete(channelId);
    }
  }
}

/** The channel whose limit a message counts against. */
export const homeOf = (at: { channelId: string | null; channel: Channel | null }): string =>
  (at.channel?.isThread() ? at.channel.parentId : at.channelId) ?? '';
