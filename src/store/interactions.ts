import { eq, lt } from 'drizzle-orm';
import type { Db } from './db.ts';
import { interactions } from './schema.ts';
import { everyColumn, param, reader, writer } from './statements.ts';

export function interactionQueries(db: Db) {
  const byId = reader(
    db,
    db
      .select()
      .from(interactions)
      .where(eq(interactions.id, param('id'))),
  );
  const add = writer(db, db.insert(interactions).values(everyColumn(interactions)));

  return {
    has: (id: string): boolean => byId.get({ id }) !== undefined,

    add(id: string, at: number): void {
      add({ id, at });
    },

    dropBefore(time: number): void {
      db.delete(interactions).where(lt(interactions.at, time)).run();
    },
  };
}
