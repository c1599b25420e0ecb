import { count, eq, isNotNull, notExists, sql } from 'drizzle-orm';
import { storedIdOf } from '../engine/user-text.ts';
import type { Db } from './db.ts';
import { chat, chatPictures, words } from './schema.ts';

type Row = typeof chatPictures.$inferSelect;

/** Without its bytes. Its width and height are null unless it is kept. */
export type ChatPicture = Omit<Row, 'webp' | 'url'> & { readonly tableId: number; readonly seq: number };

export type PictureFile = Pick<Row, 'webp' | 'width' | 'height'>;

/** The pictures in ordinary messages. Each is read through its message, and so goes with it. */
export function chatPictureQueries(db: Db) {
  const { attachmentId, messageId, alt, isSpoiler, url, width, height, webp } = chatPictures;
  const isItsMessage = eq(chat.messageId, messageId);
  const inOrder = [chat.tableId, chat.seq, sql`${chatPictures}.rowid`];
  const listed = () =>
    db
      .select({ attachmentId, messageId, alt, isSpoiler, width, height, tableId: chat.tableId, seq: chat.seq })
      .from(chat)
      .innerJoin(chatPictures, isItsMessage);
  const drop = (id: string): void => void db.delete(chatPictures).where(eq(attachmentId, id)).run();

  return {
    add: (row: typeof chatPictures.$inferInsert): void =>
      void db.insert(chatPictures).values(row).onConflictDoNothing().run(),

    update: (id: string, changes: Partial<Row>): void =>
      void db.update(chatPictures).set(changes).where(eq(attachmentId, id)).run(),

    inMessage: (id: string): ChatPicture[] => listed().where(eq(chat.messageId, id)).all(),

    at: (tableId: number): ChatPicture[] =>
      listed()
        .where(eq(chat.tableId, tableId))
        .orderBy(...inOrder)
        .all(),

    postedBy: (userId: string): ChatPicture[] =>
      listed()
        .innerJoin(words, eq(words.id, chat.wordsId))
        .where(eq(words.authorId, userId))
        .orderBy(...inOrder)
        .all(),

    bytesOf: (id: string): Buffer | undefined =>
      db.select({ webp }).from(chatPictures).innerJoin(chat, isItsMessage).where(eq(attachmentId, id)).get()?.webp ??
      undefined,

    toFetch: () =>
      db
        .select({ attachmentId, url: sql<string>`${url}`, tableId: chat.tableId })
        .from(chatPictures)
        .crossJoin(chat)
        .where(sql`${isNotNull(url)} and ${isItsMessage}`)
        .orderBy(attachmentId)
        .all(),

    usedAt: (tableId: number): { pictures: number; bytes: number } =>
      db
        .select({ pictures: count(), bytes: sql<number>`total(length(${webp}))` })
        .from(chat)
        .innerJoin(chatPictures, isItsMessage)
        .where(eq(chat.tableId, tableId))
        .get() ?? { pictures: 0, bytes: 0 },

    dropAlt(picture: ChatPicture): void {
      if (picture.alt)
        db.delete(words)
          .where(eq(words.id, storedIdOf(picture.alt)))
          .run();
    },

    drop,

    /** Those whose message has been erased. */
    orphans: (): string[] =>
      db
        .select({ attachmentId })
        .from(chatPictures)
        .where(notExists(db.select().from(chat).where(isItsMessage)))
        .all()
        .map((row) => row.attachmentId),
  };
}
