import { eq, inArray } from 'drizzle-orm';
import { FORGOTTEN, mapUserText, type ReadUserText, seal, unseal } from '../engine/user-text.ts';
import type { Db } from './db.ts';
import { expandReferences, MENTION, referencesIn, referenceTo } from './mentions.ts';
import { words } from './schema.ts';
import { everyColumn, param, reader, writer } from './statements.ts';

export function userTextQueries(db: Db) {
  const add = writer(db, db.insert(words).values(everyColumn(words)));
  const byId = reader(
    db,
    db
      .select()
      .from(words)
      .where(eq(words.id, param('id'))),
  );

  const textOf = (id: number): string => expandReferences(byId.get({ id })?.text ?? FORGOTTEN, textOf);
  const read: ReadUserText = (sealed) => {
    const content = unseal(sealed);
    return typeof content === 'string' ? content : textOf(content);
  };

  return {
    read,

    /** Replaces a row's text. `names` has the display name of each user that it mentions. */
    rewrite(id: number, text: string, names: ReadonlyMap<string, string> = new Map()): void {
      const { seriesId = 0, text: old } = byId.get({ id }) ?? {};
      db.delete(words)
        .where(inArray(words.id, referencesIn(old ?? '')))
        .run();
      const stored = text.replace(MENTION, (_whole, authorId: string) => {
        const name = names.get(authorId);
        return name ? referenceTo(Number(add({ seriesId, authorId, text: `@${name}` }).lastInsertRowid)) : '@someone';
      });
      db.update(words).set({ text: stored }).where(eq(words.id, id)).run();
    },

    /** Stores the fresh words in a value under their author, and gives it back with references in their place. */
    save: <T>(value: T, seriesId: number, authorId: string | null): T =>
      mapUserText(value, (sealed) => {
        const text = unseal(sealed);
        return typeof text === 'string' ? seal(Number(add({ seriesId, authorId, text }).lastInsertRowid)) : sealed;
      }),
  };
}
