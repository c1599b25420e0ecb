import type { Duration } from '../../engine/index.ts';

/** How often each thing has happened within the last period. A clock that is set back forgets what is now to come. */
export class RecentCounts<Key = string> {
  /** Oldest first. */
  readonly #events = new Set<{ readonly key: Key; readonly at: number }>();
  readonly #counts = new Map<Key, number>();

  constructor(
    private readonly period: Duration,
    private readonly now: () => number,
  ) {}

  add(key: Key): void {
    this.#events.add({ key, at: this.now() });
    this.#counts.set(key, this.of(key) + 1);
  }

  of(key: Key): number {
    return this.current().get(key) ?? 0;
  }

  /** Counts one more, unless that would be too many. */
  admits(key: Key, most: number): boolean {
    const hasRoom = this.of(key) < most;
    if (hasRoom) this.add(key);
    return hasRoom;
  }

  /** Every count that is not 0. */
  current(): ReadonlyMap<Key, number> {
    const now = this.now();
    for (const event of this.#events) {
      if (event.at <= now && now - event.at < this.period) break;
      this.#events.delete(event);
      const left = (this.#counts.get(event.key) ?? 0) - 1;
      if (left > 0) this.#counts.set(event.key, left);
      else this.#counts.delete(event.key);
    }
    return this.#counts;
  }
}
