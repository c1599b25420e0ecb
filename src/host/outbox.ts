import { setImmediate as giveWay } from 'node:timers/promises';
import { DAY, type Duration, MINUTE, SECOND } from '../engine/time.ts';
import { isStorageFault } from '../store/connection.ts';
import type { OutboxRow } from '../store/outbox.ts';
import type { Destination } from '../store/shapes.ts';
import { Burial } from './burial.ts';
import { Delivery } from './delivery.ts';
import type { Host } from './host.ts';
import { checkAttendance, loseChannel, noteClosedDms, reportForbidden } from './mishaps.ts';
import { type Parcel, pack } from './parcel.ts';
import type { Screen } from './screen.ts';
import type { Receipt } from './sitting.ts';
import { DeliveryError, type Transport } from './transport.ts';

const FIRST_RETRY = SECOND / 4;
const LONGEST_RETRY = MINUTE;
/** A refusal counts against the bot at Discord, so a forbidden channel is tried seldom, and when something changes. */
const WHILE_FORBIDDEN = 10 * MINUTE;
/** How long after its game has ended a forbidden post is given up. */
const LAST_HOPE = 7 * DAY;

/** One destination's letters go one at a time, in order. No lane waits for another. */
interface Lane {
  running?: Promise<void>;
  timer?: NodeJS.Timeout;
  /** New letters do not cut this wait short. */
  isBackingOff?: boolean;
  failures: number;
  isReported?: boolean;
  /** A request is on its way. */
  isSending?: boolean;
  /** Permissions have changed since it set out, so a refusal may be out of date. */
  hasNews?: boolean;
}

/** A post that is held back while an interaction's answer tries to do some of its work. End it in one of these ways. */
export interface Claim {
  /** The post, if nothing is queued before it, so that the answer may carry it. */
  readonly screen: Screen | undefined;
  /** The answer carried it. */
  delivered(messageId: string): Promise<void>;
  /** The answer tried to carry it, and may have. The outbox is to find out. */
  doubt(): void;
  /** The outbox is to send it. The answer may have trimmed the message before it. */
  release(trimmedMessageId?: string): void;
}

interface Line {
  readonly transport: Transport;
  readonly delivery: Delivery;
}

export class Outbox {
  readonly burial: Burial;
  readonly #host: Host;
  readonly #lanes = new Map<Destination, Lane>();
  readonly #claimed = new Set<string>();
  readonly #trimmed = new Set<string>();
  /** Destinations whose next post or DM may have been sent already: after a failure, and after a restart. */
  readonly #doubted = new Set<Destination>();
  #line: Line | undefined;
  #lastTurn = Promise.resolve();

  constructor(host: Host) {
    this.#host = host;
    this.burial = new Burial(host);
  }

  start(transport: Transport): void {
    const waiting = this.#host.store.outbox.destinations();
    if (!this.#line) {
      const delivery = new Delivery(this.#host, transport, {
        isBuried: ({ id }) => this.burial.isBuried(id),
        isOutdatedBelow: (table) => this.burial.isOutdatedBelow(table),
        wasDeleted: (messageId) => this.burial.wasDeleted(messageId),
        takeTrimmed: (messageId) => this.#trimmed.delete(messageId),
      });
      this.#line = { transport, delivery };
      for (const destination of waiting) this.#doubted.add(destination);
    }
    this.expect(waiting);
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

  /** Whether what is queued for a channel has been refused, or has failed more than once. */
  isStuck(channelId: string): boolean {
    const lane = this.#lanes.get(`channel:${channelId}`);
    return lane !== undefined && (lane.isReported === true || lane.failures > 1);
  }

  /** Permissions have changed there, so whatever was forbidden is worth another try. */
  reconsider(isAffected: (channelId: string) => boolean): void {
    for (const [destination, lane] of this.#lanes) {
      const [kind, id = ''] = destination.split(':');
      if (kind !== 'channel' || !(lane.isReported || lane.isSending) || !isAffected(id)) continue;
      lane.hasNews = true;
      this.expect([destination]);
    }
  }

  /** Call it in the same turn of the event loop as the change, before the outbox can begin to send. */
  claim({ table, post: row }: Receipt): Claim | undefined {
    const delivery = this.#line?.delivery;
    if (!delivery || row?.letter.type !== 'post') return undefined;
    const { letter } = row;
    const host = this.#host;
    // An edit that is on its way may land before or after the answer's, so the answer's trim cannot be trusted.
    const isRacing = this.#lanes.get(row.destination)?.isSending;
    let parcel: Parcel | undefined;
    const letGo = (): void => {
      this.#claimed.delete(row.nonce);
      this.expect([row.destination]);
    };
    this.#claimed.add(row.nonce);
    return {
      get screen() {
        parcel ??= host.store.outbox.hasPostBefore(row) ? undefined : pack(host, table, row, letter);
        return parcel?.screen;
      },
      delivered: async (messageId) => {
        try {
          this.#noteArrival(row);
          if (parcel) await delivery.arrived(row, parcel, messageId);
        } catch (error) {
          // The move stands and has been answered. The lane records it when it can.
          host.log.error({ err: error }, 'the outbox could not use the database');
        }
        letGo();
      },
      doubt: () => {
        this.#doubted.add(row.destination);
        letGo();
      },
      release: (trimmedMessageId) => {
        if (trimmedMessageId && !isRacing) this.#trimmed.add(trimmedMessageId);
        letGo();
      },
    };
  }

  #noteArrival({ tableId, letter }: OutboxRow): void {
    if (letter.type !== 'post') return;
    if (letter.manner === 'speech') this.burial.cover(tableId);
    else this.burial.uncover(tableId);
  }

  /** Letters set out one to a turn of the event loop. An answer has three seconds, so it never waits behind many. */
  #takeTurn(): Promise<void> {
    this.#lastTurn = this.#lastTurn.then(() => giveWay());
    return this.#lastTurn;
  }

  async #run(destination: Destination, lane: Lane): Promise<void> {
    let wait: Duration | undefined;
    while (wait === undefined) {
      await this.#takeTurn();
      if (!this.#line) break;
      try {
        const row = this.#host.store.outbox.first(destination);
        if (!row && this.#noteEmpty(destination, lane)) continue;
        if (!row || this.#claimed.has(row.nonce)) break;
        const [kind, id = ''] = destination.split(':');
        const wasStuck = this.isStuck(id);
        wait = await this.#attempt(row, lane, this.#line);
        if (kind === 'channel' && wasStuck !== this.isStuck(id)) this.#host.reviewReach(id);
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

  /** True if the channel's table was waiting for this, and so may have queued something. */
  #noteEmpty(destination: Destination, lane: Lane): boolean {
    this.#doubted.delete(destination);
    const [, id = ''] = destination.split(':');
    if (!this.isStuck(id)) return false;
    Object.assign(lane, { failures: 0, isReported: false });
    this.#host.reviewReach(id);
    return true;
  }

  async #attempt(row: OutboxRow, lane: Lane, { delivery, transport }: Line): Promise<Duration | undefined> {
    const { destination, type } = row;
    Object.assign(lane, { isSending: true, hasNews: false });
    try {
      const wait = await delivery.deliver(row, this.#doubted.has(destination));
      if (type === 'post' || type === 'dm') this.#doubted.delete(destination);
      Object.assign(lane, { failures: 0, isReported: false });
      this.#noteArrival(row);
      return wait;
    } catch (error) {
      if (isStorageFault(error)) throw error;
      return await this.#overcome(error, row, lane, transport);
    } finally {
      lane.isSending = false;
    }
  }

  #backOff(lane: Lane, retryAfter?: Duration): Duration {
    lane.isBackingOff = true;
    const growing = Math.min(FIRST_RETRY * 2 ** lane.failures++, LONGEST_RETRY);
    return retryAfter ?? growing;
  }

  async #overcome(error: unknown, row: OutboxRow, lane: Lane, transport: Transport): Promise<Duration | undefined> {
    const host = this.#host;
    const failure = error instanceof DeliveryError ? error : undefined;
    const table = host.table(row.tableId);
    const [kind, id = ''] = row.destination.split(':');
    const facts = { table: row.tableId, letter: row.type, obstacle: failure?.obstacle };
    if (failure && failure.obstacle !== 'invalid') host.log.warn(facts, 'a letter was not delivered');
    else host.log.error({ ...facts, err: error }, 'a letter cannot be delivered, and is dropped');

    const endedAt = table?.record.endedAt ?? null;
    const isWanted = table && (endedAt === null || (row.type === 'post' && host.now() - endedAt < LAST_HOPE));
    const isHeld = failure?.obstacle === 'forbidden' && kind === 'channel' && isWanted;
    // Even a refusal may follow a try of the library's own that got through.
    if ((isHeld || failure?.obstacle === 'passing') && (row.type === 'post' || row.type === 'dm'))
      this.#doubted.add(row.destination);
    if (failure?.obstacle === 'passing') return this.#backOff(lane, failure.retryAfter);
    if (isHeld) {
      if (!lane.isReported) reportForbidden(host, table, failure.message);
      lane.isReported = true;
      return lane.hasNews ? 0 : WHILE_FORBIDDEN;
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
