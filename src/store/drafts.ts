import { and, eq } from 'drizzle-orm';
import type { Input } from '../engine/args.ts';
import type { Db } from './connection.ts';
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
  const add = writer(db, db.insert(drafts).values(everyColumn(drafts)));
  const revise = writer(
    db,
    db
      .update(drafts)
      .set(settings(['input']))
      .where(isIt),
  );
  const discard = writer(db, db.delete(drafts).where(isSame));

  return {
    get: (id: number): Draft | undefined => byId.get({ id }),

    /** It replaces the person's earlier draft of that action, under a new id, so the old one's controls are dead. */
    start: db.$client.transaction((draft: Omit<Draft, 'id'>): Draft => {
      discard(draft);
      return { ...draft, id: Number(add(draft).lastInsertRowid) };
    }) as (draft: Omit<Draft, 'id'>) => Draft,

    revise(id: number, input: Input): void {
      revise({ id, input });
    },

    discard(tableId: number, userId: string, action: string): void {
      discard({ tableId, userId, action });
    },

    discardAll(tableId: number): void {
      db.delete(drafts).where(eq(drafts.tableId, tableId)).run();
    },
  };
}
