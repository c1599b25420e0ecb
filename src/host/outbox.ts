import { type Duration, MINUTE, SECOND } from '../engine/time.ts';
import { isStorageFault } from '../store/connection.ts';
import type { OutboxRow } from '../store/outbox.ts';
import type { Destination } from '../store/shapes.ts';
import { Burial } from './burial.ts';
import { Delivery } from './delivery.ts';
import type { Host } from './host.ts';
import { checkAttendance, loseChannel, noteClosedDms, reportForbidden } from './mishaps.ts';
import type { Screen } from './screen.ts';
import type { Receipt } from './sitting.ts';
import { DeliveryError, type Transport } from './transport.ts';

const FIRST_RETRY = SECOND / 4;
const LONGEST_RETRY = MINUTE;
/** A refusal counts against the bot at Discord, so a forbidden channel is tried seldom, and at each new move. */
const WHILE_FORBIDDEN = 10 * MINUTE;

/** One destination's letters go one at a time, in order. No lane waits for another. */
interface Lane {
  running?: Promise<void>;
  timer?: NodeJS.Timeout;
  /** New letters do not cut this wait short. */
  isBackingOff?: boolean;
  failures: number;
  isReported?: boolean;
}

/** A post that is held back while an interaction's answer tries to do some of its work. End it in one of these ways. */
export interface Claim {
  /** The post, if nothing is queued before it, so that the answer may carry it. */
  readonly screen: Screen | undefined;
  /** The answer carried it. */
  delivered(messageId: string | undefined): void;
  /** The outbox is to send it. The answer may have trimmed the message before it. */
  release(trimmedMessageId?: string): void;
}

export class Outbox {
  readonly burial: Burial;
  readonly #host: Host;
  readonly #lanes = new Map<Destination, Lane>();
  readonly #claimed = new Set<string>();
  readonly #trimmed = new Set<string>();
  #line: { transport: Transport; delivery: Delivery } | undefined;

  constructor(host: Host) {
    this.#host = host;
    this.burial = new Burial(host);
  }

  start(transport: Transport): void {
    const delivery = new Delivery(this.#host, transport, {
      isBuried: ({ id }) => this.burial.isBuried(id),
      takeTrimmed: (messageId) => this.#trimmed.delete(messageId),
    });
    this.#line = { transport, delivery };
    this.expect(this.#host.store.outbox.destinations());
  }

  async stop(): Promise<void> {
    this.#line = undefined;
    for (const { timer } of this.#lanes.values()) clearTimeout(timer);
    await Promise.all([...this.#lanes.values()].map(({ running }) => running));
    this.#lanes.clear();
  }

  /** Resolves when nothing is being sent. Letters that must wait may remain. */
  async idle(): Promise<void> {
    const running = () => [...this.#lanes.values()].flatMap((lane) => lane.running ?? []);
    while (running().length > 0) await Promise.all(running());
  }

  /** There are new letters for these destinations. */
  expect(destinations: readonly Destination[]): void {
    for (const destination of this.#line ? destinations : []) {
      const lane = this.#lanes.get(destination) ?? { failures: 0 };
      this.#lanes.set(destination, lane);
      if (lane.running || lane.isBackingOff) continue;
      clearTimeout(lane.timer);
      lane.running = this.#run(destination, lane);
    }
  }

  /** Call it in the same turn of the event loop as the change, before the outbox can begin to send. */
  claim({ table, post: row }: Receipt): Claim | undefined {
    const delivery = this.#line?.delivery;
    if (!delivery || row?.letter.type !== 'post') return undefined;
    const { letter } = row;
    const { outbox } = this.#host.store;
    let parcel: ReturnType<Delivery['pack']> | undefined;
    const letGo = (): void => {
      this.#claimed.delete(row.nonce);
      this.expect([row.destination]);
    };
    this.#claimed.add(row.nonce);
    return {
      get screen() {
        parcel ??= outbox.hasPostBefore(row) ? undefined : delivery.pack(table, row, letter);
        return parcel?.screen;
      },
      delivered: (messageId) => {
        try {
          if (parcel) delivery.arrived(row, parcel, messageId);
          this.#noteArrival(row);
        } finally {
          letGo();
        }
      },
      release: (trimmedMessageId) => {
        if (trimmedMessageId) this.#trimmed.add(trimmedMessageId);
        letGo();
      },
    };
  }

  #noteArrival({ tableId, letter }: OutboxRow): void {
    if (letter.type !== 'post') return;
    if (letter.manner === 'speech') this.burial.cover(tableId);
    else this.burial.uncover(tableId);
  }

  async #run(destination: Destination, lane: Lane): Promise<void> {
    // The interaction that caused a letter is answered first.
    await new Promise(setImmediate);
    let wait: Duration | undefined;
    while (this.#line && wait === undefined) {
      try {
        const row = this.#host.store.outbox.first(destination);
        if (!row || this.#claimed.has(row.nonce)) break;
        wait = await this.#attempt(row, lane, this.#line);
      } catch (error) {
        this.#host.log.error({ err: error }, 'the outbox could not use the database');
        wait = this.#backOff(lane);
      }
    }
    lane.running = undefined;
    if (wait === undefined || !this.#line) {
      this.#lanes.delete(destination);
      return;
    }
    lane.timer = setTimeout(() => {
      lane.isBackingOff = false;
      this.expect([destination]);
    }, wait);
  }

  async #attempt(
    row: OutboxRow,
    lane: Lane,
    line: { transport: Transport; delivery: Delivery },
  ): Promise<Duration | undefined> {
    try {
      const wait = await line.delivery.deliver(row);
      Object.assign(lane, { failures: 0, isReported: false });
      this.#noteArrival(row);
      return wait;
    } catch (error) {
      if (isStorageFault(error)) throw error;
      return this.#overcome(error, row, lane, line.transport);
    }
  }

  #backOff(lane: Lane, retryAfter?: Duration): Duration {
    lane.isBackingOff = true;
    return retryAfter ?? Math.min(FIRST_RETRY * 2 ** lane.failures++, LONGEST_RETRY);
  }

  async #overcome(error: unknown, row: OutboxRow, lane: Lane, transport: Transport): Promise<Duration | undefined> {
    const host = this.#host;
    const failure = error instanceof DeliveryError ? error : undefined;
    const table = host.table(row.tableId);
    const [kind, id = ''] = row.destination.split(':');
    const facts = { table: row.tableId, letter: row.type, obstacle: failure?.obstacle };
    if (failure && failure.obstacle !== 'invalid') host.log.warn(facts, 'a letter was not delivered');
    else host.log.error({ ...facts, err: error }, 'a letter cannot be delivered, and is dropped');

    if (failure?.obstacle === 'passing') return this.#backOff(lane, failure.retryAfter);
    if (failure?.obstacle === 'forbidden' && kind === 'channel' && table && row.type === 'post') {
      if (!lane.isReported) reportForbidden(host, table, failure.message);
      lane.isReported = true;
      return WHILE_FORBIDDEN;
    }
    if (failure?.obstacle === 'no-channel' && kind === 'channel') loseChannel(host, id);
    if (failure && failure.obstacle !== 'invalid' && table && row.letter.type === 'dm' && row.letter.seat) {
      await checkAttendance(host, transport, table, [id]);
      noteClosedDms(host, table.id, id, row.letter.after ?? 0);
    }
    host.store.outbox.remove(row);
    return undefined;
  }
}
