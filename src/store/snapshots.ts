import { and, eq, lt, max } from 'drizzle-orm';
import type { Db } from './db.ts';
import { snapshots } from './schema.ts';
import { everyColumn, param, reader, settings, writer } from './statements.ts';

export type Snapshot = Omit<typeof snapshots.$inferSelect, 'slot'>;

/** How many moves in a row can be undone. A stack is a ring of slots, so each new snapshot replaces the oldest. */
export const UNDO_DEPTH = 10;

export function snapshotQueries(db: Db) {
  const ofTable = eq(snapshots.tableId, param('tableId'));
  const isAt = and(ofTable, eq(snapshots.depth, param('depth')));
  const deepest = db
    .select({ depth: max(snapshots.depth) })
    .from(snapshots)
    .where(ofTable);
  const top = reader(
    db,
    db
      .select()
      .from(snapshots)
      .where(and(ofTable, eq(snapshots.depth, deepest))),
  );
  const save = writer(
    db,
    db
      .insert(snapshots)
      .values(everyColumn(snapshots))
      .onConflictDoUpdate({ target: [snapshots.tableId, snapshots.slot], set: settings(['depth', 'cause', 'match']) }),
  );
  const dropBelow = writer(db, db.delete(snapshots).where(and(ofTable, lt(snapshots.depth, param('depth')))));

  return {
    top: (tableId: number): Snapshot | undefined => top.get({ tableId }),

    get: (tableId: number, depth: number): Snapshot | undefined =>
      db.select().from(snapshots).where(isAt).get({ tableId, depth }),

    save(snapshot: Snapshot): void {
      save({ ...snapshot, slot: snapshot.depth % (UNDO_DEPTH + 1) });
    },

    drop(tableId: number, depth: number): void {
      db.delete(snapshots).where(isAt).run({ tableId, depth });
    },

    dropBelow(tableId: number, depth: number): void {
      dropBelow({ tableId, depth });
    },
  };
}
