const DOUBLE_CLICK_MS = 1500;

/** Tells a double click from a second decision, for buttons that stay valid after they are pressed. */
export class RecentPresses {
  /** Oldest first. */
  readonly #times = new Map<string, number>();

  constructor(private readonly now: () => number = () => performance.now()) {}

  has(press: string): boolean {
    for (const [old, time] of this.#times) {
      if (this.now() - time < DOUBLE_CLICK_MS) break;
      this.#times.delete(old);
    }
    return this.#times.has(press);
  }

  /** A press whose move could not be saved may be tried again at once. */
  add(press: string, saved: Promise<void>): void {
    this.#times.set(press, this.now());
    saved.catch(() => this.#times.delete(press));
  }
}
