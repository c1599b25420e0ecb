import { type Duration, MINUTE, SECOND } from '../../engine/index.ts';
import type { DmCredit, QueuedMessages } from '../../tables/outbox.ts';

// Discord names no limit for opening DM channels, and flags a bot that opens many at once as spam.

/** The largest table but a class. */
const BURST = 8;
const USUAL_GAP: Duration = 3 * SECOND;
const PAUSE: Duration = MINUTE;

export interface OpeningsOptions {
  /** The time between new DM channels, past the first few. */
  readonly gap?: Duration;
  now(): number;
  /** Their turn has come. */
  onTurn(userId: string): void;
  /** Theirs will not come at once. It is said once. */
  onDelay(userId: string): void;
}

/** The one queue, for all servers, of people whose DM channel has to be opened. One is opened at a time. */
export class DmOpenings {
  /** In order, with whether they have had to wait. The first stays until it leaves, which keeps the others back. */
  readonly #queue = new Map<string, boolean>();
  readonly #gap: Duration;
  #credit: DmCredit;
  #opening: string | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly stored: Pick<QueuedMessages, 'dmCredit' | 'saveDmCredit'>,
    private readonly options: OpeningsOptions,
  ) {
    this.#gap = options.gap ?? USUAL_GAP;
    this.#credit = stored.dmCredit() ?? { saved: BURST * this.#gap, at: options.now() };
  }

  /** Joins the queue. If it is their turn already, they must `leave` when they have had it. */
  takeTurn(userId: string): boolean {
    if (!this.#queue.has(userId)) this.#queue.set(userId, false);
    const saved = this.#saved();
    const isTurn = this.#first === userId && saved >= this.#gap;
    if (isTurn) this.#save(saved - this.#gap);
    if (this.#first === userId) this.#opening = isTurn ? userId : undefined;
    this.#advance();
    return isTurn;
  }

  leave(userId: string): void {
    if (this.#opening === userId) this.#opening = undefined;
    if (this.#queue.delete(userId)) this.#advance();
  }

  isDelayed(userId: string): boolean {
    return this.#queue.get(userId) ?? false;
  }

  /** Holds everyone back, and leaves no burst for afterwards. */
  pause(): void {
    this.#save(this.#gap - PAUSE);
  }

  stop(): void {
    this.#queue.clear();
    clearTimeout(this.#timer);
  }

  get #first(): string | undefined {
    return this.#queue.keys().next().value;
  }

  /** A clock that has been set back takes nothing away. */
  #saved(): Duration {
    const at = this.options.now();
    const saved = Math.min(BURST * this.#gap, this.#credit.saved + Math.max(0, at - this.#credit.at));
    this.#credit = { saved, at };
    return saved;
  }

  #save(saved: Duration): void {
    this.#credit = { saved, at: this.options.now() };
    this.stored.saveDmCredit(this.#credit);
  }

  #advance(): void {
    clearTimeout(this.#timer);
    const first = this.#first;
    if (first === undefined || this.#opening !== undefined) return;
    const wait = this.#gap - this.#saved();
    if (wait > 0) this.#delay(wait);
    else this.options.onTurn(first);
  }

  #delay(wait: Duration): void {
    // The clock may jump during a pause, so it is read again every few seconds.
    this.#timer = setTimeout(() => this.#advance(), Math.min(wait, USUAL_GAP));
    for (const [userId, isDelayed] of this.#queue) {
      if (isDelayed) continue;
      this.#queue.set(userId, true);
      this.options.onDelay(userId);
    }
  }
}
