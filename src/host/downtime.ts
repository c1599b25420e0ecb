import type { Duration } from '../engine/time.ts';

/** When nobody could reach the bot, on the wall clock. */
export class Downtime {
  /** Set while it lasts. */
  #since: number | undefined;
  #backAt: number;
  /** The spell that ended latest, counting as long again after its end. */
  #longest = { end: 0, length: 0 };

  /** `lastUpAt` is when the last process was last known to be running. */
  constructor(now: number, lastUpAt = now) {
    this.#backAt = now;
    this.#note(lastUpAt, now);
  }

  get isDown(): boolean {
    return this.#since !== undefined;
  }

  begin(now: number): void {
    this.#since ??= now;
  }

  end(now: number): void {
    this.#note(this.#since ?? now, now);
    this.#since = undefined;
  }

  /** Nobody could act from `since` until now, as when the disk was full or the computer slept. */
  excuse(now: number, since = now): void {
    this.#note(since, now);
  }

  /** The wall clock has been set back. */
  shift(by: Duration): void {
    this.#backAt += by;
    this.#longest.end += by;
    if (this.#since !== undefined) this.#since += by;
  }

  /** Whether something that was due at this time fell due before the bot was last back. */
  covers(time: number): boolean {
    return this.isDown || time < this.#backAt;
  }

  /** After an outage, people get as long as it lasted, up to a whole wait, before any deadline falls. */
  earliestDeadline(wait: Duration): number {
    return this.#longest.end + Math.min(this.#longest.length, wait);
  }

  #note(start: number, end: number): void {
    this.#backAt = Math.max(this.#backAt, end);
    const length = Math.max(0, end - start);
    if (end + length > this.#longest.end + this.#longest.length) this.#longest = { end, length };
  }
}
