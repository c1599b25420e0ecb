import { and, count, desc, eq, getTableColumns, isNull, lte } from 'drizzle-orm';
import type { Db } from './db.ts';
import { seats, tables } from './schema.ts';
import { param, reader, settings, writer } from './statements.ts';

export type TableRecord = typeof tables.$inferSelect;

export type Place = Pick<TableRecord, 'guildId' | 'channelId'>;

export function tableQueries(db: Db) {
  const byId = reader(
    db,
    db
      .select()
      .from(tables)
      .where(eq(tables.id, param('id'))),
  );
  const idOf = reader(
    db,
    db
      .select({ id: tables.id })
      .from(tables)
      .where(eq(tables.id, param('id'))),
  );
  const latestIn = reader(
    db,
    db
      .select()
      .from(tables)
      .where(eq(tables.channelId, param('channelId')))
      .orderBy(desc(tables.id))
      .limit(1),
  );
  const isOpenIn = (guildId: string) => and(eq(tables.guildId, guildId), isNull(tables.endedAt));
  // One statement for each set of columns, so that a move rewrites no index that it did not change.
  const updates = new Map<string, ReturnType<typeof writer>>();

  return {
    get: (id: number): TableRecord | undefined => byId.get({ id }),

    has: (id: number): boolean => idOf.get({ id }) !== undefined,

    latestIn: (channelId: string): TableRecord | undefined => latestIn.get({ channelId }),

    all: (): TableRecord[] => db.select().from(tables).orderBy(tables.id).all(),

    openIn: (guildId: string): TableRecord[] =>
      db.select().from(tables).where(isOpenIn(guildId)).orderBy(tables.id).all(),

    openPlaces: (): Place[] =>
      db
        .select({ guildId: tables.guildId, channelId: tables.channelId })
        .from(tables)
        .where(isNull(tables.endedAt))
        .all(),

    /** The open tables that nobody has touched since this time. */
    untouchedSince: (time: number): TableRecord[] =>
      db
        .select()
        .from(tables)
        .where(and(isNull(tables.endedAt), lte(tables.touchedAt, time)))
        .all(),

    openInSeries: (seriesId: number): TableRecord | undefined =>
      db
        .select()
        .from(tables)
        .where(and(eq(tables.seriesId, seriesId), isNull(tables.endedAt)))
        .get(),

    countOpenIn: (guildId: string): number =>
      db.select({ open: count() }).from(tables).where(isOpenIn(guildId)).get()?.open ?? 0,

    openFor: (userId: string): TableRecord[] =>
      db
        .select(getTableColumns(tables))
        .from(seats)
        .innerJoin(tables, eq(tables.id, seats.tableId))
        .where(and(eq(seats.userId, userId), isNull(tables.endedAt)))
        .orderBy(tables.id)
        .all(),

    insert: (record: Omit<TableRecord, 'id'>): TableRecord => db.insert(tables).values(record).returning().get(),

    update(id: number, changes: Partial<TableRecord>): void {
      const names = Object.keys(changes);
      if (names.length === 0) return;
      const update =
        updates.get(names.join()) ??
        writer(
          db,
          db
            .update(tables)
            .set(settings(names))
            .where(eq(tables.id, param('id'))),
        );
      updates.set(names.join(), update);
      update({ ...changes, id });
    },

    closeSeries(seriesId: number): void {
      db.update(tables).set({ seriesDone: true }).where(eq(tables.seriesId, seriesId)).run();
    },
  };
}
