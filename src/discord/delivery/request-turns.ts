import type { RESTOptions } from 'discord.js';
import { type Duration, SECOND } from '../../engine/index.ts';
import { RecentCounts } from './recent-counts.ts';
import { type Claim, Shares } from './shares.ts';

/** Discord's second, with a margin for requests that take unequal times to arrive. */
const PERIOD: Duration = SECOND + 50;
const RECHECK_MS = 10;
/** The share of the allowance that tidying leaves unspent. */
const KEPT_FOR_PROMPTS = 0.2;

interface Waiting extends Claim {
  readonly queue: string;
  readonly go: () => void;
}

/**
 * Shares out the bot's global allowance of requests. A server may go on only while more is left of it than the server
 * has had itself, so one that floods the bot gets half, and a quiet one finds its share unspent.
 */
export class RequestTurns {
  readonly #requests = new RecentCounts(PERIOD, () => performance.now());
  readonly #shares = new Shares(PERIOD, () => performance.now());
  readonly #prompts = new Map<string, Waiting>();
  readonly #tidying = new Map<string, Waiting>();
  #isDue = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly perSecond: number) {}

  /** Every request under the global limit must be made through this, whether or not it waited for a turn. */
  counting(makeRequest: RESTOptions['makeRequest']): RESTOptions['makeRequest'] {
    return (url, init) => {
      this.#requests.add('all');
      return makeRequest(url, init);
    };
  }

  /** Resolves when it is this queue's turn to send a message. */
  take(queue: string, { isTidying, ...claim }: Claim & { readonly isTidying: boolean }): Promise<void> {
    return new Promise((go) => {
      (isTidying ? this.#tidying : this.#prompts).set(queue, { ...claim, queue, go });
      this.#advance();
    });
  }

  /** A queue that was waiting to tidy has a new message. */
  promote(queue: string): void {
    const waiting = this.#tidying.get(queue);
    if (!waiting) return;
    this.#tidying.delete(queue);
    this.#prompts.set(queue, waiting);
    this.#advance();
  }

  /** For stopping. */
  releaseAll(): void {
    for (const all of [this.#prompts, this.#tidying]) {
      for (const { go } of all.values()) go();
      all.clear();
    }
  }

  /** One turn is given per turn of the event loop, so an interaction's answer never waits behind many messages. */
  #advance(): void {
    if (this.#isDue || this.#prompts.size + this.#tidying.size === 0) return;
    clearTimeout(this.#timer);
    this.#isDue = true;
    setImmediate(() => {
      this.#isDue = false;
      const left = this.perSecond - this.#requests.of('all');
      if (this.#give(this.#prompts, left) || this.#give(this.#tidying, left - this.perSecond * KEPT_FOR_PROMPTS))
        this.#advance();
      else this.#timer = setTimeout(() => this.#advance(), RECHECK_MS);
    });
  }

  #give(all: Map<string, Waiting>, left: number): boolean {
    const next = left > 0 ? this.#shares.next(all.values(), left) : undefined;
    if (!next) return false;
    all.delete(next.queue);
    this.#shares.add(next);
    next.go();
    return true;
  }
}
