import { MINUTE, type Refusal } from '../../engine/index.ts';
import { RecentCounts } from '../delivery/recent-counts.ts';
import { declined } from '../text/refusals.ts';

/** Each is far above real play. */
const LIMITS = {
  commands: { most: 120, minutes: 1 },
  suggestions: { most: 600, minutes: 1 },
  lines: { most: 30, minutes: 1 },
  resumes: { most: 10, minutes: 10 },
  exports: { most: 20, minutes: 10 },
  tables: { most: 60, minutes: 10 },
} as const;

export type Limited = keyof typeof LIMITS;

/** Keeps one person from spending what the bot has for everyone. */
export class PersonLimits {
  readonly #counts: Record<1 | 10, RecentCounts>;

  /** `factor` is how many times the usual allowance of requests the bot has. */
  constructor(
    private readonly factor: number,
    now: () => number,
  ) {
    this.#counts = { 1: new RecentCounts(MINUTE, now), 10: new RecentCounts(10 * MINUTE, now) };
  }

  /** Counts one more, or says why not. */
  spend(userId: string, what: Limited): Refusal | undefined {
    const { minutes } = LIMITS[what];
    const most = Math.floor(LIMITS[what].most * Math.max(1, this.factor));
    return this.#counts[minutes].admits(`${what} ${userId}`, most)
      ? undefined
      : declined('too-often', what, most, minutes);
  }
}
