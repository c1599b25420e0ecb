import { randomUUID } from 'node:crypto';
import { and, count, eq, gt, lt } from 'drizzle-orm';
import type { Db } from './connection.ts';
import { outbox, placards, postmarks } from './schema.ts';
import type { Destination, Letter } from './shapes.ts';
import { everyColumn, param, reader, settings, writer } from './statements.ts';

export type OutboxRow = typeof outbox.$inferSelect;

export type PlacardRecord = typeof placards.$inferSelect;

/** Discord allows 25 characters, and each part of a letter adds its number. */
const NONCE_LENGTH = 20;

const readerOf = ({ tableId, letter }: OutboxRow) => ({
  tableId,
  reader: letter.type === 'dm' ? (letter.seat ?? 'host') : 'channel',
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
  const placardOf = reader(
    db,
    db
      .select()
      .from(placards)
      .where(eq(placards.tableId, param('tableId'))),
  );
  const savePlacard = writer(
    db,
    db
      .insert(placards)
      .values(everyColumn(placards))
      .onConflictDoUpdate({ target: placards.tableId, set: settings(['messageId', 'lines', 'hash', 'at']) }),
  );
  const postmarkOf = reader(
    db,
    db
      .select()
      .from(postmarks)
      .where(and(eq(postmarks.tableId, param('tableId')), eq(postmarks.reader, param('reader')))),
  );
  const postmark = writer(
    db,
    db
      .insert(postmarks)
      .values(everyColumn(postmarks))
      .onConflictDoUpdate({ target: [postmarks.tableId, postmarks.reader], set: settings(['messageId']) }),
  );

  return {
    add(tableId: number, destination: Destination, letter: Letter): OutboxRow {
      const nonce = randomUUID().replaceAll('-', '').slice(-NONCE_LENGTH);
      const row = { tableId, destination, type: letter.type, letter, nonce, partsSent: 0 };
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
    postmarkOf: (row: OutboxRow): string | undefined => postmarkOf.get(readerOf(row))?.messageId,

    postmark(row: OutboxRow, messageId: string): void {
      postmark({ ...readerOf(row), messageId });
    },

    markSent({ id, nonce }: OutboxRow, partsSent: number): void {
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

    placardOf: (tableId: number): PlacardRecord | undefined => placardOf.get({ tableId }),

    savePlacard(placard: PlacardRecord): void {
      savePlacard(placard);
    },

    dropPlacard(tableId: number): void {
      db.delete(placards).where(eq(placards.tableId, tableId)).run();
    },
  };
}
