import { eq } from 'drizzle-orm';
import type { Db } from './connection.ts';
import { meta } from './schema.ts';
import { discard, mayHold, upgradeCopiesOf } from './upgrade-copies.ts';

/** Rewriting the file holds up every table, so a larger one waits for the next start. */
const REWRITTEN_AT_ONCE = 32 * 2 ** 20;
const REWRITE_OWED = 'rewrite-owed';

/** The bytes that deleted rows leave on disk. */
export function remnantQueries(db: Db) {
  const sqlite = db.$client;
  const pragma = (name: string): number => Number(sqlite.pragma(name, { simple: true }));
  const isOwed = eq(meta.key, REWRITE_OWED);

  return {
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
