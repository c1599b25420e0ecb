import { and, eq, inArray, or, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { FORGOTTEN, mapUserText, type ReadUserText, seal, type UserText, unseal } from '../engine/user-text.ts';
import { type Db, param, prepareInsert } from './db.ts';
import { words } from './schema.ts';

// A mention is stored as a reference to a row of its own, under the person mentioned, so that forgetting reaches it.

/** Typed text never holds this, since `tidy` removes control characters. */
const MARK = '\u0001';
const REFERENCE = new RegExp(`${MARK}(\\d+)${MARK}`, 'g');
const MENTION = /<@!?(\d{17,20})>/g;

/** The name behind the id of a person, a role or a channel. */
export type NameOf = (id: string) => string | undefined;

const referenceTo = (wordsId: number): string => `${MARK}${wordsId}${MARK}`;

const referencesIn = (text: string): number[] => [...text.matchAll(REFERENCE)].map(([, id]) => Number(id));

/** Finds a name, unless it only begins a longer one. */
export const wholeName = (name: string): RegExp =>
  new RegExp(`${name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?![\\p{L}\\p{N}])`, 'gu');

export const expandReferences = (text: string, nameOf: (wordsId: number) => string): string =>
  text.replace(REFERENCE, (_whole, id) => nameOf(Number(id)));

/** Roles and channels are nobody's, so their names are stored in the text itself. */
export const withGroupNames = (text: string, nameOf: NameOf): string =>
  text.replace(/<(#|@&)(\d{17,20})>/g, (_whole, sign: string, id: string) => sign[0] + (nameOf(id) ?? 'unknown'));

/** How a reference to some words begins in stored JSON, as a name's and as prose. */
export const storedForms = (wordsId: number): [string, string] => [`{"$":${wordsId}}`, `{"$":${wordsId},`];

export const holdsWords = (column: SQLiteColumn, wordsId: number): SQL => {
  const [name, prose] = storedForms(wordsId);
  return sql`(instr(${column}, ${name}) or instr(${column}, ${prose}))`;
};

export function userTextQueries(db: Db) {
  const hasId = eq(words.id, param('id'));
  const byId = db.select().from(words).where(hasId).prepare();
  const insert = prepareInsert(db, words);
  const add = (row: typeof words.$inferInsert): number => Number(insert.run(row).lastInsertRowid);

  const textOf = (id: number): string => expandReferences(byId.get({ id })?.text ?? FORGOTTEN, textOf);
  const read: ReadUserText = (sealed) => {
    const content = unseal(sealed);
    return typeof content === 'string' ? content : textOf(content);
  };

  const withNames = (text: string, seriesId: number, nameOf: NameOf): string =>
    withGroupNames(text, nameOf).replace(MENTION, (_whole, authorId: string) => {
      const name = nameOf(authorId);
      return name ? referenceTo(add({ seriesId, authorId, text: `@${name}` })) : '@someone';
    });

  return {
    read,

    authorOf: (text: UserText): string | undefined => byId.get({ id: unseal(text) })?.authorId ?? undefined,

    /** Replaces a row's text. A form shows a mention as a name, so a name that is still there stays a mention. */
    rewrite(id: number, text: string, nameOf: NameOf): void {
      const { seriesId = 0, text: old } = byId.get({ id }) ?? {};
      const mentions = referencesIn(old ?? '').sort((a, b) => textOf(b).length - textOf(a).length);
      const restore = (typed: string, mention: number): string =>
        typed.replace(wholeName(textOf(mention)), referenceTo(mention));
      const stored = withNames(mentions.reduce(restore, text), seriesId, nameOf);
      const dropped = mentions.filter((mention) => !stored.includes(referenceTo(mention)));
      db.delete(words).where(inArray(words.id, dropped)).run();
      db.update(words).set({ text: stored }).where(eq(words.id, id)).run();
    },

    /** Makes a mention of each "@name" that was typed in a series, so that forgetting finds it once the name has changed. */
    linkName(seriesId: number, authorId: string, name: string): void {
      const pattern = new RegExp(wholeName(`@${name}`), 'giu');
      const addressing = or(sql`instr(${words.text}, '@')`, sql`instr(${words.text}, ${MARK})`);
      const rows = db
        .select()
        .from(words)
        .where(and(eq(words.seriesId, seriesId), addressing))
        .all();
      const mentions = new Set(rows.flatMap(({ text }) => referencesIn(text ?? '')));
      for (const { id, text } of rows.filter(({ id }) => !mentions.has(id))) {
        const linked = text?.replace(pattern, (typed) => referenceTo(add({ seriesId, authorId, text: typed })));
        if (linked !== text) db.update(words).set({ text: linked }).where(eq(words.id, id)).run();
      }
    },

    /** Stores each new `UserText` in a value under its author, and returns the value with references in their place. */
    save: <T>(value: T, seriesId: number, authorId: string | null, nameOf: NameOf = () => undefined): T =>
      mapUserText(value, (sealed) => {
        const text = unseal(sealed);
        if (typeof text !== 'string') return sealed;
        return { ...sealed, ...seal(add({ seriesId, authorId, text: withNames(text, seriesId, nameOf) })) };
      }),
  };
}
