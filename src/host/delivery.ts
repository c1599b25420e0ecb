import type { ShownLine } from '../engine/line.ts';
import { type Duration, SECOND } from '../engine/time.ts';
import type { OutboxRow } from '../store/outbox.ts';
import type { Letter, Post } from '../store/shapes.ts';
import { fingerprint } from './board.ts';
import type { Host } from './host.ts';
import { checkAttendance } from './mishaps.ts';
import { censorings, envelope, type Parcel, pack, safePlacard } from './parcel.ts';
import { blankScreen } from './placard.ts';
import { awaitedUsers, type Screen } from './screen.ts';
import type { Table } from './table.ts';
import { DeliveryError, type Progress, type Transport } from './transport.ts';

/** The latest message is edited no more often than this. */
const BETWEEN_EDITS: Duration = 3 * SECOND;

/** The hash of a placard that an earlier attempt may have drawn. It matches none, so a refresh redraws it. */
const UNKNOWN = '?';

/** What is known of a channel beyond the store. After a restart it is guessed, which costs one request at most. */
export interface Whereabouts {
  /** Whether anything has been said in the channel since the table's latest message. */
  isBuried(table: Table): boolean;
  /** Whether a private message below it asks an older question. */
  isOutdatedBelow(table: Table): boolean;
  /** Whether this message was deleted before its arrival could be written down. */
  wasDeleted(messageId: string): boolean;
  /** Whether the answer to a click has already trimmed this message. */
  takeTrimmed(messageId: string): boolean;
}

/** Turns outbox rows into messages, and keeps track of which message carries each table's placard. */
export class Delivery {
  /** Tables whose latest message has been refreshed since it was posted. A first refresh need not wait. */
  readonly #edited = new Set<number>();
  /** By nonce, what has been sent and is not yet written down. Nothing more is sent until it has been. */
  readonly #unrecorded = new Map<string, () => void>();

  constructor(
    private readonly host: Host,
    private readonly transport: Transport,
    private readonly whereabouts: Whereabouts,
  ) {}

  /** Delivers a row and removes it, or says how long it must wait. It is in doubt if it may have been sent before. */
  async deliver(row: OutboxRow, isInDoubt: boolean): Promise<Duration | undefined> {
    const unrecorded = this.#unrecorded.get(row.nonce);
    if (unrecorded) return this.#record(row, unrecorded);
    const { letter } = row;
    const table = this.host.table(row.tableId);
    if (table && letter.type === 'refresh') return this.#refresh(table, row);
    if (table && letter.type === 'post') return this.#post(table, row, letter, isInDoubt);
    if (table && letter.type === 'dm') return this.#dm(table, row, letter, isInDoubt);
    if (table && letter.type === 'trim')
      await this.#edit(table, letter.messageId, { ...blankScreen(table), lines: letter.lines });
    return this.#drop(row);
  }

  /** Records that a letter has arrived and, if it has a placard, has the message before it trimmed. */
  arrived(row: OutboxRow, parcel: Parcel, messageId: string): Promise<undefined> {
    return this.#record(row, () => this.#noteArrival(row, parcel, messageId));
  }

  #noteArrival(row: OutboxRow, { screen: { lines = [], recap }, hash }: Parcel, messageId: string): void {
    const { outbox } = this.host.store;
    const { tableId, destination } = row;
    outbox.remove(row);
    if (!this.host.store.tables.has(tableId)) return;
    if (row.type !== 'refresh') outbox.postmark(row, messageId);
    if (hash === undefined) return;
    this.#edited.delete(tableId);
    const old = outbox.placardOf(tableId);
    if (old && old.messageId !== messageId && !this.whereabouts.takeTrimmed(old.messageId))
      outbox.add(tableId, destination, { type: 'trim', messageId: old.messageId, lines: old.lines });
    if (this.whereabouts.wasDeleted(messageId)) {
      outbox.dropPlacard(tableId);
      outbox.add(tableId, destination, { type: 'post', lines: [] });
      return;
    }
    // A recap goes in a message of its own, after the lines and before the placard.
    outbox.savePlacard({ tableId, messageId, lines: recap ? [] : lines, hash, at: this.host.now() });
    if (hash === UNKNOWN) outbox.add(tableId, destination, { type: 'refresh' });
  }

  /** A lane waits for this before its next letter, so a crash leaves only one letter of each in doubt. */
  async #record({ nonce }: OutboxRow, work: () => void): Promise<undefined> {
    const { store } = this.host;
    this.#unrecorded.set(nonce, work);
    await store.share(() => store.transaction(work));
    this.#unrecorded.delete(nonce);
  }

  async #drop(row: OutboxRow): Promise<undefined> {
    const { store } = this.host;
    await store.share(() => store.outbox.remove(row));
  }

  #progress(row: OutboxRow, isInDoubt: boolean): Progress {
    const { outbox, tables } = this.host.store;
    return {
      nonce: row.nonce,
      partsSent: row.partsSent,
      doubt: isInDoubt ? { after: outbox.postmarkOf(row) } : undefined,
      onPartSent: (partsSent, messageId) =>
        this.#record(row, () => {
          outbox.markSent(row, partsSent);
          if (tables.has(row.tableId)) outbox.postmark(row, messageId);
        }),
    };
  }

  async #post(table: Table, row: OutboxRow, post: Post, isInDoubt: boolean): Promise<undefined> {
    const parcel = pack(this.host, table, row, post, isInDoubt);
    const isBlank = post.lines.length === 0 && !parcel.screen.sections?.length && parcel.hash === undefined;
    if (isBlank) return this.#drop(row);
    // An edit has no nonce. If an earlier attempt did append, trimming that message takes the lines off it again.
    if (!isInDoubt && (await this.#append(table, row, post, parcel))) return;
    const { screen, messageId } = await this.#sendUncensored(row, parcel, this.#progress(row, isInDoubt));
    await this.arrived(row, { screen, hash: isInDoubt ? parcel.hash && UNKNOWN : parcel.hash }, messageId);
    if (post.manner !== 'reminder') return;
    // Only the host can fill a seat, so a host who has gone would leave the table stuck too.
    const needed = new Set([...(parcel.screen.pings ?? []), table.record.hostId ?? []].flat());
    await checkAttendance(this.host, this.transport, table, [...needed]);
  }

  /** Sends as much as the server's AutoMod allows. */
  async #sendUncensored({ destination }: OutboxRow, parcel: Parcel, progress: Progress) {
    let refusal: unknown;
    for (const screen of [parcel.screen, ...censorings(parcel)]) {
      const hasLines = screen.lines === parcel.screen.lines;
      const own = hasLines
        ? progress
        : { ...progress, nonce: `${progress.nonce}c`, partsSent: 0, async onPartSent() {} };
      try {
        return { screen, messageId: await this.transport.send(destination, screen, own) };
      } catch (error) {
        if (!(error instanceof DeliveryError) || error.obstacle !== 'censored') throw error;
        refusal = error;
      }
    }
    throw refusal;
  }

  /** Understudies' moves are added to the latest message while it has room: one request, where a post takes two. */
  async #append(table: Table, row: OutboxRow, post: Post, { screen, hash }: Parcel): Promise<boolean> {
    if (post.manner !== 'understudy' || post.ping || hash === undefined) return false;
    const { outbox } = this.host.store;
    const latest = outbox.placardOf(table.id);
    if (!latest || latest.messageId !== outbox.postmarkOf(row) || this.whereabouts.isBuried(table)) return false;
    const lines: readonly ShownLine[] = [...latest.lines, ...post.lines];
    if (lines.some(({ picture }) => picture) || !this.transport.fits(lines)) return false;
    const longer = { ...screen, lines };
    if (!(await this.#edit(table, latest.messageId, longer))) return false;
    await this.arrived(row, { screen: longer, hash }, latest.messageId);
    return true;
  }

  async #refresh(table: Table, row: OutboxRow): Promise<Duration | undefined> {
    const { store, now } = this.host;
    const latest = store.outbox.placardOf(table.id);
    const foot = safePlacard(this.host, table, 'glance');
    const hash = fingerprint(foot);
    const isStale = latest?.hash !== hash;
    let edited: Screen | undefined;
    if (latest && isStale && !this.whereabouts.isOutdatedBelow(table)) {
      const age = now() - latest.at;
      if (this.#edited.has(table.id) && age >= 0 && age < BETWEEN_EDITS) return BETWEEN_EDITS - age;
      const screen = { ...foot, lines: latest.lines };
      if (await this.#edit(table, latest.messageId, screen)) edited = screen;
    }
    return this.#record(row, () => {
      // Meanwhile a command's reply may have carried a newer placard, which this one must not displace.
      if (store.outbox.placardOf(table.id)?.messageId !== latest?.messageId) return;
      if (latest && edited) {
        this.#noteArrival(row, { screen: edited, hash }, latest.messageId);
        if (table.isOpen) this.#edited.add(table.id);
        return;
      }
      // If the row has gone, a move has queued a letter of its own in its place.
      const isStillOwed = store.outbox.remove(row);
      if (isStillOwed && isStale && table.isOpen)
        store.outbox.add(table.id, row.destination, { type: 'post', lines: [] });
    });
  }

  /**
   * False if the message has been deleted, or may not say that. An edit notifies nobody, but Discord works out its
   * mentions afresh, so it allows the awaited again: otherwise their call would lose its highlight.
   */
  async #edit(table: Table, messageId: string, screen: Screen): Promise<boolean> {
    try {
      await this.transport.edit(table.record.channelId, messageId, { ...screen, pings: awaitedUsers(screen) });
      return true;
    } catch (error) {
      if (error instanceof DeliveryError && ['no-message', 'censored'].includes(error.obstacle)) return false;
      throw error;
    }
  }

  async #dm(table: Table, row: OutboxRow, dm: Letter & { type: 'dm' }, isInDoubt: boolean): Promise<undefined> {
    const seat = dm.seat === undefined ? undefined : table.seat(dm.seat);
    if (seat && (row.destination !== `user:${seat.userId}` || seat.readThrough !== null)) return this.#drop(row);
    const screen = { ...envelope(this.host, table, dm.seat), lines: dm.lines };
    return this.arrived(
      row,
      { screen },
      await this.transport.send(row.destination, screen, this.#progress(row, isInDoubt)),
    );
  }
}
