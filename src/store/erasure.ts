import { and, eq, inArray, isNotNull, or, sql } from 'drizzle-orm';
import { FORGOTTEN } from '../engine/words.ts';
import type { Db } from './connection.ts';
import type { Draft } from './drafts.ts';
import { chat, departures, drafts, meta, outbox, seats, tables, words } from './schema.ts';
import { discard, mayHold, upgradeCopiesOf } from './upgrade-copies.ts';

/** Rewriting the file holds up every table, so a larger one waits for the next start. */
const REWRITTEN_AT_ONCE = 32 * 2 ** 20;
const REWRITE_OWED = 'rewrite-owed';

/** Everything that is kept about one person, and the means to be rid of it. */
export function erasureQueries(db: Db) {
  const sqlite = db.$client;
  const pragma = (name: string): number => Number(sqlite.pragma(name, { simple: true }));
  const isOwed = eq(meta.key, REWRITE_OWED);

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

    discardCopiesHolding(userId: string): void {
      for (const copy of upgradeCopiesOf(sqlite)) if (mayHold(copy, userId)) discard(copy);
    },

    /** `secure_delete` zeroes a row where it lies, but not the stale copies that a split page may have left. */
    oweRewrite(): void {
      db.insert(meta).values({ key: REWRITE_OWED, value: '' }).onConflictDoNothing().run();
    },

    rewriteIfOwed(when: 'if-quick' | 'regardless'): void {
      if (!db.select().from(meta).where(isOwed).get()) return;
      if (when === 'if-quick' && pragma('page_count') * pragma('page_size') > REWRITTEN_AT_ONCE) return;
      // The new copy is as large as the database, and so is made on disk.
      sqlite.pragma('temp_store = FILE');
      try {
        sqlite.exec('vacuum');
      } finally {
        sqlite.pragma('temp_store = MEMORY');
      }
      db.delete(meta).where(isOwed).run();
    },

    /** Empties the write-ahead log, which holds old pages. False if another process is reading: it never waits. */
    truncateWal(): boolean {
      const patience = pragma('busy_timeout');
      sqlite.pragma('busy_timeout = 0');
      try {
        return pragma('wal_checkpoint(truncate)') === 0;
      } finally {
        sqlite.pragma(`busy_timeout = ${patience}`);
      }
    },
  };
}
