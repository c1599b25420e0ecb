import { and, desc, eq, getTableColumns, gt, inArray, isNull, lte, or, type SQL, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { type Db, param } from './db.ts';
import { departures, seats, tables } from './schema.ts';

export type TableRecord = typeof tables.$inferSelect;

export type Place = Pick<TableRecord, 'guildId' | 'channelId'>;

const COLUMNS = Object.keys(getTableColumns(tables)) as (keyof TableRecord)[];

export function tableQueries(db: Db) {
  const hasId = eq(tables.id, param('id'));
  const isInChannel = eq(tables.channelId, param('channelId'));
  const isOpen = isNull(tables.endedAt);
  const byId = db.select().from(tables).where(hasId).prepare();
  const latestIn = db.select().from(tables).where(isInChannel).orderBy(desc(tables.id)).prepare();
  const openWhere = (condition: SQL) => db.select().from(tables).where(and(isOpen, condition));
  const exists = db.select({ id: tables.id }).from(tables).where(hasId).prepare();
  const prepareUpdate = (columns: string) =>
    db
      .update(tables)
      .set(Object.fromEntries(columns.split(',').map((name) => [name, param(name)])))
      .where(hasId)
      .prepare();
  const updates = new LRUCache({ max: 100, memoMethod: prepareUpdate });
  const write = (columns: readonly string[], values: Partial<TableRecord>): void => {
    if (columns.length > 0) updates.memo(columns.join()).run(values);
  };

  return {
    get: (id: number): TableRecord | undefined => byId.get({ id }),

    has: (id: number): boolean => exists.get({ id }) !== undefined,

    latestIn: (channelId: string): TableRecord | undefined => latestIn.get({ channelId }),

    all: (): TableRecord[] => db.select().from(tables).orderBy(tables.id).all(),

    openIn: (guildId: string): TableRecord[] => openWhere(eq(tables.guildId, guildId)).orderBy(tables.id).all(),

    openPlaces: (): Place[] =>
      db.select({ guildId: tables.guildId, channelId: tables.channelId }).from(tables).where(isOpen).all(),

    /** The open tables that nobody has touched since this time. */
    untouchedSince: (time: number): TableRecord[] => openWhere(lte(tables.touchedAt, time)).all(),

    openInSeries: (seriesId: number): TableRecord | undefined => openWhere(eq(tables.seriesId, seriesId)).get(),

    /** A table, and the others of its series that were played, in order. */
    begunInSeries({ id, seriesId }: TableRecord): TableRecord[] {
      const isWanted = and(eq(tables.seriesId, seriesId), or(eq(tables.id, id), gt(tables.lastMove, 0)));
      return db.select().from(tables).where(isWanted).orderBy(tables.id).all();
    },

    /** One for each open table. */
    hostsIn(guildId: string): (string | null)[] {
      const open = db
        .select({ hostId: tables.hostId })
        .from(tables)
        .where(and(isOpen, eq(tables.guildId, guildId)));
      return open.all().map(({ hostId }) => hostId);
    },

    openFor(userId: string): TableRecord[] {
      const theirs = db.select({ id: seats.tableId }).from(seats).where(eq(seats.userId, userId));
      return openWhere(inArray(tables.id, theirs)).orderBy(tables.id).all();
    },

    /** Those of one game that have begun, in a channel or anywhere. The latest first. */
    idsPlayedBy(userId: string, game: string, channelId?: string): number[] {
      const isThere = channelId === undefined ? undefined : eq(tables.channelId, channelId);
      const tenures = [seats, departures].map((from) =>
        inArray(tables.id, db.select({ id: from.tableId }).from(from).where(eq(from.userId, userId))),
      );
      const isWanted = and(or(...tenures), gt(tables.lastMove, 0), eq(tables.game, game), isThere);
      const found = db.select({ id: tables.id }).from(tables).where(isWanted).orderBy(desc(tables.id));
      return found.all().map(({ id }) => id);
    },

    insert: (record: Omit<TableRecord, 'id'>): TableRecord => db.insert(tables).values(record).returning().get(),

    update: (id: number, changes: Partial<TableRecord>): void => write(Object.keys(changes), { id, ...changes }),

    /** Writes whatever differs from how it was read. */
    save: (record: TableRecord, asRead: TableRecord): void =>
      write(
        COLUMNS.filter((name) => record[name] !== asRead[name]),
        record,
      ),

    /** Makes each open table whose players have been warned idle for that much less time. */
    postponeIdle(by: number, now: number): void {
      const touchedAt = sql`min(${tables.touchedAt} + ${by}, ${now})`;
      db.update(tables)
        .set({ touchedAt })
        .where(and(isOpen, eq(tables.isIdle, true)))
        .run();
    },

    closeSeries(seriesId: number): void {
      db.update(tables).set({ seriesDone: true }).where(eq(tables.seriesId, seriesId)).run();
    },
  };
}
