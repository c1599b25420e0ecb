import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { ShownLine } from '../engine/line.ts';
import { type Db, prepareUpsert } from './db.ts';
import type { EntryKey } from './line-edits.ts';
import { chat, moves, postedMessages, tables, words } from './schema.ts';
import type { TableRecord } from './tables.ts';
import { holdsWords } from './user-text.ts';

export type PostedMessage = typeof postedMessages.$inferSelect;

interface PostedLines {
  readonly table: TableRecord;
  readonly messageIds: string[];
  readonly lines: readonly ShownLine[];
}

/** The way from a message in a table's channel to its entries and their authors. */
export function postedMessageQueries(db: Db) {
  const save = prepareUpsert(db, postedMessages, postedMessages.messageId);

  return {
    save: (message: PostedMessage): void => void save.run(message),

    get: (messageId: string): PostedMessage | undefined =>
      db.select().from(postedMessages).where(eq(postedMessages.messageId, messageId)).get(),

    remove: (messageId: string): void =>
      void db.delete(postedMessages).where(eq(postedMessages.messageId, messageId)).run(),

    /** Forgets every message of a channel that has gone, ordinary ones included. */
    removeAllIn(channelId: string): void {
      const there = db.select({ id: tables.id }).from(tables).where(eq(tables.channelId, channelId));
      for (const from of [postedMessages, chat]) db.delete(from).where(inArray(from.tableId, there)).run();
    },

    /** The first message that shows an entry, as long as it is known to be there. */
    showing({ tableId, seq }: EntryKey): string | undefined {
      const isChat = and(eq(chat.tableId, tableId), eq(chat.seq, seq));
      const holdsIt = sql`exists (select 1 from json_each(${postedMessages.entries}) where value = ${seq})`;
      const isPost = and(eq(postedMessages.tableId, tableId), holdsIt);
      const found =
        db.select().from(chat).where(isChat).get() ??
        db.select().from(postedMessages).where(isPost).orderBy(postedMessages.part).get();
      return found?.messageId;
    },

    /** The messages of the same post that hold its lines, in order. */
    withSameLines: ({ tableId, lines }: PostedMessage): string[] =>
      db
        .select({ id: postedMessages.messageId })
        .from(postedMessages)
        .where(and(eq(postedMessages.tableId, tableId), eq(postedMessages.lines, lines ?? [])))
        .orderBy(postedMessages.part)
        .all()
        .map(({ id }) => id),

    /** The posts in a series of games whose kept lines show some words. */
    postsWith(seriesId: number, wordsId: number): PostedLines[] {
      const rows = db
        .select({ table: tables, message: postedMessages })
        .from(postedMessages)
        .innerJoin(tables, eq(tables.id, postedMessages.tableId))
        .where(and(eq(tables.seriesId, seriesId), holdsWords(postedMessages.lines, wordsId)))
        .orderBy(tables.id, sql`cast(${postedMessages.messageId} as integer)`)
        .all();
      const posts: PostedLines[] = [];
      for (const [index, { table, message }] of rows.entries()) {
        const before = rows[index - 1]?.message;
        if (before && before.part < message.part && isDeepStrictEqual(before.lines, message.lines))
          posts.at(-1)?.messageIds.push(message.messageId);
        else posts.push({ table, messageIds: [message.messageId], lines: message.lines ?? [] });
      }
      return posts;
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
