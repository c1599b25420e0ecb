import { and, eq } from 'drizzle-orm';
import type { Input } from '../engine/args.ts';
import { type Db, param, prepareInsert } from './db.ts';
import { drafts } from './schema.ts';

export type Draft = typeof drafts.$inferSelect;

export function draftQueries(db: Db) {
  const add = prepareInsert(db, drafts);
  const isOwn = and(eq(drafts.tableId, param('tableId')), eq(drafts.userId, param('userId')));
  const ofAction = db
    .select()
    .from(drafts)
    .where(and(isOwn, eq(drafts.action, param('action'))))
    .prepare();

  return {
    get: (id: number): Draft | undefined => db.select().from(drafts).where(eq(drafts.id, id)).get(),

    ofAction: (tableId: number, userId: string, action: string): Draft[] => ofAction.all({ tableId, userId, action }),

    add: (draft: Omit<Draft, 'id'>): Draft => ({ ...draft, id: Number(add.run(draft).lastInsertRowid) }),

    revise: (id: number, input: Input): void => void db.update(drafts).set({ input }).where(eq(drafts.id, id)).run(),

    discard: (id: number): void => void db.delete(drafts).where(eq(drafts.id, id)).run(),
  };
}
