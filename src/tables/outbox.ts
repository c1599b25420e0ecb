import type { Destination, OutboxMessage, Post } from '../store/column-types.ts';
import type { LiveMessage, OutboxRow } from '../store/outbox.ts';
import type { TableService } from './service.ts';
import type { Table } from './table.ts';

export type { Destination, LiveMessage, OutboxMessage, OutboxRow, Post };

export type Dm = OutboxMessage & { type: 'dm' };

export const channelOf = ({ record }: Table): Destination => `channel:${record.channelId}`;

const mayHaveButtons = (message: OutboxMessage): boolean => message.type === 'post' && message.manner !== 'speech';

export type QueuedMessages = ReturnType<typeof queuedMessages>;

/** The messages that tables have committed to sending, and what has become of them, for whatever delivers them. */
export function queuedMessages({ store }: TableService) {
  const { outbox, tables, transaction } = store;
  const { first, destinations, hasPostBefore, lastSeenMessageId, add, remove } = outbox;
  const { liveMessageOf, saveLiveMessage, dropLiveMessage } = outbox;
  const rows = { first, destinations, hasPostBefore, lastSeenMessageId, add, remove };
  const liveMessages = { liveMessageOf, saveLiveMessage, dropLiveMessage };
  return {
    ...rows,
    ...liveMessages,
    atomically: transaction,

    /** Whether a later post of its table will have the buttons. */
    isSuperseded: (row: OutboxRow): boolean =>
      outbox.postsAfter(row).some(({ tableId, message }) => tableId === row.tableId && mayHaveButtons(message)),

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
