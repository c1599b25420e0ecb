import type { Duration } from '../../engine/index.ts';
import { onMemberLeft } from '../../tables/channel-events.ts';
import { isStillFor, setDmsClosed, takesNoDms } from '../../tables/dms.ts';
import type { Destination, Dm, OutboxRow, QueuedMessages } from '../../tables/outbox.ts';
import type { TableService } from '../../tables/service.ts';
import type { Table } from '../../tables/table.ts';
import { DmOpenings } from './dm-openings.ts';
import { DeliveryError } from './errors.ts';
import type { DiscordTransport } from './transport.ts';

/** The wait of a DM whose channel is queued for opening. */
export const UNTIL_WOKEN: Duration = Number.POSITIVE_INFINITY;

const FLAGGED =
  "Discord has flagged the bot for spam, so it opens no more DMs until it is started again. Games go on, with secrets under My seat. Appeal to Discord's developer support.";

type Send = (channelId: string) => Promise<void>;

/** Decides whether a DM is sent, waits for its channel to be opened, or is kept under My seat. */
export class DirectMessages {
  readonly openings: DmOpenings;
  /** Something for this person will come late by DM, or not at all. */
  onUnread: (userId: string) => void = () => {};
  #isFlagged = false;

  constructor(
    private readonly service: TableService,
    private readonly queued: QueuedMessages,
    private readonly transport: DiscordTransport,
    { gap, wake }: { gap?: Duration; wake(destinations: Destination[]): void },
  ) {
    this.openings = new DmOpenings(queued, {
      gap,
      now: service.now,
      onTurn: (userId) => wake([`user:${userId}`]),
      onDelay: (userId) => this.onUnread(userId),
    });
  }

  /** It throws only for a fault that any message may meet. */
  async deliver(table: Table, row: OutboxRow, dm: Dm, send: Send): Promise<Duration | undefined> {
    const [, userId = ''] = row.destination.split(':');
    if (!isStillFor(table, userId, dm)) return void this.queued.remove(row);
    const known = this.queued.dmChannelOf(userId);
    if (takesNoDms(table, userId) || (!known && this.#isFlagged)) return this.#keep(row, userId);
    const claim = { guildId: table.record.guildId, tableId: table.id };
    if (!known && !this.openings.takeTurn(userId, claim)) return UNTIL_WOKEN;
    try {
      return void (await send(known ?? (await this.#open(userId))));
    } catch (error) {
      if (!(error instanceof DeliveryError) || ['transient', 'invalid'].includes(error.fault)) throw error;
      const { fault } = error;
      this.service.log.warn({ table: table.id, message: row.type, fault }, 'a message was not delivered');
      if (fault === 'too-fast') this.openings.pause();
      // A stored channel may be another bot's. And Discord can count a channel's first message as its opening.
      if (fault === 'too-fast' || (known && (fault === 'no-channel' || fault === 'forbidden'))) {
        this.queued.saveDmChannel(userId, null);
        return this.deliver(table, row, dm, send);
      }
      if (fault === 'flagged') this.#onFlagged();
      if (fault === 'closed-dms') await this.#onClosed(table, userId);
      return this.#keep(row, userId);
    }
  }

  async #open(userId: string): Promise<string> {
    const channelId = await this.transport.openDm(userId);
    this.queued.saveDmChannel(userId, channelId);
    this.openings.leave(userId);
    return channelId;
  }

  #keep(row: OutboxRow, userId: string): undefined {
    this.queued.keep(row);
    this.onUnread(userId);
  }

  #onFlagged(): void {
    if (!this.#isFlagged) this.service.log.error(FLAGGED);
    this.#isFlagged = true;
  }

  async #onClosed({ id, record }: Table, userId: string): Promise<void> {
    if (await this.transport.isMember(record.guildId, userId)) setDmsClosed(this.service, id, userId, true);
    else onMemberLeft(this.service, id, userId);
  }
}
