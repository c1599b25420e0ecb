import type { Logger } from 'pino';
import { MINUTE, SECOND } from '../../engine/index.ts';
import type { Store } from '../../store/store.ts';
import { UNDERSTUDY_TIMER } from '../prompts.ts';

/** A sleep is cut short now and then, so that a wall clock which has jumped is noticed. */
const LONGEST_SLEEP = MINUTE;
const AFTER_FAILURE = 5 * SECOND;
/** Each check is a message on the gateway, which allows two a second. */
const BETWEEN_CHECKS = SECOND;

export interface Timers {
  now(): number;
  /** Runs at every waking, before any timer is read. It may move them all. */
  housekeeping(): void;
  /** A connection can die in silence, so no timer fires until this has resolved at a later time than it was due. */
  checkConnection(): Promise<void>;
  /** Fires a table's due timers. Afterwards none of them may still be due. */
  fire(tableId: number, lateness: number): void;
}

/** Sleeps until the earliest timer row is due. It keeps nothing in memory, so it loses nothing in a crash. */
export class Scheduler {
  #sleep: { until: number; cancel(): void } | undefined;
  #isRunning = false;
  #checkedAt = Number.NEGATIVE_INFINITY;
  /** The check of the connection that a due timer is waiting for. */
  checking: Promise<void> | undefined;

  constructor(
    private readonly store: Store,
    private readonly log: Logger,
    private readonly timers: Timers,
  ) {}

  start(): void {
    this.#isRunning = true;
    this.#sleepFor(0);
  }

  stop(): void {
    this.#isRunning = false;
    this.#sleep?.cancel();
    this.#sleep = undefined;
  }

  /** A timer has been set for this time. */
  expect(wakeAt: number): void {
    if (wakeAt < (this.#sleep?.until ?? Number.POSITIVE_INFINITY)) this.#sleepFor(wakeAt - this.timers.now());
  }

  /** The timers have moved. */
  recheck(): void {
    this.#checkedAt = Number.NEGATIVE_INFINITY;
    this.#sleepFor(0);
  }

  /** Fires one table's timers, and says how long to sleep. One at a time, so that interactions are answered in between. */
  tick(): number {
    this.timers.housekeeping();
    const next = this.store.timers.earliest();
    if (!next || next.wakeAt === null) return LONGEST_SLEEP;
    const lateness = this.timers.now() - next.wakeAt;
    if (lateness < 0) return -lateness;
    if (next.key !== UNDERSTUDY_TIMER && next.wakeAt > this.#checkedAt) return this.#checkConnection();
    this.timers.fire(next.tableId, lateness);
    return 0;
  }

  #checkConnection(): number {
    const now = this.timers.now();
    if (now < this.#checkedAt + BETWEEN_CHECKS) return this.#checkedAt + BETWEEN_CHECKS - now;
    this.checking ??= this.timers.checkConnection().then(() => {
      this.#checkedAt = now;
      this.checking = undefined;
      this.#sleepFor(0);
    });
    return LONGEST_SLEEP;
  }

  #sleepFor(wanted: number): void {
    if (!this.#isRunning) return;
    this.#sleep?.cancel();
    const duration = Math.min(Math.max(0, wanted), LONGEST_SLEEP);
    const until = this.timers.now() + duration;
    if (duration === 0) {
      const immediate = setImmediate(() => this.#wake());
      this.#sleep = { until, cancel: () => clearImmediate(immediate) };
    } else {
      const timeout = setTimeout(() => this.#wake(), duration);
      this.#sleep = { until, cancel: () => clearTimeout(timeout) };
    }
  }

  #wake(): void {
    try {
      this.#sleepFor(this.tick());
    } catch (error) {
      this.log.error({ err: error }, 'timers could not be fired');
      this.#sleepFor(AFTER_FAILURE);
    }
  }
}
