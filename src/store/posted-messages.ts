import { and, eq, inArray } from 'drizzle-orm';
import { type Db, prepareUpsert } from './db.ts';
import { moves, postedMessages, tables, words } from './schema.ts';
import { holdsWords } from './user-text.ts';

export type PostedMessage = typeof postedMessages.$inferSelect;

/** The way from a message in a table's channel to its entries and their authors. */
export function postedMessageQueries(db: Db) {
  const save = prepareUpsert(db, postedMessages, postedMessages.messageId);

  return {
    save: (message: PostedMessage): void => void save.run(message),

    get: (messageId: string): PostedMessage | undefined =>
      db.select().from(postedMessages).where(eq(postedMessages.messageId, messageId)).get(),

    /** The messages of the same post that hold its lines, in order. */
    withSameLines: ({ tableId, lines }: PostedMessage): string[] =>
      db
        .select({ id: postedMessages.messageId })
        .from(postedMessages)
        .where(and(eq(postedMessages.tableId, tableId), eq(postedMessages.lines, lines ?? [])))
        .orderBy(postedMessages.part)
        .all()
        .map(({ id }) => id),

    setLines(messageIds: readonly string[], lines: PostedMessage['lines']): void {
      db.update(postedMessages)
        .set({ lines })
        .where(inArray(postedMessages.messageId, [...messageIds]))
        .run();
    },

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
      const holdsThem = and(eq(tables.seriesId, seriesId), holdsWords(moves.args, id));
      const all = db.select({ name: moves.name }).from(moves).innerJoin(tables, eq(tables.id, moves.tableId));
      return all.where(holdsThem).orderBy(moves.tableId, moves.seq).get()?.name ?? undefined;
    },
  };
}
