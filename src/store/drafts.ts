import { and, eq } from 'drizzle-orm';
import type { Input } from '../engine/args.ts';
import type { Db } from './connection.ts';
import { drafts } from './schema.ts';
import { everyColumn, param, settings } from './statements.ts';

export type Draft = typeof drafts.$inferSelect;

export function draftQueries(db: Db) {
  const isIt = eq(drafts.id, param('id'));
  const isSame = and(
    eq(drafts.tableId, param('tableId')),
    eq(drafts.userId, param('userId')),
    eq(drafts.action, param('action')),
  );
  const byId = db.select().from(drafts).where(isIt).prepare();
  const add = db.insert(drafts).values(everyColumn(drafts)).prepare();
  const revise = db
    .update(drafts)
    .set(settings(['input']))
    .where(isIt)
    .prepare();
  const discard = db.delete(drafts).where(isSame).prepare();

  return {
    get: (id: number): Draft | undefined => byId.get({ id }),

    /** It replaces the person's earlier draft of that action, under a new id, so the old one's controls are dead. */
    start: db.$client.transaction((draft: Omit<Draft, 'id'>): Draft => {
      discard.run(draft);
      return { ...draft, id: Number(add.run(draft).lastInsertRowid) };
    }) as (draft: Omit<Draft, 'id'>) => Draft,

    revise(id: number, input: Input): void {
      revise.run({ id, input });
    },

    discard(tableId: number, userId: string, action: string): void {
      discard.run({ tableId, userId, action });
    },

    discardAll(tableId: number): void {
      db.delete(drafts).where(eq(drafts.tableId, tableId)).run();
    },
  };
}
