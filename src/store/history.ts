import { and, desc, eq, gt, gte, inArray, isNull, lte, max, or } from 'drizzle-orm';
import type { Audience } from '../engine/audience.ts';
import type { LineKind } from '../engine/line.ts';
import type { SeatId } from '../engine/seat.ts';
import { type Db, param, prepareInsert } from './db.ts';
import { entries, moves } from './schema.ts';

export type MoveRecord = typeof moves.$inferSelect;

export type EntryRecord = Omit<typeof entries.$inferSelect, 'id'>;

export type Entry = EntryRecord & { readonly id: number; readonly struck: boolean };

/** Moves and log entries, which are only ever appended. An entry's author may narrow its audience. */
export function historyQueries(db: Db) {
  const addMove = prepareInsert(db, moves);
  const addEntry = prepareInsert(db, entries);
  const isOwnMove = and(eq(moves.tableId, param('tableId')), eq(moves.seat, param('seat')), eq(moves.kind, 'act'));
  const lastMove = db.select({ at: moves.at }).from(moves).where(isOwnMove).orderBy(desc(moves.seq)).prepare();
  const isSpeech = and(eq(entries.seat, param('seat')), inArray(entries.kind, ['speech', 'chat']));
  const isSince = and(
    eq(entries.tableId, param('tableId')),
    gt(entries.seq, param('after')),
    gte(entries.at, param('at')),
  );
  const speech = db.select({ id: entries.id }).from(entries).where(and(isSince, isSpeech)).prepare();

  return {
    addMove: (move: MoveRecord): void => void addMove.run(move),

    addEntry: (entry: EntryRecord): void => void addEntry.run(entry),

    setAudience(entryId: number, audience: Audience): void {
      db.update(entries).set({ audience }).where(eq(entries.id, entryId)).run();
    },

    /** A writing that an undo could not keep has been taken back like any other move. */
    markAsAct({ tableId, seq }: MoveRecord): void {
      const isIt = and(eq(moves.tableId, tableId), eq(moves.seq, seq));
      db.update(moves).set({ kind: 'act' }).where(isIt).run();
    },

    moves(tableId: number, after = 0): MoveRecord[] {
      const isLater = and(eq(moves.tableId, tableId), gt(moves.seq, after));
      return db.select().from(moves).where(isLater).orderBy(moves.seq).all();
    },

    /** When the game began, or a seat was last taken since, on the wall clock. */
    playingSince(tableId: number, seat: SeatId): number {
      const isTaking = and(eq(moves.seat, seat), inArray(moves.kind, ['join', 'handover']));
      const isWanted = and(eq(moves.tableId, tableId), or(eq(moves.seq, 1), isTaking));
      const latest = db.select({ at: max(moves.at) }).from(moves);
      return latest.where(isWanted).get()?.at ?? 0;
    },

    /** Whether a seat has spoken or chatted after an entry, and since its last move. */
    hasSpoken(tableId: number, seat: SeatId, after: number): boolean {
      const at = lastMove.get({ tableId, seat })?.at ?? 0;
      return speech.get({ tableId, seat, after, at }) !== undefined;
    },

    /** The entries of one kind that no move made, from a time on the wall clock, oldest first. */
    outsideMoves(tableId: number, kind: LineKind, since: number): EntryRecord[] {
      const isWanted = and(eq(entries.kind, kind), isNull(entries.move), gte(entries.at, since));
      return db
        .select()
        .from(entries)
        .where(and(eq(entries.tableId, tableId), isWanted))
        .orderBy(entries.seq)
        .all();
    },

    /** With their events, which an archive's entries lack. */
    between(tableId: number, after: number, through: number): EntryRecord[] {
      const isInRange = and(eq(entries.tableId, tableId), gt(entries.seq, after), lte(entries.seq, through));
      return db.select().from(entries).where(isInRange).orderBy(entries.seq).all();
    },

    entries(tableId: number, after = 0): Entry[] {
      const isLater = and(eq(entries.tableId, tableId), gt(entries.seq, after));
      // Backwards, since an undo strikes only what came before it.
      const latestFirst = db.select().from(entries).where(isLater).orderBy(desc(entries.seq)).all();
      let struckFrom = Number.POSITIVE_INFINITY;
      return latestFirst
        .map((entry) => {
          struckFrom = Math.min(struckFrom, entry.strikesFrom ?? struckFrom);
          return { ...entry, struck: entry.strikesFrom === null && entry.move !== null && entry.move >= struckFrom };
        })
        .reverse();
    },
  };
}
