import type { RESTOptions } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Duration, MINUTE } from '../../engine/index.ts';
import { RecentCounts } from './recent-counts.ts';

// Discord bans an address for 10,000 refused requests in ten minutes.

const PERIOD: Duration = 10 * MINUTE;
const OF_ONE_KIND = 3;
/** Past this, no channel is read, and no server tries more private threads once a few have refused. */
const IN_ALL = 500;
const IN_A_SERVERS_THREADS = 20;

type MakeRequest = RESTOptions['makeRequest'];

const forbidden = (body: string): Response =>
  new Response(body, { status: 403, headers: { 'Content-Type': 'application/json' } });

const NO_ACCESS = JSON.stringify({ code: 50001, message: 'Missing Access' });

/** Answers a request in Discord's place, where Discord keeps refusing its kind in that channel. */
export class Refusals {
  readonly #counts: RecentCounts;
  /** By kind, unless it has since succeeded or may now. */
  readonly #latest = new LRUCache<string, { readonly channelId: string; readonly body: string }>({ max: 10_000 });

  /** `serverOf` is for a private thread, from which any member can remove the bot, and nothing for other channels. */
  constructor(
    now: () => number,
    private readonly serverOf: (channelId: string) => string | undefined,
  ) {
    this.#counts = new RecentCounts(PERIOD, now);
  }

  guard(makeRequest: MakeRequest): MakeRequest {
    return async (url, init) => {
      const [, channelId, rest = ''] = /\/channels\/(\d+)([^?]*)/.exec(url) ?? [];
      if (!channelId) return makeRequest(url, init);
      const hasFiles = init.body instanceof Uint8Array;
      const kind = [init.method, channelId, rest.replace(/\d+/g, ''), hasFiles].join(' ');
      const latest = this.#latest.get(kind);
      if (latest && (this.#isSpent || this.#counts.of(kind) >= OF_ONE_KIND)) return forbidden(latest.body);
      const server = this.serverOf(channelId);
      const isSuspect = server !== undefined && this.#counts.of(server) >= IN_A_SERVERS_THREADS;
      if (this.#isSpent && (init.method === 'GET' || isSuspect)) return forbidden(NO_ACCESS);

      const response = await makeRequest(url, init);
      if (response.ok) this.#latest.delete(kind);
      if (response.status !== 403) return response;
      const body = await response.text();
      this.#latest.set(kind, { channelId, body });
      for (const key of [kind, 'all', server ?? []].flat()) this.#counts.add(key);
      return new Response(body, { status: 403, headers: [...response.headers] });
    };
  }

  /** Permissions have changed in some channels. */
  forget(isAffected: (channelId: string) => boolean): void {
    if (this.#isSpent) return;
    for (const [kind, { channelId }] of [...this.#latest]) if (isAffected(channelId)) this.#latest.delete(kind);
  }

  get #isSpent(): boolean {
    return this.#counts.of('all') >= IN_ALL;
  }
}
