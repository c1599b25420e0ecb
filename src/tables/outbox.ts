import type { Duration } from '../engine/index.ts';
import type { Destination, OutboxMessage, Post } from '../store/column-types.ts';
import type { LiveMessage, OutboxRow } from '../store/outbox.ts';
import type { TableService } from './service.ts';
import type { Table } from './table.ts';

export type { Destination, LiveMessage, OutboxMessage, OutboxRow, Post };

export type Dm = OutboxMessage & { type: 'dm' };

/** The time that had been saved up for opening DM channels, at an instant. It is stored, so a restart gains none. */
export interface DmCredit {
  readonly saved: Duration;
  readonly at: number;
}

const DM_CREDIT = 'dm-credit';

export const channelOf = ({ record }: Table): Destination => `channel:${record.channelId}`;

export type QueuedMessages = ReturnType<typeof queuedMessages>;

/** The messages that tables have committed to sending, and what has become of them, for whatever delivers them. */
export function queuedMessages({ store, now }: TableService) {
  const { outbox, tables, people, meta, transaction } = store;
  const { first, head, destinations, hasPostBefore, postsAfter, lastSeenMessageId, add, keep, remove } = outbox;
  const { liveMessageOf, saveLiveMessage, dropLiveMessage } = outbox;
  const rows = { first, head, destinations, hasPostBefore, postsAfter, lastSeenMessageId, add, keep, remove };
  const liveMessages = { liveMessageOf, saveLiveMessage, dropLiveMessage };
  return {
    ...rows,
    ...liveMessages,
    atomically: transaction,

    dmChannelOf: (userId: string): string | undefined => people.get(userId)?.dmChannelId ?? undefined,

    /** It never brings back someone who has just been forgotten. */
    saveDmChannel(userId: string, dmChannelId: string | null): void {
      if (people.get(userId) || first(`user:${userId}`)) people.save({ userId, dmChannelId, touchedAt: now() });
    },

    dmCredit: (): DmCredit | undefined => JSON.parse(meta.get(DM_CREDIT) ?? 'null') ?? undefined,

    saveDmCredit: (credit: DmCredit): void => meta.set(DM_CREDIT, JSON.stringify(credit)),

    isSuperseded: outbox.isSuperseded,

    /** Lets the posts and rewrites that are behind a row go first. False if there is none. */
    putLast(row: OutboxRow): boolean {
      const isRewrite = ({ id, type }: OutboxRow): boolean => id > row.id && type === 'rewrite';
      if (postsAfter(row).length === 0 && !outbox.fromTable(row.tableId, row.destination).some(isRewrite)) return false;
      transaction(() => remove(row) && add(row.tableId, row.destination, row.message));
      return true;
    },

    /** Gives a row a message that stands for some later rows too. */
    merge(row: OutboxRow, later: readonly OutboxRow[]): void {
      transaction(() => {
        outbox.setMessage(row);
        later.forEach(remove);
      });
    },

    /** Records that it has arrived, or so many of its parts. False if its table has been deleted meanwhile. */
    markSent(row: OutboxRow, messageId: string, partsSent?: number): boolean {
      if (partsSent === undefined) remove(row);
      else outbox.markPartsSent(row, partsSent);
      const isKept = tables.has(row.tableId);
      if (isKept && row.type !== 'refresh') outbox.markSeen(row, messageId);
      return isKept;
    },
  };
}
