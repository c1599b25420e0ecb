import { and, eq } from 'drizzle-orm';
import type { Input } from '../engine/args.ts';
import type { Db } from './db.ts';
import { drafts } from './schema.ts';
import { everyColumn, param, reader, settings, writer } from './statements.ts';

export type Draft = typeof drafts.$inferSelect;

export function draftQueries(db: Db) {
  const isIt = eq(drafts.id, param('id'));
  const isSame = and(
    eq(drafts.tableId, param('tableId')),
    eq(drafts.userId, param('userId')),
    eq(drafts.action, param('action')),
  );
  const byId = reader(db, db.select().from(drafts).where(isIt));
  const ofAction = reader(db, db.select().from(drafts).where(isSame));
  const add = writer(db, db.insert(drafts).values(everyColumn(drafts)));
  const revise = writer(
    db,
    db
      .update(drafts)
      .set(settings(['input']))
      .where(isIt),
  );
  const discard = writer(db, db.delete(drafts).where(isIt));

  return {
    get: (id: number): Draft | undefined => byId.get({ id }),

    ofAction: (tableId: number, userId: string, action: string): Draft[] => ofAction.all({ tableId, userId, action }),

    add: (draft: Omit<Draft, 'id'>): Draft => ({ ...draft, id: Number(add(draft).lastInsertRowid) }),

    revise(id: number, input: Input): void {
      revise({ id, input });
    },

    discard(id: number): void {
      discard({ id });
    },
  };
}
