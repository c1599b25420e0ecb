import type { Logger } from 'pino';
import { type Duration, HOUR, SECOND } from '../../engine/index.ts';
import type { Store } from '../../store/store.ts';

/** A smaller step of the wall clock, such as a time server's correction, harms nothing. */
const SMALLEST_JUMP: Duration = 5 * SECOND;

/** When the bot was last known to be running, by which the next start tells how long it was down. */
const LAST_UP = 'last-up';
const BETWEEN_NOTES: Duration = 30 * SECOND;

/** A shorter outage is too little of an idle table's time to give back. */
const LONG_OUTAGE: Duration = HOUR;

/** Knows when nobody could reach the bot: while it was stopped or cut off, its disk was full or its computer slept. */
export class Uptime {
  #downSince: number | undefined;
  #backAt = 0;
  /** The outage that ended latest, counting as long again after its end. */
  #outage = { end: 0, length: 0 };
  /** Time that idle tables have lost to outages, and have yet to get back. */
  #lost: Duration = 0;
  #notedAt = Number.NEGATIVE_INFINITY;
  #clockGap: number;

  constructor(
    private readonly store: Store,
    private readonly log: Logger,
    private readonly now: () => number,
    private readonly steady: () => number,
  ) {
    this.#clockGap = now() - steady();
    this.noteOutage(Number(store.meta.get(LAST_UP) ?? now()));
    // The clock may have been set back while the bot was stopped.
    const sincePrompt = now() - (store.timers.lastPrompt() ?? 0);
    if (sincePrompt <= -SMALLEST_JUMP) this.#followJump(sincePrompt);
  }

  goDown(): void {
    this.#downSince ??= this.now();
  }

  comeUp(): void {
    this.noteOutage(this.#downSince);
    this.#downSince = undefined;
  }

  /** Nobody could act from `since` until now. */
  noteOutage(since = this.now()): void {
    const end = this.now();
    const length = Math.max(0, end - since);
    this.#backAt = Math.max(this.#backAt, end);
    if (length >= LONG_OUTAGE) this.#lost += length;
    if (end + length > this.#outage.end + this.#outage.length) this.#outage = { end, length };
  }

  /** Whether something that was due at this time fell due before the bot was last back. */
  wasDownAt(time: number): boolean {
    return this.#downSince !== undefined || time < this.#backAt;
  }

  /** After an outage, people get as long as it lasted, up to a whole wait, before any deadline falls. */
  earliestDeadline(wait: Duration): number {
    return this.#outage.end + Math.min(this.#outage.length, wait);
  }

  noteRunning(): void {
    if (this.#downSince !== undefined || Math.abs(this.now() - this.#notedAt) < BETWEEN_NOTES) return;
    this.store.meta.set(LAST_UP, String(this.now()));
    this.#notedAt = this.now();
  }

  /** Whether the wall clock has jumped against the steady one. If following it throws, the next call tries again. */
  checkClock(): boolean {
    const gap = this.now() - this.steady();
    const jump = Math.round(gap - this.#clockGap);
    const hasJumped = Math.abs(jump) >= SMALLEST_JUMP;
    if (hasJumped) this.#followJump(jump);
    this.#clockGap = gap;
    this.#postponeClosings();
    return hasJumped;
  }

  /** Nobody could come back to an idle table during an outage. The clock is checked before any table is closed. */
  #postponeClosings(): void {
    if (this.#lost === 0) return;
    this.store.tables.postponeIdle(this.#lost, this.now());
    this.#lost = 0;
  }

  /** A jump forward counts as time away. After a jump back, every game keeps the time that it had. */
  #followJump(jump: Duration): void {
    if (jump > 0) this.noteOutage(this.now() - jump);
    else {
      this.store.transaction(() => this.store.timers.shift(jump));
      this.#backAt += jump;
      this.#outage.end += jump;
      if (this.#downSince !== undefined) this.#downSince += jump;
    }
    this.log.warn({ ms: jump }, 'the clock has jumped');
  }
}
