import { randomUUID } from 'node:crypto';
import { and, count, eq, gt, lt } from 'drizzle-orm';
import type { Destination, OutboxMessage } from './column-types.ts';
import type { Db } from './db.ts';
import { lastSeenMessages, liveMessages, outbox } from './schema.ts';
import { everyColumn, param, reader, settings, writer } from './statements.ts';

export type OutboxRow = typeof outbox.$inferSelect;

export type LiveMessage = typeof liveMessages.$inferSelect;

/** Discord allows 25 characters, and each part of a letter adds its number. */
const NONCE_LENGTH = 20;

const readerOf = ({ tableId, message }: OutboxRow) => ({
  tableId,
  reader: message.type === 'dm' ? (message.seat ?? 'host') : 'channel',
});

export function outboxQueries(db: Db) {
  const boundFor = eq(outbox.destination, param('destination'));
  // An id can be used again once its row has gone; a nonce cannot.
  const isRow = and(eq(outbox.id, param('id')), eq(outbox.nonce, param('nonce')));
  const isPost = and(boundFor, eq(outbox.type, 'post'));
  const add = writer(db, db.insert(outbox).values(everyColumn(outbox)));
  const first = reader(db, db.select().from(outbox).where(boundFor).orderBy(outbox.id).limit(1));
  const remove = writer(db, db.delete(outbox).where(isRow));
  const dropAll = writer(db, db.delete(outbox).where(boundFor));
  const dropRefresh = writer(
    db,
    db.delete(outbox).where(and(boundFor, eq(outbox.type, 'refresh'), eq(outbox.tableId, param('tableId')))),
  );
  const postBefore = reader(
    db,
    db
      .select({ id: outbox.id })
      .from(outbox)
      .where(and(isPost, lt(outbox.id, param('id'))))
      .limit(1),
  );
  const postsAfter = reader(
    db,
    db
      .select()
      .from(outbox)
      .where(and(isPost, gt(outbox.id, param('id'))))
      .orderBy(outbox.id)
      .limit(3),
  );
  const liveMessageOf = reader(
    db,
    db
      .select()
      .from(liveMessages)
      .where(eq(liveMessages.tableId, param('tableId'))),
  );
  const saveLiveMessage = writer(
    db,
    db
      .insert(liveMessages)
      .values(everyColumn(liveMessages))
      .onConflictDoUpdate({ target: liveMessages.tableId, set: settings(['messageId', 'lines', 'hash', 'at']) }),
  );
  const lastSeenMessageId = reader(
    db,
    db
      .select()
      .from(lastSeenMessages)
      .where(and(eq(lastSeenMessages.tableId, param('tableId')), eq(lastSeenMessages.reader, param('reader')))),
  );
  const markSeen = writer(
    db,
    db
      .insert(lastSeenMessages)
      .values(everyColumn(lastSeenMessages))
      .onConflictDoUpdate({
        target: [lastSeenMessages.tableId, lastSeenMessages.reader],
        set: settings(['messageId']),
      }),
  );

  return {
    add(tableId: number, destination: Destination, message: OutboxMessage): OutboxRow {
      const nonce = randomUUID().replaceAll('-', '').slice(-NONCE_LENGTH);
      const row = { tableId, destination, type: message.type, message, nonce, partsSent: 0 };
      return { ...row, id: Number(add(row).lastInsertRowid) };
    },

    first: (destination: Destination): OutboxRow | undefined => first.get({ destination }),

    hasPostBefore: (row: OutboxRow): boolean => postBefore.get(row) !== undefined,

    /** The next few. */
    postsAfter: (row: OutboxRow): OutboxRow[] => postsAfter.all(row),

    destinations: (): Destination[] =>
      db
        .selectDistinct({ destination: outbox.destination })
        .from(outbox)
        .all()
        .map((row) => row.destination),

    depth: (): number => db.select({ rows: count() }).from(outbox).get()?.rows ?? 0,

    /** The last message that this letter's table is known to have got to its reader. */
    lastSeenMessageId: (row: OutboxRow): string | undefined => lastSeenMessageId.get(readerOf(row))?.messageId,

    markSeen(row: OutboxRow, messageId: string): void {
      markSeen({ ...readerOf(row), messageId });
    },

    markPartsSent({ id, nonce }: OutboxRow, partsSent: number): void {
      db.update(outbox)
        .set({ partsSent })
        .where(and(eq(outbox.id, id), eq(outbox.nonce, nonce)))
        .run();
    },

    /** False if it had gone already. */
    remove: (row: OutboxRow): boolean => remove(row).changes > 0,

    dropRefresh(tableId: number, destination: Destination): void {
      dropRefresh({ tableId, destination });
    },

    dropAll(destination: Destination): void {
      dropAll({ destination });
    },

    liveMessageOf: (tableId: number): LiveMessage | undefined => liveMessageOf.get({ tableId }),

    saveLiveMessage(statusMessage: LiveMessage): void {
      saveLiveMessage(statusMessage);
    },

    dropLiveMessage(tableId: number): void {
      db.delete(liveMessages).where(eq(liveMessages.tableId, tableId)).run();
    },
  };
}
