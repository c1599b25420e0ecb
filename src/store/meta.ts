import { eq } from 'drizzle-orm';
import type { Db } from './db.ts';
import { meta } from './schema.ts';

/** Facts about the installation as a whole. */
export function metaQueries(db: Db) {
  return {
    get: (key: string): string | undefined => db.select().from(meta).where(eq(meta.key, key)).get()?.value,

    set(key: string, value: string): void {
      db.insert(meta).values({ key, value }).onConflictDoUpdate({ target: meta.key, set: { value } }).run();
    },

    /** False if it was not set. */
    remove: (key: string): boolean => db.delete(meta).where(eq(meta.key, key)).run().changes > 0,
  };
}
