import { setImmediate as nextTurn } from 'node:timers/promises';
import { DAY, type Duration, MINUTE, SECOND } from '../../engine/index.ts';
import type { PreparedMessage } from '../../screens/post.ts';
import { onChannelDeleted } from '../../tables/channel-events.ts';
import {
  type Destination,
  type OutboxRow,
  type Post,
  type QueuedMessages,
  queuedMessages,
} from '../../tables/outbox.ts';
import { type Delivery, isStorageFault, type TableService } from '../../tables/service.ts';
import type { Place, Table } from '../../tables/table.ts';
import { announcements } from '../../tables/text/announcements.ts';
import { joinBacklog } from './backlog.ts';
import { ChannelActivity } from './channel-activity.ts';
import { DirectMessages, UNTIL_WOKEN } from './direct-messages.ts';
import { DeliveryError } from './errors.ts';
import type { RequestTurns } from './request-turns.ts';
import { Sender } from './sender.ts';
import type { DiscordTransport } from './transport.ts';

const FIRST_RETRY = SECOND / 4;
const LONGEST_RETRY = MINUTE;
/** A refusal counts against the bot at Discord, so a forbidden channel is tried seldom, and when something changes. */
const WHILE_FORBIDDEN = 10 * MINUTE;
/** How long after its game has ended a post that Discord refuses is given up. */
const KEPT_AFTER_THE_END = 7 * DAY;

/** One destination's messages go one at a time, in order. Queues take turns, and none waits for another's answer. */
interface Queue {
  running?: Promise<void>;
  timer?: NodeJS.Timeout;
  /** New messages do not cut this wait short. */
  isBackingOff?: boolean;
  failures: number;
  isForbidden?: boolean;
  /** When it was last found forbidden, unless permissions have changed since. New messages do not hasten the next try. */
  refusedAt?: number;
  /** A request is on its way. */
  isSending?: boolean;
  /** Since that request was made, so a refusal may be out of date. */
  permissionsChanged?: boolean;
}

const isStuck = (queue: Queue | undefined): boolean => queue?.isForbidden === true || (queue?.failures ?? 0) > 1;

/** How an interaction's answer dealt with a post that was held back for it. One in doubt may have carried it. */
export type Handling = { carriedAs: string; prepared: PreparedMessage } | { trimmed: string } | 'in-doubt' | undefined;

/** Sends what tables have queued, and decides when to try again. */
export class Outbox implements Delivery {
  readonly queued: QueuedMessages;
  readonly activity: ChannelActivity;
  readonly dms: DirectMessages;
  readonly sender: Sender;
  readonly #queues = new Map<Destination, Queue>();
  /** By nonce. */
  readonly #held = new Set<string>();
  /** Destinations whose next post or DM may have been sent already: after a failure, and after a restart. */
  readonly #inDoubt = new Set<Destination>();
  #isRunning = false;

  constructor(
    private readonly service: TableService,
    private readonly transport: DiscordTransport,
    private readonly turns: RequestTurns,
    dmOpeningGap?: Duration,
  ) {
    this.queued = queuedMessages(service);
    const wake = (destinations: Destination[]): void => this.wake(destinations);
    this.activity = new ChannelActivity(this.queued, wake);
    this.dms = new DirectMessages(service, this.queued, transport, { gap: dmOpeningGap, wake });
    this.sender = new Sender(service, this.queued, this.activity, this.dms, transport);
  }

  start(): void {
    const waiting = this.queued.destinations();
    if (!this.#isRunning) for (const destination of waiting) this.#inDoubt.add(destination);
    this.#isRunning = true;
    this.wake(waiting);
  }

  /** Resolves when the pending requests have finished. */
  async stop(): Promise<void> {
    this.#isRunning = false;
    for (const { timer } of this.#queues.values()) clearTimeout(timer);
    this.turns.releaseAll();
    await this.idle();
    this.#queues.clear();
    this.dms.openings.stop();
  }

  /** Resolves when nothing is being sent. Messages that must wait may remain. */
  async idle(): Promise<void> {
    const running = () => [...this.#queues.values()].flatMap((queue) => queue.running ?? []);
    while (running().length > 0) await Promise.all(running());
  }

  wake(destinations: readonly Destination[]): void {
    for (const destination of this.#isRunning ? destinations : []) {
      const queue = this.#queues.get(destination) ?? { failures: 0 };
      this.#queues.set(destination, queue);
      this.turns.promote(destination);
      const isResting = queue.refusedAt !== undefined && this.service.now() - queue.refusedAt < WHILE_FORBIDDEN;
      if (queue.running || queue.isBackingOff || isResting) continue;
      clearTimeout(queue.timer);
      queue.running = this.#run(destination, queue);
    }
  }

  canPost(place: Place): boolean {
    return this.transport.canPost(place) && !isStuck(this.#queues.get(`channel:${place.channelId}`));
  }

  hasVoices(place: Place): boolean {
    return this.canPost(place) && this.transport.webhooks.isUsable(place);
  }

  checkConnection(): Promise<void> {
    return this.transport.checkConnection();
  }

  /** Permissions have changed there, so whatever was forbidden is worth another try. */
  retryForbidden(isAffected: (channelId: string) => boolean): void {
    for (const [destination, queue] of this.#queues) {
      const [kind, id = ''] = destination.split(':');
      if (kind !== 'channel' || !(queue.isForbidden || queue.isSending) || !isAffected(id)) continue;
      Object.assign(queue, { permissionsChanged: true, refusedAt: undefined });
      this.wake([destination]);
    }
  }

  /**
   * Holds a post back while an interaction's answer does some of its work, and then call the result. Call this in the
   * same turn of the event loop as the change, before the post can be sent.
   */
  hold(table: Table, row: OutboxRow): (handling: Handling) => void {
    // An edit that is on its way may land before or after the answer's, so the answer's trim cannot be trusted.
    const isRacing = this.#queues.get(row.destination)?.isSending;
    this.#held.add(row.nonce);
    return (handling) => {
      try {
        if (handling === 'in-doubt') this.#inDoubt.add(row.destination);
        else if (handling && 'carriedAs' in handling) {
          this.#notePosted(row);
          this.sender.recordArrival(table, row, handling.prepared, handling.carriedAs);
        } else if (handling && !isRacing) this.activity.onTrimmed(handling.trimmed);
      } catch (error) {
        // The move stands and has been answered. The queue records it when it can.
        this.service.log.error({ err: error }, 'the outbox could not use the database');
      }
      this.#held.delete(row.nonce);
      this.wake([row.destination]);
    };
  }

  #notePosted(row: OutboxRow): void {
    const { tableId, message } = row;
    if (message.type !== 'post' || (message.manner === 'speech' && this.queued.isSuperseded(row))) return;
    const table = message.manner === 'speech' && this.service.table(tableId);
    if (table) this.activity.onMessage(table);
    else this.activity.onPosted(tableId);
  }

  async #run(destination: Destination, queue: Queue): Promise<void> {
    const [kind, id = ''] = destination.split(':');
    let wait: Duration | undefined;
    // The interaction that queued it is answered first.
    await nextTurn();
    while (wait === undefined && this.#isRunning) {
      try {
        const head = this.queued.head(destination);
        if (head) await this.turns.take(destination, head);
        if (!this.#isRunning) break;
        const row = head && this.queued.first(destination);
        const wasStuck = isStuck(queue);
        if (!row) this.#inDoubt.delete(destination);
        if (row ? this.#held.has(row.nonce) : !wasStuck) break;
        if (row) wait = await this.#attempt(this.#withBacklog(row), queue);
        else Object.assign(queue, { failures: 0, isForbidden: false });
        if (kind === 'channel' && wasStuck !== isStuck(queue)) this.service.recheckChannel(id);
      } catch (error) {
        this.service.log.error({ err: error }, 'the outbox could not use the database');
        wait = this.#backOff(queue);
      }
    }
    queue.running = undefined;
    if (kind === 'user' && wait !== UNTIL_WOKEN) this.dms.openings.leave(id);
    if (wait === undefined || wait === UNTIL_WOKEN || !this.#isRunning) {
      this.#queues.delete(destination);
      return;
    }
    queue.timer = setTimeout(() => {
      Object.assign(queue, { isBackingOff: false, refusedAt: undefined });
      this.wake([destination]);
    }, wait);
  }

  /** A post that has never been tried takes in those that have queued up behind it. */
  #withBacklog(row: OutboxRow): OutboxRow {
    if (
      row.message.type !== 'post' ||
      row.partsSent > 0 ||
      this.#inDoubt.has(row.destination) ||
      this.sender.isUnrecorded(row)
    )
      return row;
    const later = this.queued.postsAfter(row);
    const held = later.findIndex(({ nonce }) => this.#held.has(nonce));
    const fits = (lines: Post['lines']): boolean => this.transport.renderer.partsFor(lines) <= 1;
    const { post, taken } = joinBacklog(row, row.message, held < 0 ? later : later.slice(0, held), fits);
    const joined = { ...row, message: post };
    if (taken.length > 0) this.queued.merge(joined, taken);
    return joined;
  }

  async #attempt(row: OutboxRow, queue: Queue): Promise<Duration | undefined> {
    const { destination, type } = row;
    Object.assign(queue, { isSending: true, permissionsChanged: false, refusedAt: undefined });
    try {
      const wait = await this.sender.send(row, this.#inDoubt.has(destination));
      if (wait === undefined && (type === 'post' || type === 'dm')) this.#inDoubt.delete(destination);
      Object.assign(queue, { failures: 0, isForbidden: false });
      this.#notePosted(row);
      return wait;
    } catch (error) {
      if (isStorageFault(error)) throw error;
      return this.#onFailure(error, row, queue);
    } finally {
      queue.isSending = false;
    }
  }

  #backOff(queue: Queue, retryAfter?: Duration): Duration {
    queue.isBackingOff = true;
    const growing = Math.min(FIRST_RETRY * 2 ** queue.failures++, LONGEST_RETRY);
    return retryAfter ?? growing;
  }

  #onFailure(error: unknown, row: OutboxRow, queue: Queue): Duration | undefined {
    const { service } = this;
    const { fault = 'invalid', retryAfter, message: remedy = '' } = error instanceof DeliveryError ? error : {};
    const table = service.table(row.tableId);
    const [, channelId = ''] = row.destination.split(':');
    const facts = { table: row.tableId, message: row.type, fault };
    if (fault === 'invalid')
      service.log.error({ ...facts, err: error }, 'a message cannot be delivered, and is dropped');
    else service.log.warn(facts, 'a message was not delivered');

    const endedAt = table?.record.endedAt ?? null;
    const isWanted =
      table && (endedAt === null || (row.type === 'post' && service.now() - endedAt < KEPT_AFTER_THE_END));
    const isHeld = fault === 'forbidden' && isWanted;
    // Even a refusal may follow a try of the library's own that got through.
    if ((isHeld || fault === 'transient') && (row.type === 'post' || row.type === 'dm'))
      this.#inDoubt.add(row.destination);
    if (fault === 'transient') return this.#backOff(queue, retryAfter);
    if (isHeld) {
      if (!queue.isForbidden) this.#tellHost(table, announcements.cannotPost(remedy));
      queue.isForbidden = true;
      if (queue.permissionsChanged) return 0;
      queue.refusedAt = service.now();
      return WHILE_FORBIDDEN;
    }
    if (fault === 'no-channel' && table) {
      if (!this.transport.mayExist(table.record)) onChannelDeleted(service, channelId);
      else if (isWanted) return this.#backOff(queue);
    }
    this.queued.remove(row);
    return undefined;
  }

  #tellHost({ id, record: { hostId } }: Table, text: string): void {
    if (hostId === null) return;
    this.queued.add(id, `user:${hostId}`, { type: 'dm', lines: [{ kind: 'note', text: [text] }] });
    this.wake([`user:${hostId}`]);
  }
}
