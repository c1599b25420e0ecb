import { eq } from 'drizzle-orm';
import { FORGOTTEN, mapWords, type Open, seal, unseal } from '../engine/words.ts';
import type { Db } from './connection.ts';
import { words } from './schema.ts';
import { everyColumn, param, reader, writer } from './statements.ts';

export function wordQueries(db: Db) {
  const add = writer(db, db.insert(words).values(everyColumn(words)));
  const byId = reader(
    db,
    db
      .select({ text: words.text })
      .from(words)
      .where(eq(words.id, param('id'))),
  );

  const open: Open = (sealed) => {
    const content = unseal(sealed);
    return typeof content === 'string' ? content : (byId.get({ id: content })?.text ?? FORGOTTEN);
  };

  return {
    open,

    /** Stores the fresh words in a value under their author, and gives it back with references in their place. */
    keep: <T>(value: T, seriesId: number, authorId: string | null): T =>
      mapWords(value, (sealed) => {
        const text = unseal(sealed);
        return typeof text === 'string' ? seal(Number(add({ seriesId, authorId, text }).lastInsertRowid)) : sealed;
      }),
  };
}
