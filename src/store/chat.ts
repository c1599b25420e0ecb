import { and, eq, isNotNull } from 'drizzle-orm';
import { DELETED } from '../engine/user-text.ts';
import type { Db } from './db.ts';
import { chat, entries, words } from './schema.ts';

export type ChatRecord = typeof chat.$inferSelect;

/** Ordinary messages: the only entries that can change, since their authors can change them. */
export function chatQueries(db: Db) {
  return {
    get: (messageId: string): ChatRecord | undefined =>
      db.select().from(chat).where(eq(chat.messageId, messageId)).get(),

    add: (record: ChatRecord): void => void db.insert(chat).values(record).run(),

    /** By the `seq` of each reply, that of the entry that it answers. */
    repliesAt: (tableId: number): Map<number, number | null> =>
      new Map(
        db
          .select({ seq: chat.seq, to: chat.repliesTo })
          .from(chat)
          .where(and(eq(chat.tableId, tableId), isNotNull(chat.repliesTo)))
          .all()
          .map(({ seq, to }) => [seq, to]),
      ),

    remove({ messageId, tableId, seq, wordsId }: ChatRecord): void {
      db.delete(chat).where(eq(chat.messageId, messageId)).run();
      // The row stays, since a recap that is still queued may quote it, and its id would go to the next words stored.
      db.update(words).set({ authorId: null, text: DELETED }).where(eq(words.id, wordsId)).run();
      const isItsEntry = and(eq(entries.tableId, tableId), eq(entries.seq, seq));
      db.delete(entries).where(isItsEntry).run();
    },
  };
}
