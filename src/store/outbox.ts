import { randomUUID } from 'node:crypto';
import { and, count, eq, gt, lt, sql } from 'drizzle-orm';
import type { Destination, OutboxMessage } from './column-types.ts';
import { type Db, param, prepareInsert, prepareUpsert } from './db.ts';
import { lastSeenMessages, liveMessages, outbox, tables } from './schema.ts';

export type OutboxRow = typeof outbox.$inferSelect;

export type LiveMessage = typeof liveMessages.$inferSelect;

/** Discord allows 25 characters, and each part of a long message adds its number. */
const NONCE_LENGTH = 20;

const POSTS_AHEAD = 20;

const readerOf = ({ tableId, message }: OutboxRow) => ({
  tableId,
  reader: message.type === 'dm' ? (message.seat ?? 'host') : 'channel',
});

export function outboxQueries(db: Db) {
  const isTo = eq(outbox.destination, param('destination'));
  // An id can be used again once its row has gone; a nonce cannot.
  const isRow = and(eq(outbox.id, param('id')), eq(outbox.nonce, param('nonce')));
  const isEarlierPost = and(isTo, eq(outbox.type, 'post'), lt(outbox.id, param('id')));
  const isLaterPost = and(isTo, eq(outbox.type, 'post'), gt(outbox.id, param('id')));
  const isRefresh = and(isTo, eq(outbox.type, 'refresh'), eq(outbox.tableId, param('tableId')));
  const isToSend = eq(outbox.isKept, false);
  const isAtTable = eq(outbox.tableId, param('tableId'));
  const isLiveAtTable = eq(liveMessages.tableId, param('tableId'));
  const isReader = and(eq(lastSeenMessages.tableId, param('tableId')), eq(lastSeenMessages.reader, param('reader')));

  const add = prepareInsert(db, outbox);
  const isTidying = sql`${outbox.type} = 'trim'`.mapWith(Boolean);
  const queue = db.select().from(outbox).where(and(isTo, isToSend)).orderBy(isTidying, outbox.id).prepare();
  const head = db
    .select({ tableId: outbox.tableId, guildId: tables.guildId, isTidying })
    .from(outbox)
    .innerJoin(tables, eq(tables.id, outbox.tableId))
    .where(and(isTo, isToSend))
    .orderBy(isTidying, outbox.id)
    .prepare();
  const fromTable = db.select().from(outbox).where(and(isTo, isAtTable)).orderBy(outbox.id).prepare();
  const postsBefore = db.select({ id: outbox.id }).from(outbox).where(isEarlierPost).prepare();
  const postsAfter = db.select().from(outbox).where(isLaterPost).orderBy(outbox.id).limit(POSTS_AHEAD).prepare();
  const hasButtons = sql`${outbox.message} ->> 'manner' is not 'speech'`;
  const laterButtons = db
    .select({ id: outbox.id })
    .from(outbox)
    .where(and(isLaterPost, isAtTable, hasButtons))
    .prepare();
  const remove = db.delete(outbox).where(isRow).prepare();
  const dropRefresh = db.delete(outbox).where(isRefresh).prepare();
  const liveMessage = db.select().from(liveMessages).where(isLiveAtTable).prepare();
  const saveLiveMessage = prepareUpsert(db, liveMessages, liveMessages.tableId);
  const lastSeen = db.select().from(lastSeenMessages).where(isReader).prepare();
  const markSeen = prepareUpsert(db, lastSeenMessages, lastSeenMessages.tableId, lastSeenMessages.reader);

  return {
    add(tableId: number, destination: Destination, message: OutboxMessage): OutboxRow {
      const nonce = randomUUID().replaceAll('-', '').slice(-NONCE_LENGTH);
      const row = { tableId, destination, type: message.type, message, nonce, partsSent: 0, isKept: false };
      return { id: Number(add.run(row).lastInsertRowid), ...row };
    },

    /** Taking old buttons off waits for everything else. */
    first: (destination: Destination): OutboxRow | undefined => queue.get({ destination }),

    /** Whose the first is, without reading it. */
    head: (destination: Destination) => head.get({ destination }),

    /** Those that are kept included. */
    fromTable: (tableId: number, destination: Destination): OutboxRow[] => fromTable.all({ tableId, destination }),

    keep: (row: OutboxRow): void => void db.update(outbox).set({ isKept: true }).where(isRow).run(row),

    hasPostBefore: (row: OutboxRow): boolean => postsBefore.get(row) !== undefined,

    /** Whether a later post of its table will have the buttons. */
    isSuperseded: (row: OutboxRow): boolean => laterButtons.get(row) !== undefined,

    /** The next few. */
    postsAfter: (row: OutboxRow): OutboxRow[] => postsAfter.all(row),

    destinations(): Destination[] {
      const rows = db.selectDistinct({ destination: outbox.destination }).from(outbox).where(isToSend).all();
      return rows.map((row) => row.destination);
    },

    depth: (): number => db.select({ rows: count() }).from(outbox).where(isToSend).get()?.rows ?? 0,

    /** The last message that this row's table is known to have got to its reader. */
    lastSeenMessageId: (row: OutboxRow): string | undefined => lastSeen.get(readerOf(row))?.messageId,

    markSeen: (row: OutboxRow, messageId: string): void => void markSeen.run({ ...readerOf(row), messageId }),

    setMessage: (row: OutboxRow): void => void db.update(outbox).set({ message: row.message }).where(isRow).run(row),

    markPartsSent(row: OutboxRow, partsSent: number): void {
      db.update(outbox).set({ partsSent }).where(isRow).run(row);
    },

    /** False if it had gone already. */
    remove: (row: OutboxRow): boolean => remove.run(row).changes > 0,

    dropRefresh: (tableId: number, destination: Destination): void => void dropRefresh.run({ tableId, destination }),

    dropAll: (destination: Destination): void => void db.delete(outbox).where(isTo).run({ destination }),

    liveMessageOf: (tableId: number): LiveMessage | undefined => liveMessage.get({ tableId }),

    saveLiveMessage: (message: LiveMessage): void => void saveLiveMessage.run(message),

    dropLiveMessage: (tableId: number): void => void db.delete(liveMessages).where(isLiveAtTable).run({ tableId }),
  };
}
