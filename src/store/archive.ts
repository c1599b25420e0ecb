import { and, desc, eq, exists, gt, inArray, isNotNull, isNull, lt, lte, max, or, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { SeatId } from '../engine/seat.ts';
import { type Db, param } from './db.ts';
import type { EntryRecord, MoveRecord } from './history.ts';
import { chat, departures, entries, isHighlight, moves, postedMessages, seats, tables, words } from './schema.ts';
import type { TableRecord } from './tables.ts';

/** Without its event, which may say more than its line. */
export type PastEntry = Omit<EntryRecord, 'event' | 'tableId'>;

/** Without who made it or what they chose, which may be secret. */
export type PastMove = Pick<MoveRecord, 'seq' | 'draws' | 'board' | 'cast'>;

export type SeatMove = Omit<MoveRecord, 'tableId' | 'seat' | 'board' | 'cast'>;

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

interface RecordedMessage {
  readonly messageId: string;
  readonly text?: string | null;
}

/** The past, read a slice at a time. */
export function archiveQueries(db: Db) {
  const { seq, move, at, kind, audience, seat, line, strikesFrom } = entries;
  const past = () => db.select({ seq, move, at, kind, audience, seat, line, strikesFrom }).from(entries);
  const isInRange = and(eq(entries.tableId, param('tableId')), gt(seq, param('after')), lte(seq, param('through')));
  const entriesBetween = past().where(isInRange).orderBy(seq).prepare();

  function strikes(tableId: number): Strike[] {
    const isUndo = and(eq(entries.tableId, tableId), isNotNull(strikesFrom));
    return db.select({ from: strikesFrom, by: move }).from(entries).where(isUndo).all() as Strike[];
  }

  /** The last entry of whoever held the seat before. */
  function handoverBefore({ tableId, seat, lastEntry }: Omit<Tenure, 'after'>): number {
    const isEarlier = lt(departures.lastEntry, lastEntry ?? Number.MAX_SAFE_INTEGER);
    const isSameSeat = and(eq(departures.tableId, tableId), eq(departures.seat, seat));
    const earlier = db.select({ entry: max(departures.lastEntry) }).from(departures);
    return earlier.where(and(isSameSeat, isEarlier)).get()?.entry ?? 0;
  }

  const newestFirst = (messageId: SQLiteColumn) => desc(sql`cast(${messageId} as integer)`);
  const withWordsAt = (tableId: number | SQLiteColumn) =>
    and(eq(postedMessages.tableId, tableId), isNotNull(postedMessages.lines));

  return {
    strikes,

    entries: (tableId: number, after: number, through: number): PastEntry[] =>
      entriesBetween.all({ tableId, after, through }),

    /** The latest first. */
    highlights: (tableId: number, before: number, limit: number): PastEntry[] =>
      past()
        .where(and(eq(entries.tableId, tableId), lt(seq, before), isHighlight))
        .orderBy(desc(seq))
        .limit(limit)
        .all(),

    /** What players said between two entries, the latest first. */
    speech: (tableId: number, after: number, through: number, limit: number): PastEntry[] =>
      past()
        .where(and(isInRange, inArray(kind, ['speech', 'chat', 'decree']), sql`${line} -> 'speaker' is not null`))
        .orderBy(desc(seq))
        .limit(limit)
        .all({ tableId, after, through }),

    /** Tells which of a table's entries have been undone, without reading its log. */
    struckAt(tableId: number): (entry: Pick<PastEntry, 'move' | 'strikesFrom'>) => boolean {
      const undone = new Set<number>();
      for (const { from, by } of strikes(tableId)) for (let move = from; move < by; move++) undone.add(move);
      return ({ move, strikesFrom }) => move !== null && strikesFrom === null && undone.has(move);
    },

    moves: (tableId: number, after: number, through: number): PastMove[] =>
      db
        .select({ seq: moves.seq, draws: moves.draws, board: moves.board, cast: moves.cast })
        .from(moves)
        .where(and(eq(moves.tableId, tableId), gt(moves.seq, after), lte(moves.seq, through)))
        .orderBy(moves.seq)
        .all(),

    /** Those that a seat chose to make, whoever sat there. */
    movesBy(tableId: number, by: SeatId): SeatMove[] {
      const { seq, at, kind, name, args, draws } = moves;
      const isTheirs = and(eq(moves.tableId, tableId), eq(moves.seat, by), inArray(kind, ['act', 'writing', 'roll']));
      return db.select({ seq, at, kind, name, args, draws }).from(moves).where(isTheirs).orderBy(seq).all();
    },

    timeline: (tableId: number): Pick<PastEntry, 'seq' | 'move' | 'at'>[] =>
      db.select({ seq, move, at }).from(entries).where(eq(entries.tableId, tableId)).orderBy(seq).all(),

    /** The latest first. */
    tablesIn: (guildId: string): TableRecord[] =>
      db.select().from(tables).where(eq(tables.guildId, guildId)).orderBy(desc(tables.id)).all(),

    /** Those still open, and then those that ended after a time, the latest first. */
    tablesWithWords: (endedAfter: number): Pick<TableRecord, 'id' | 'guildId' | 'channelId'>[] =>
      db
        .select({ id: tables.id, guildId: tables.guildId, channelId: tables.channelId })
        .from(tables)
        .where(
          and(
            or(isNull(tables.endedAt), gt(tables.endedAt, endedAfter)),
            or(
              exists(db.select().from(chat).where(eq(chat.tableId, tables.id))),
              exists(db.select().from(postedMessages).where(withWordsAt(tables.id))),
            ),
          ),
        )
        .orderBy(isNotNull(tables.endedAt), desc(tables.endedAt), desc(tables.touchedAt))
        .all(),

    /** The messages that hold players' words, the newest first. Ordinary ones come with their text as it is stored. */
    latestWords(tableId: number, limit: number): RecordedMessage[] {
      const typed = db
        .select({ messageId: chat.messageId, text: words.text })
        .from(chat)
        .innerJoin(words, eq(words.id, chat.wordsId))
        .where(eq(chat.tableId, tableId))
        .orderBy(newestFirst(chat.messageId))
        .limit(limit);
      const posted = db
        .select({ messageId: postedMessages.messageId })
        .from(postedMessages)
        .where(withWordsAt(tableId))
        .orderBy(newestFirst(postedMessages.messageId))
        .limit(limit);
      return [...typed.all(), ...posted.all()].sort((a, b) => Number(BigInt(b.messageId) - BigInt(a.messageId)));
    },

    tenuresOf(userId: string): Tenure[] {
      const left = db.select().from(departures).where(eq(departures.userId, userId)).all();
      const held = db.select().from(seats).where(eq(seats.userId, userId)).all();
      return [...left, ...held.map((row) => ({ ...row, lastEntry: null }))].map(({ tableId, seat, lastEntry }) => {
        const tenure = { tableId, seat, lastEntry };
        return { ...tenure, after: handoverBefore(tenure) };
      });
    },
  };
}
