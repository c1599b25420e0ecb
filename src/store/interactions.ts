import { eq, lt } from 'drizzle-orm';
import { type Db, param, prepareInsert } from './db.ts';
import { interactions } from './schema.ts';

export function interactionQueries(db: Db) {
  const hasId = eq(interactions.id, param('id'));
  const byId = db.select().from(interactions).where(hasId).prepare();
  const add = prepareInsert(db, interactions);

  return {
    has: (id: string): boolean => byId.get({ id }) !== undefined,

    add: (id: string, at: number): void => void add.run({ id, at }),

    dropBefore: (time: number): void => void db.delete(interactions).where(lt(interactions.at, time)).run(),
  };
}
