import { type Duration, MINUTE, SECOND } from '../../engine/index.ts';
import type { DmCredit, QueuedMessages } from '../../tables/outbox.ts';
import { type Claim, Shares } from './shares.ts';

// Discord names no limit for opening DM channels, and flags a bot that opens many at once as spam.

/** The largest table but a class. */
const BURST = 8;
const USUAL_GAP: Duration = 3 * SECOND;
const PAUSE: Duration = MINUTE;
/** How long an opening counts against its server and its table. */
const REMEMBERED: Duration = 10 * MINUTE;

interface Waiting extends Claim {
  readonly userId: string;
  isDelayed?: boolean;
}

export interface OpeningsOptions {
  /** The time between new DM channels, past the first few. */
  readonly gap?: Duration;
  now(): number;
  /** Their turn has come. */
  onTurn(userId: string): void;
  /** Theirs will not come at once. It is said once. */
  onDelay(userId: string): void;
}

/** The people whose DM channel has to be opened. One is opened at a time, for the server and table that have had fewest. */
export class DmOpenings {
  readonly #queue = new Map<string, Waiting>();
  readonly #shares: Shares;
  readonly #gap: Duration;
  #credit: DmCredit;
  /** They keep the others back until they leave. */
  #opening: string | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly stored: Pick<QueuedMessages, 'dmCredit' | 'saveDmCredit'>,
    private readonly options: OpeningsOptions,
  ) {
    this.#shares = new Shares(REMEMBERED, options.now);
    this.#gap = options.gap ?? USUAL_GAP;
    this.#credit = stored.dmCredit() ?? { saved: BURST * this.#gap, at: options.now() };
  }

  /** Joins the queue. If it is their turn already, they must `leave` when they have had it. */
  takeTurn(userId: string, claim: Claim): boolean {
    if (!this.#queue.has(userId)) this.#queue.set(userId, { ...claim, userId });
    const saved = this.#saved();
    const isFirst = this.#first === userId;
    const isTurn = isFirst && saved >= this.#gap;
    if (isTurn) {
      this.#save(saved - this.#gap);
      this.#shares.add(claim);
    }
    if (isFirst) this.#opening = isTurn ? userId : undefined;
    this.#advance();
    return isTurn;
  }

  leave(userId: string): void {
    if (this.#opening === userId) this.#opening = undefined;
    if (this.#queue.delete(userId)) this.#advance();
  }

  isDelayed(userId: string): boolean {
    return this.#queue.get(userId)?.isDelayed ?? false;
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
    return this.#opening ?? this.#shares.next(this.#queue.values())?.userId;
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
    for (const waiting of this.#queue.values()) {
      if (waiting.isDelayed) continue;
      waiting.isDelayed = true;
      this.options.onDelay(waiting.userId);
    }
  }
}
