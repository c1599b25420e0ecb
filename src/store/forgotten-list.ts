import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { sha256 } from '../engine/random.ts';
import type { Db } from './db.ts';
import { beside, OWNER_ONLY } from './files.ts';
import { metaQueries } from './meta.ts';
import { people, words } from './schema.ts';

/** How many of the list's lines the database has been erased for. */
const ERASED = 'forgotten-lines';

const hashOf = (userId: string): string => sha256(`forgotten ${userId}`);

/** A hash of everyone who has been forgotten, in a file beside the database, so that no backup brings them back. */
export function forgottenList(db: Db) {
  const meta = metaQueries(db);
  const file = db.$client.memory ? undefined : beside(db.$client.name, '.forgotten');
  const lines = (): string[] => (file && existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : []);
  const markErased = (): void => meta.set(ERASED, String(lines().length));

  return {
    markErased,

    /** Call it in the transaction that erases them. */
    add(userId: string): void {
      if (file) appendFileSync(file, `${hashOf(userId)}\n`, { mode: OWNER_ONLY, flush: true });
      markErased();
    },

    /** Those who are in the database, and were forgotten after it was last written. */
    unerased(): string[] {
      const later = new Set(lines().slice(Number(meta.get(ERASED) ?? 0)));
      const known = db
        .select({ id: words.authorId })
        .from(words)
        .union(db.select({ id: people.userId }).from(people));
      return (later.size > 0 ? known.all() : []).flatMap(({ id }) => (id && later.has(hashOf(id)) ? id : []));
    },
  };
}
