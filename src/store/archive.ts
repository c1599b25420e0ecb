import { and, desc, eq, exists, gt, inArray, isNotNull, isNull, lt, lte, max, or, sql } from 'drizzle-orm';
import type { SeatId } from '../engine/seat.ts';
import type { Db } from './db.ts';
import type { EntryRecord, MoveRecord } from './history.ts';
import { chat, departures, entries, isHighlight, moves, seats, tables, words } from './schema.ts';
import { param, reader } from './statements.ts';
import type { TableRecord } from './tables.ts';

/** Without its event, which may say more than its line. */
export type PastEntry = Omit<EntryRecord, 'event' | 'tableId'>;

/** Without who made it or what they chose, which may be secret. */
export type PastMove = Pick<MoveRecord, 'seq' | 'draws' | 'board'>;

export type SeatMove = Omit<MoveRecord, 'tableId' | 'seat' | 'board'>;

/** The moves from `from` up to, but not including, the undo `by`. */
export interface Strike {
  readonly from: number;
  readonly by: number;
}

/** A person's time in a seat. `lastEntry` is null while they still hold it. */
export interface Tenure {
  readonly tableId: number;
  readonly seat: SeatId;
  readonly lastEntry: number | null;
  /** The last entry of whoever held the seat before them. */
  readonly after: number;
}

/** The past, read a slice at a time. */
export function archiveQueries(db: Db) {
  const handover = reader(
    db,
    db
      .select({ entry: max(departures.lastEntry) })
      .from(departures)
      .where(
        and(
          eq(departures.tableId, param('tableId')),
          eq(departures.seat, param('seat')),
          lt(departures.lastEntry, param('lastEntry')),
        ),
      ),
  );
  const { seq, move, at, kind, audience, seat, line, strikesFrom } = entries;
  const past = () => db.select({ seq, move, at, kind, audience, seat, line, strikesFrom }).from(entries);
  const ofTable = eq(entries.tableId, param('tableId'));
  const entriesBetween = reader(
    db,
    past()
      .where(and(ofTable, gt(seq, param('after')), lte(seq, param('through'))))
      .orderBy(seq),
  );
  const highlightsBefore = reader(
    db,
    past()
      .where(and(ofTable, lt(seq, param('before')), isHighlight))
      .orderBy(desc(seq))
      .limit(param('limit')),
  );
  const undos = reader(
    db,
    db
      .select({ from: strikesFrom, by: move })
      .from(entries)
      .where(and(ofTable, isNotNull(strikesFrom))),
  );

  return {
    entries: (tableId: number, after: number, through: number): PastEntry[] =>
      entriesBetween.all({ tableId, after, through }),

    /** The latest first. */
    highlights: (tableId: number, before: number, limit: number): PastEntry[] =>
      highlightsBefore.all({ tableId, before, limit }),

    strikes: (tableId: number): Strike[] => undos.all({ tableId }) as Strike[],

    /** Tells which of a table's entries have been undone, without reading its log. */
    struckAt(tableId: number): (entry: PastEntry) => boolean {
      const undone = new Set<number>();
      for (const { from, by } of undos.all({ tableId }) as Strike[])
        for (let move = from; move < by; move++) undone.add(move);
      return ({ move, strikesFrom }) => move !== null && strikesFrom === null && undone.has(move);
    },

    moves: (tableId: number, after: number, through: number): PastMove[] =>
      db
        .select({ seq: moves.seq, draws: moves.draws, board: moves.board })
        .from(moves)
        .where(and(eq(moves.tableId, tableId), gt(moves.seq, after), lte(moves.seq, through)))
        .orderBy(moves.seq)
        .all(),

    /** Those that a seat chose to make, whoever sat there. */
    movesBy: (tableId: number, by: SeatId): SeatMove[] =>
      db
        .select({
          seq: moves.seq,
          at: moves.at,
          kind: moves.kind,
          name: moves.name,
          args: moves.args,
          draws: moves.draws,
        })
        .from(moves)
        .where(and(eq(moves.tableId, tableId), eq(moves.seat, by), inArray(moves.kind, ['act', 'writing', 'roll'])))
        .orderBy(moves.seq)
        .all(),

    timeline: (tableId: number): Pick<PastEntry, 'seq' | 'move' | 'at'>[] =>
      db.select({ seq, move, at }).from(entries).where(ofTable).orderBy(seq).all({ tableId }),

    /** The latest first. */
    tablesIn: (guildId: string): TableRecord[] =>
      db.select().from(tables).where(eq(tables.guildId, guildId)).orderBy(desc(tables.id)).all(),

    /** Those still open, and then those that ended after a time, the latest first. */
    tablesWithChat: (endedAfter: number): Pick<TableRecord, 'id' | 'guildId' | 'channelId'>[] =>
      db
        .select({ id: tables.id, guildId: tables.guildId, channelId: tables.channelId })
        .from(tables)
        .where(
          and(
            or(isNull(tables.endedAt), gt(tables.endedAt, endedAfter)),
            exists(db.select().from(chat).where(eq(chat.tableId, tables.id))),
          ),
        )
        .orderBy(isNotNull(tables.endedAt), desc(tables.endedAt), desc(tables.touchedAt))
        .all(),

    /** The newest message first, with its text as it is stored. */
    latestChat: (tableId: number, limit: number): { messageId: string; text: string | null }[] =>
      db
        .select({ messageId: chat.messageId, text: words.text })
        .from(chat)
        .innerJoin(words, eq(words.id, chat.wordsId))
        .where(eq(chat.tableId, tableId))
        .orderBy(desc(sql`cast(${chat.messageId} as integer)`))
        .limit(limit)
        .all(),

    tenuresOf(userId: string): Tenure[] {
      const past = db
        .select({ tableId: departures.tableId, seat: departures.seat, lastEntry: departures.lastEntry })
        .from(departures)
        .where(eq(departures.userId, userId))
        .all();
      const present = db
        .select({ tableId: seats.tableId, seat: seats.seat })
        .from(seats)
        .where(eq(seats.userId, userId))
        .all();
      return [...past, ...present.map((held) => ({ ...held, lastEntry: null }))].map((tenure) => ({
        ...tenure,
        after: handover.get({ ...tenure, lastEntry: tenure.lastEntry ?? Number.MAX_SAFE_INTEGER })?.entry ?? 0,
      }));
    },
  };
}
