import { eq, inArray, lte, sql } from 'drizzle-orm';
import { union } from 'drizzle-orm/sqlite-core';
import type { Db } from './db.ts';
import { evictions, guildSettings, tables, titledThreads, words } from './schema.ts';
import { discard, upgradeCopiesOf } from './upgrade-copies.ts';

const idsOf = <Id>(rows: readonly { id: Id }[]): Id[] => rows.map(({ id }) => id);

/** A series shares its user text, so it is kept or deleted whole. */
export function retentionQueries(db: Db) {
  const guildsIn = (from: typeof tables | typeof guildSettings | typeof titledThreads) =>
    db.select({ id: from.guildId }).from(from);

  return {
    /** Servers of which anything is kept. */
    guilds: (): string[] => idsOf(union(guildsIn(tables), guildsIn(guildSettings), guildsIn(titledThreads)).all()),

    /** Servers that have removed the bot. */
    guildsLeft: (): string[] => idsOf(db.select({ id: evictions.guildId }).from(evictions).all()),

    /** The earliest notice stands. */
    markLeft(guildId: string, at: number): void {
      db.insert(evictions).values({ guildId, at }).onConflictDoNothing().run();
    },

    markRejoined: (guildId: string): void => void db.delete(evictions).where(eq(evictions.guildId, guildId)).run(),

    /** Those whose every game had ended by `ended`, or whose server had removed the bot by `left`. */
    expiredSeries: (ended: number, left: number, onlyId?: number): number[] =>
      db
        .select({ id: tables.seriesId })
        .from(tables)
        .leftJoin(evictions, eq(evictions.guildId, tables.guildId))
        .where(onlyId === undefined ? undefined : eq(tables.seriesId, onlyId))
        .groupBy(tables.seriesId)
        .having(
          sql`(count(${tables.endedAt}) = count(*) and max(${tables.endedAt}) <= ${ended}) or max(${evictions.at}) <= ${left}`,
        )
        .all()
        .map(({ id }) => id),

    /** Call it in a transaction. */
    dropSeries(seriesId: number): void {
      db.delete(tables).where(eq(tables.seriesId, seriesId)).run();
      db.delete(words).where(eq(words.seriesId, seriesId)).run();
    },

    /** Deletes all but the games of the servers that had removed the bot by this time. */
    dropLeftBy(time: number): void {
      const left = db.select({ id: evictions.guildId }).from(evictions).where(lte(evictions.at, time));
      for (const from of [guildSettings, titledThreads, evictions])
        db.delete(from).where(inArray(from.guildId, left)).run();
    },

    discardCopiesMadeBy: (time: number): Promise<void> =>
      discard(upgradeCopiesOf(db.$client.name).filter(({ madeAt }) => madeAt <= time)),
  };
}
