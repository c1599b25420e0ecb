import { and, eq, inArray } from 'drizzle-orm';
import { sha256 } from '../engine/random.ts';
import type { SeatId } from '../engine/seat.ts';
import type { Exclusion } from './column-types.ts';
import { type Db, param } from './db.ts';
import { exclusions, invitations, offers, tables } from './schema.ts';
import type { TableRecord } from './tables.ts';

type TableKey = Pick<TableRecord, 'id' | 'seriesId'>;

/** Recognises a person within one series, without keeping their id. */
const keyOf = ({ seriesId }: TableKey, userId: string): string => sha256(`${seriesId} ${userId}`);

/** Who has been offered a seat, and who may not simply take one. */
export function admissionQueries(db: Db) {
  const inSeries = ({ seriesId }: TableKey) =>
    inArray(exclusions.tableId, db.select({ id: tables.id }).from(tables).where(eq(tables.seriesId, seriesId)));
  const isAbout = (table: TableKey, userId: string) =>
    and(inSeries(table), eq(exclusions.personKey, keyOf(table, userId)));
  const offered = db
    .select()
    .from(offers)
    .where(eq(offers.tableId, param('id')))
    .prepare();
  const invited = db
    .select()
    .from(invitations)
    .where(eq(invitations.tableId, param('id')))
    .prepare();
  const offersAt = ({ id }: TableKey) => offered.all({ id });
  const invitationsAt = ({ id }: TableKey) => invited.all({ id });

  /** Offers last only while their table is open, so there are few to look through. */
  const offersTo = (userId: string) =>
    [offers, invitations].flatMap((from) =>
      db
        .select({ id: tables.id, seriesId: tables.seriesId, personKey: from.personKey })
        .from(from)
        .innerJoin(tables, eq(tables.id, from.tableId))
        .all()
        .filter((offer) => offer.personKey === keyOf(offer, userId)),
    );

  function withdrawFrom(table: TableKey, userId: string): void {
    for (const from of [offers, invitations])
      db.delete(from)
        .where(eq(from.personKey, keyOf(table, userId)))
        .run();
  }

  return {
    hasOffers: (table: TableKey): boolean => offersAt(table).length > 0 || invitationsAt(table).length > 0,

    /** The tables at which a person has an offer or an invitation. */
    tablesOffering: (userId: string): TableKey[] => offersTo(userId).map(({ id, seriesId }) => ({ id, seriesId })),

    /** Withdraws whatever a person has been offered there. */
    withdrawFrom,

    isInvited: (table: TableKey, userId: string): boolean =>
      invitationsAt(table).some(({ personKey }) => personKey === keyOf(table, userId)),

    /** It replaces any other offer to that person. */
    invite(table: TableKey, userId: string): void {
      withdrawFrom(table, userId);
      db.insert(invitations)
        .values({ tableId: table.id, personKey: keyOf(table, userId) })
        .run();
    },

    seatOfferedTo: (table: TableKey, userId: string): SeatId | undefined =>
      offersAt(table).find(({ personKey }) => personKey === keyOf(table, userId))?.seat,

    /** It replaces any other offer of that seat, or to that person. */
    offer(table: TableKey, seat: SeatId, userId: string): void {
      const personKey = keyOf(table, userId);
      withdrawFrom(table, userId);
      db.insert(offers)
        .values({ tableId: table.id, seat, personKey })
        .onConflictDoUpdate({ target: [offers.tableId, offers.seat], set: { personKey } })
        .run();
    },

    /** Of one seat, or of all, invitations included. */
    withdrawOffer({ id }: TableKey, seat?: SeatId): void {
      const isWithdrawn = and(eq(offers.tableId, id), seat && eq(offers.seat, seat));
      db.delete(offers).where(isWithdrawn).run();
      if (!seat) db.delete(invitations).where(eq(invitations.tableId, id)).run();
    },

    /** A removal holds for the sequels too. */
    exclusionOf(table: TableKey, userId: string): Exclusion | undefined {
      const found = db.select().from(exclusions).where(isAbout(table, userId)).all();
      return found.find(({ tableId, reason }) => tableId === table.id || reason === 'removed')?.reason;
    },

    /** The earliest reason stands. */
    exclude(table: TableKey, userId: string, reason: Exclusion): void {
      const personKey = keyOf(table, userId);
      db.insert(exclusions).values({ tableId: table.id, personKey, reason }).onConflictDoNothing().run();
    },

    /** Lifts one person's exclusion, or everyone's. */
    readmit(table: TableKey, userId?: string): void {
      const isLifted = userId === undefined ? inSeries(table) : isAbout(table, userId);
      db.delete(exclusions).where(isLifted).run();
    },
  };
}
