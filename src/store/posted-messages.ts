import { and, eq, inArray, sql } from 'drizzle-orm';
import { seal } from '../engine/user-text.ts';
import { type Db, prepareUpsert } from './db.ts';
import { moves, postedMessages, tables, words } from './schema.ts';

export type PostedMessage = typeof postedMessages.$inferSelect;

/** The way from a message in a table's channel to its entries and their authors. */
export function postedMessageQueries(db: Db) {
  const save = prepareUpsert(db, postedMessages, postedMessages.messageId);

  return {
    save: (message: PostedMessage): void => void save.run(message),

    get: (messageId: string): PostedMessage | undefined =>
      db.select().from(postedMessages).where(eq(postedMessages.messageId, messageId)).get(),

    /** In the order in which they were written. */
    wordsIn: ({ wordsIds }: PostedMessage) =>
      db
        .select()
        .from(words)
        .where(inArray(words.id, [...wordsIds]))
        .orderBy(words.id)
        .all(),

    /** The action with which some words were first sent. Speech, names and titles have none. */
    actionThatWrote({ id, seriesId }: typeof words.$inferSelect): string | undefined {
      const holdsThem = and(eq(tables.seriesId, seriesId), sql`instr(${moves.args}, ${JSON.stringify(seal(id))})`);
      const all = db.select({ name: moves.name }).from(moves).innerJoin(tables, eq(tables.id, moves.tableId));
      return all.where(holdsThem).orderBy(moves.tableId, moves.seq).get()?.name ?? undefined;
    },
  };
}
