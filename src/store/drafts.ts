import { and, eq } from 'drizzle-orm';
import type { Input } from '../engine/args.ts';
import { type Db, prepareInsert } from './db.ts';
import { drafts } from './schema.ts';

export type Draft = typeof drafts.$inferSelect;

export function draftQueries(db: Db) {
  const add = prepareInsert(db, drafts);

  return {
    get: (id: number): Draft | undefined => db.select().from(drafts).where(eq(drafts.id, id)).get(),

    ofAction(tableId: number, userId: string, action: string): Draft[] {
      const isSame = and(eq(drafts.tableId, tableId), eq(drafts.userId, userId), eq(drafts.action, action));
      return db.select().from(drafts).where(isSame).all();
    },

    add: (draft: Omit<Draft, 'id'>): Draft => ({ ...draft, id: Number(add.run(draft).lastInsertRowid) }),

    revise: (id: number, input: Input): void => void db.update(drafts).set({ input }).where(eq(drafts.id, id)).run(),

    discard: (id: number): void => void db.delete(drafts).where(eq(drafts.id, id)).run(),
  };
}
