import { and, eq, inArray, isNotNull, or, sql } from 'drizzle-orm';
import { FORGOTTEN } from '../engine/words.ts';
import type { Db } from './connection.ts';
import type { Draft } from './drafts.ts';
import { chat, departures, drafts, outbox, seats, tables, words } from './schema.ts';

/** Everything that is kept about one person, and the means to be rid of it. */
export function erasureQueries(db: Db) {
  return {
    wordsBy: (userId: string): { seriesId: number; text: string | null }[] =>
      db
        .select({ seriesId: words.seriesId, text: words.text })
        .from(words)
        .where(eq(words.authorId, userId))
        .orderBy(words.id)
        .all(),

    draftsBy: (userId: string): Draft[] => db.select().from(drafts).where(eq(drafts.userId, userId)).all(),

    /** Call it in a transaction. It says whether there was anything to erase. */
    erase(userId: string): boolean {
      const isTheirs = eq(words.authorId, userId);
      const mention = `<@${userId}>`;
      const heir = db
        .select({ userId: seats.userId })
        .from(seats)
        .where(and(eq(seats.tableId, tables.id), isNotNull(seats.userId)))
        .limit(1);
      return [
        db.delete(chat).where(inArray(chat.wordsId, db.select({ id: words.id }).from(words).where(isTheirs))),
        db.update(words).set({ authorId: null, text: null }).where(isTheirs),
        // Other people's words stay, less any mention of this id.
        db
          .update(words)
          .set({ text: sql`replace(replace(${words.text}, ${mention}, ${FORGOTTEN}), ${userId}, ${FORGOTTEN})` })
          .where(sql`instr(${words.text}, ${userId})`),
        db.delete(drafts).where(or(eq(drafts.userId, userId), sql`instr(${drafts.input}, ${userId})`)),
        db.delete(outbox).where(eq(outbox.destination, `user:${userId}`)),
        db.update(departures).set({ userId: null }).where(eq(departures.userId, userId)),
        db.update(seats).set({ userId: null, occupancy: 'vacant', readThrough: null }).where(eq(seats.userId, userId)),
        db
          .update(tables)
          .set({ hostId: sql`(${heir})` })
          .where(eq(tables.hostId, userId)),
      ]
        .map((statement) => statement.run().changes)
        .some((changes) => changes > 0);
    },
  };
}
