import { LRUCache } from 'lru-cache';
import { SECOND } from '../../engine/index.ts';

export interface Allowance {
  readonly burst: number;
  readonly perSecond: number;
}

/** Far beyond any person: it stops only a script that has run away. */
const USUAL_ALLOWANCE: Allowance = { burst: 2000, perSecond: 100 };

const MAX_USERS = 10_000;

/** A token bucket for each of the latest users. */
export class Throttle {
  readonly #buckets = new LRUCache<string, { tokens: number; at: number }>({ max: MAX_USERS });

  constructor(
    readonly allowance: Allowance = USUAL_ALLOWANCE,
    private readonly now: () => number = () => performance.now(),
  ) {}

  admits(userId: string): boolean {
    const { burst, perSecond } = this.allowance;
    const now = this.now();
    const bucket = this.#buckets.get(userId) ?? { tokens: burst, at: now };
    const tokens = Math.min(burst, bucket.tokens + ((now - bucket.at) * perSecond) / SECOND);
    this.#buckets.set(userId, { tokens: tokens >= 1 ? tokens - 1 : tokens, at: now });
    return tokens >= 1;
  }
}
