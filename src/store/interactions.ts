import { eq, lt } from 'drizzle-orm';
import type { Db } from './connection.ts';
import { interactions } from './schema.ts';
import { everyColumn, param } from './statements.ts';

export function interactionQueries(db: Db) {
  const byId = db
    .select()
    .from(interactions)
    .where(eq(interactions.id, param('id')))
    .prepare();
  const add = db.insert(interactions).values(everyColumn(interactions)).prepare();

  return {
    has: (id: string): boolean => byId.get({ id }) !== undefined,

    add(id: string, at: number): void {
      add.run({ id, at });
    },

    dropBefore(time: number): void {
      db.delete(interactions).where(lt(interactions.at, time)).run();
    },
  };
}
