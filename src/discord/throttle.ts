import { SECOND } from '../engine/time.ts';

export interface Allowance {
  readonly burst: number;
  readonly perSecond: number;
}

/** Far beyond any person: it stops only a script that has run away. */
export const USUAL_ALLOWANCE: Allowance = { burst: 2000, perSecond: 100 };

/** A token bucket for each user. One that has filled up again is forgotten. */
export class Throttle {
  /** Least recently used first. */
  readonly #buckets = new Map<string, { tokens: number; at: number }>();

  constructor(
    readonly allowance: Allowance = USUAL_ALLOWANCE,
    private readonly now: () => number = () => performance.now(),
  ) {}

  admits(userId: string): boolean {
    const { burst, perSecond } = this.allowance;
    const now = this.now();
    const tokensOf = (bucket = { tokens: burst, at: now }): number =>
      Math.min(burst, bucket.tokens + ((now - bucket.at) * perSecond) / SECOND);
    for (const [id, bucket] of this.#buckets) {
      if (tokensOf(bucket) < burst) break;
      this.#buckets.delete(id);
    }
    const tokens = tokensOf(this.#buckets.get(userId));
    this.#buckets.delete(userId);
    this.#buckets.set(userId, { tokens: tokens >= 1 ? tokens - 1 : tokens, at: now });
    return tokens >= 1;
  }
}
