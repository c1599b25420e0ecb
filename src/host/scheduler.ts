import type { Logger } from 'pino';
import { MINUTE, SECOND } from '../engine/time.ts';
import type { Store } from '../store/store.ts';

/** A sleep is cut short now and then, so that a wall clock which has jumped is noticed. */
const LONGEST_SLEEP = MINUTE;
const AFTER_FAILURE = 5 * SECOND;

export interface Alarms {
  now(): number;
  /** Makes up for a wall clock that has jumped, which may move every timer. */
  checkClock(): void;
  /** Fires a table's due timers. Afterwards none of them may still be due. */
  ring(tableId: number, lateness: number): void;
}

/** Sleeps until the earliest timer row is due. It keeps nothing in memory, so it loses nothing in a crash. */
export class Scheduler {
  #sleep: { until: number; cancel(): void } | undefined;
  #isRunning = false;

  constructor(
    private readonly store: Store,
    private readonly alarms: Alarms,
    private readonly log: Logger,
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
    if (wakeAt < (this.#sleep?.until ?? Number.POSITIVE_INFINITY)) this.#sleepFor(wakeAt - this.alarms.now());
  }

  /** The timers have moved. */
  recheck(): void {
    this.#sleepFor(0);
  }

  /** Rings one table, and says how long to sleep. One at a time, so that interactions are answered in between. */
  tick(): number {
    this.alarms.checkClock();
    const next = this.store.timers.earliest();
    if (!next || next.wakeAt === null) return LONGEST_SLEEP;
    const lateness = this.alarms.now() - next.wakeAt;
    if (lateness < 0) return -lateness;
    this.alarms.ring(next.tableId, lateness);
    return 0;
  }

  #sleepFor(wanted: number): void {
    if (!this.#isRunning) return;
    this.#sleep?.cancel();
    const duration = Math.min(Math.max(0, wanted), LONGEST_SLEEP);
    const until = this.alarms.now() + duration;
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
