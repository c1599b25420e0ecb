import { and, eq, inArray, isNotNull, or, sql } from 'drizzle-orm';
import { FORGOTTEN, isUserText, type ReadUserText, seal } from '../engine/user-text.ts';
import type { Db } from './db.ts';
import type { Draft } from './drafts.ts';
import {
  attendance,
  chat,
  departures,
  drafts,
  favourites,
  lessons,
  outbox,
  people,
  seats,
  tables,
  words,
} from './schema.ts';
import { expandReferences, wholeName } from './user-text.ts';

/** Everything that is kept about one person, and how to erase it. */
export function erasureQueries(db: Db, read: ReadUserText) {
  const rowsBy = (userId: string) => db.select().from(words).where(eq(words.authorId, userId)).orderBy(words.id).all();

  /** Finds "@" and a name that they sat under. A bare name may as well be a character's, or an ordinary word. */
  function addressPattern(userId: string): RegExp {
    const held = [seats, departures].flatMap((from) =>
      db.select({ name: from.name }).from(from).where(eq(from.userId, userId)).all(),
    );
    const names = held.flatMap(({ name }) => name.filter(isUserText).map(read)).sort((a, b) => b.length - a.length);
    const forms = [`<@!?${userId}>`, userId, ...names.map((name) => wholeName(`@${name}`).source)];
    return new RegExp(forms.join('|'), 'giu');
  }

  /** Other people's words and drafts stay, less this person's id, their name as an address, and copies of their words. */
  function redactOthers(userId: string): number {
    const own = rowsBy(userId);
    const series = [...new Set(own.map(({ seriesId }) => seriesId))];
    const pattern = addressPattern(userId);
    let changes = 0;
    const addressing = or(
      sql`instr(${words.text}, ${userId})`,
      and(inArray(words.seriesId, series), sql`instr(${words.text}, '@')`),
    );
    for (const { id, text } of db.select().from(words).where(addressing).all()) {
      const redacted = text?.replace(pattern, FORGOTTEN);
      if (redacted !== text) changes += db.update(words).set({ text: redacted }).where(eq(words.id, id)).run().changes;
    }
    const texts = new Set(own.map(({ text }) => text));
    const theirTables = db.select({ id: tables.id }).from(tables).where(inArray(tables.seriesId, series));
    const mayNameThem = or(inArray(drafts.tableId, theirTables), sql`instr(${drafts.input}, ${userId})`);
    for (const draft of db.select().from(drafts).where(mayNameThem).all()) {
      const kept = Object.entries(draft.input)
        .filter(([, value]) => typeof value !== 'string' || !texts.has(value))
        .map(([name, value]) => [name, typeof value === 'string' ? value.replace(pattern, FORGOTTEN) : value]);
      const input = Object.fromEntries(kept);
      db.update(drafts).set({ input }).where(eq(drafts.id, draft.id)).run();
    }
    return changes;
  }

  return {
    textsBy: (userId: string): { seriesId: number; text: string }[] =>
      rowsBy(userId).map(({ seriesId, text }) => ({
        seriesId,
        text: expandReferences(text ?? '', (id) => read(seal(id))),
      })),

    seriesWithTextsBy: (userId: string): number[] =>
      db
        .selectDistinct({ id: words.seriesId })
        .from(words)
        .where(eq(words.authorId, userId))
        .all()
        .map(({ id }) => id),

    draftsBy: (userId: string): Draft[] => db.select().from(drafts).where(eq(drafts.userId, userId)).all(),

    /** Call it in a transaction. It says whether there was anything to erase. */
    erase(userId: string): boolean {
      const isTheirs = eq(words.authorId, userId);
      const redacted = redactOthers(userId);
      const otherPlayer = db
        .select({ userId: seats.userId })
        .from(seats)
        .where(and(eq(seats.tableId, tables.id), isNotNull(seats.userId)))
        .limit(1);
      const nextHost = sql`(${otherPlayer})`;
      const statements = [
        db.delete(chat).where(inArray(chat.wordsId, db.select({ id: words.id }).from(words).where(isTheirs))),
        db.update(words).set({ authorId: null, text: null }).where(isTheirs),
        db.delete(attendance).where(eq(attendance.userId, userId)),
        db.delete(drafts).where(eq(drafts.userId, userId)),
        db.delete(favourites).where(eq(favourites.userId, userId)),
        db.delete(lessons).where(eq(lessons.userId, userId)),
        db.delete(outbox).where(eq(outbox.destination, `user:${userId}`)),
        db.delete(people).where(eq(people.userId, userId)),
        db.update(departures).set({ userId: null }).where(eq(departures.userId, userId)),
        db
          .update(seats)
          .set({ userId: null, occupancy: 'vacant', dmsClosed: false, persona: null })
          .where(eq(seats.userId, userId)),
        db.update(tables).set({ hostId: nextHost }).where(eq(tables.hostId, userId)),
      ];
      return statements.reduce((changes, statement) => changes + statement.run().changes, redacted) > 0;
    },
  };
}
