import type { ShownLine } from '../engine/line.ts';
import { type Duration, SECOND } from '../engine/time.ts';
import type { OutboxRow } from '../store/outbox.ts';
import type { Letter, Post } from '../store/shapes.ts';
import { fingerprint } from './board.ts';
import type { Host } from './host.ts';
import { checkAttendance } from './mishaps.ts';
import { letterhead } from './panel.ts';
import { blankScreen, placard } from './placard.ts';
import { type Screen, verb } from './screen.ts';
import type { Table } from './table.ts';
import { DeliveryError, type Progress, type Transport } from './transport.ts';

/** The latest message is edited no more often than this. */
const BETWEEN_EDITS: Duration = 3 * SECOND;

const CENSORED: ShownLine = {
  kind: 'note',
  text: ["This server's AutoMod blocked a message here. The move stands, and ", { command: 'log show' }, ' has it.'],
};

/** A post, ready to send. */
export interface Parcel {
  readonly screen: Screen;
  /** Identifies its placard, if it has one. */
  readonly hash?: string;
}

/** What is known of a channel beyond the store. After a restart it is guessed, which costs one request at most. */
export interface Whereabouts {
  /** Whether anything has been said in the channel since the table's latest message. */
  isBuried(table: Table): boolean;
  /** Whether the answer to a click has already trimmed this message. */
  takeTrimmed(messageId: string): boolean;
}

/** Turns outbox rows into messages, and keeps track of which message carries each table's placard. */
export class Delivery {
  /** Tables whose latest message has been refreshed since it was posted. A first refresh need not wait. */
  readonly #edited = new Set<number>();

  constructor(
    private readonly host: Host,
    private readonly transport: Transport,
    private readonly whereabouts: Whereabouts,
  ) {}

  /** Delivers a row and removes it, or says how long it must wait. */
  async deliver(row: OutboxRow): Promise<Duration | undefined> {
    const { letter } = row;
    const table = this.host.table(row.tableId);
    if (table && letter.type === 'refresh') return this.#refresh(table, row);
    if (table && letter.type === 'post') return this.#post(table, row, letter);
    if (table && letter.type === 'trim')
      await this.#edit(table, letter.messageId, { ...blankScreen(table), lines: letter.lines });
    if (table && letter.type === 'dm') await this.#dm(table, row, letter);
    this.host.store.outbox.remove(row);
    return undefined;
  }

  /** The placard is drawn now rather than at the move, so a backlog ends in one that is true. */
  pack(table: Table, row: OutboxRow, { lines, ping, manner }: Post): Parcel {
    const bare = { ...blankScreen(table), lines, recap: manner === 'recap' };
    const isPinging = ping?.prompt === table.record.prompt && table.record.status === 'playing';
    const isSuperseded = (): boolean =>
      this.host.store.outbox
        .postsAfter(row)
        .some(({ tableId, letter }) => tableId === table.id && letter.type === 'post' && letter.manner !== 'speech');
    if (manner === 'speech' || (!isPinging && isSuperseded())) return { screen: bare };

    const foot = this.#placard(table, manner === 'recap' ? 'whole' : 'glance');
    const except = ping?.except && table.seat(ping.except).userId;
    const pings = (isPinging ? (foot.waiting?.on ?? []) : []).flatMap(({ userId }) =>
      userId && userId !== except ? [userId] : [],
    );
    return { screen: { ...foot, ...bare, pings }, hash: fingerprint(foot) };
  }

  /** Records that a post has arrived, and has the message before it trimmed. */
  arrived(row: OutboxRow, { screen: { lines = [], recap }, hash }: Parcel, messageId: string | undefined): void {
    const { store } = this.host;
    store.transaction(() => {
      store.outbox.remove(row);
      if (hash === undefined || !store.tables.get(row.tableId)) return;
      this.#edited.delete(row.tableId);
      const old = store.outbox.placardOf(row.tableId);
      if (old && old.messageId !== messageId && !this.whereabouts.takeTrimmed(old.messageId)) {
        store.outbox.add(row.tableId, row.destination, { type: 'trim', messageId: old.messageId, lines: old.lines });
      }
      // A recap goes in a message of its own, after the lines and before the placard.
      const kept = recap ? [] : lines;
      if (messageId)
        store.outbox.savePlacard({ tableId: row.tableId, messageId, lines: kept, hash, at: this.host.now() });
      else store.outbox.dropPlacard(row.tableId);
    });
  }

  /** A table whose state is broken still gets its lines, and a way to end it. */
  #placard(table: Table, board: 'glance' | 'whole'): Screen {
    try {
      return placard(table, this.host.canReadChat, board);
    } catch (error) {
      this.host.log.error({ err: error, table: table.id }, 'placard could not be drawn');
      return { ...blankScreen(table), tableButtons: [verb('end', 'End the game', { style: 'danger' })] };
    }
  }

  #progress(row: OutboxRow): Progress {
    return { ...row, onPartSent: (partsSent) => this.host.store.outbox.markSent(row, partsSent) };
  }

  async #post(table: Table, row: OutboxRow, post: Post): Promise<undefined> {
    const parcel = this.pack(table, row, post);
    if (post.lines.length === 0 && parcel.hash === undefined) {
      this.host.store.outbox.remove(row);
      return;
    }
    if (await this.#append(table, row, post, parcel)) return;
    let sent = parcel;
    const send = (): Promise<string> => this.transport.send(row.destination, sent.screen, this.#progress(row));
    const messageId = await send().catch((error: unknown) => {
      if (!(error instanceof DeliveryError) || error.obstacle !== 'censored') throw error;
      // Any word of a player's may be the cause, so only the table's own buttons are kept.
      const tableButtons = parcel.hash === undefined ? [] : parcel.screen.tableButtons;
      sent = { ...parcel, screen: { ...blankScreen(table), lines: [CENSORED], tableButtons } };
      return this.transport.send(row.destination, sent.screen, {
        nonce: `${row.nonce}c`,
        partsSent: 0,
        onPartSent() {},
      });
    });
    this.arrived(row, sent, messageId);
    if (post.manner === 'reminder') await checkAttendance(this.host, this.transport, table, parcel.screen.pings ?? []);
  }

  /** Understudies' moves are added to the latest message while it has room: one request, where a post takes two. */
  async #append(table: Table, row: OutboxRow, post: Post, { screen, hash }: Parcel): Promise<boolean> {
    if (post.manner !== 'understudy' || post.ping || hash === undefined) return false;
    const latest = this.host.store.outbox.placardOf(table.id);
    if (!latest || this.whereabouts.isBuried(table) || post.lines.some(({ picture }) => picture)) return false;
    const lines = [...latest.lines, ...post.lines];
    if (latest.lines.some(({ picture }) => picture) || !this.transport.fits(lines)) return false;
    const longer = { ...screen, lines };
    if (!(await this.#edit(table, latest.messageId, longer))) return false;
    this.arrived(row, { screen: longer, hash }, latest.messageId);
    return true;
  }

  async #refresh(table: Table, row: OutboxRow): Promise<Duration | undefined> {
    const { store, now } = this.host;
    const latest = store.outbox.placardOf(table.id);
    const foot = this.#placard(table, 'glance');
    const hash = fingerprint(foot);
    if (latest?.hash !== hash) {
      const age = now() - (latest?.at ?? 0);
      if (this.#edited.has(table.id) && age >= 0 && age < BETWEEN_EDITS) return BETWEEN_EDITS - age;
      if (latest && (await this.#edit(table, latest.messageId, { ...foot, lines: latest.lines }))) {
        this.arrived(row, { screen: { ...foot, lines: latest.lines }, hash }, latest.messageId);
        if (table.isOpen) this.#edited.add(table.id);
        return undefined;
      }
      if (table.isOpen) return this.#post(table, row, { type: 'post', lines: [] });
    }
    store.outbox.remove(row);
    return undefined;
  }

  /** False if the message has been deleted, or may not say that. */
  async #edit(table: Table, messageId: string, screen: Screen): Promise<boolean> {
    try {
      await this.transport.edit(table.record.channelId, messageId, screen);
      return true;
    } catch (error) {
      if (error instanceof DeliveryError && ['no-message', 'censored'].includes(error.obstacle)) return false;
      throw error;
    }
  }

  async #dm(table: Table, row: OutboxRow, { seat, lines }: Letter & { type: 'dm' }): Promise<void> {
    const isStillTheirs = seat === undefined || row.destination === `user:${table.seat(seat).userId}`;
    if (!isStillTheirs || (seat !== undefined && table.seat(seat).readThrough !== null)) return;
    await this.transport.send(row.destination, { ...letterhead(table, seat), lines }, this.#progress(row));
  }
}
