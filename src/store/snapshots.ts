import { and, eq, lt, max } from 'drizzle-orm';
import { type Db, param, prepareUpsert } from './db.ts';
import { snapshots } from './schema.ts';

export type Snapshot = Omit<typeof snapshots.$inferSelect, 'slot'>;

/** How many moves in a row can be undone. A stack is a ring of slots, so each new snapshot replaces the oldest. */
export const UNDO_DEPTH = 10;

export function snapshotQueries(db: Db) {
  const ofTable = eq(snapshots.tableId, param('tableId'));
  const isAt = and(ofTable, eq(snapshots.depth, param('depth')));
  const isBelow = and(ofTable, lt(snapshots.depth, param('depth')));
  const depths = db.select({ deepest: max(snapshots.depth) }).from(snapshots);
  const isTop = and(ofTable, eq(snapshots.depth, depths.where(ofTable)));
  const top = db.select().from(snapshots).where(isTop).prepare();
  const save = prepareUpsert(db, snapshots, snapshots.tableId, snapshots.slot);

  return {
    top: (tableId: number): Snapshot | undefined => top.get({ tableId }),

    get: (tableId: number, depth: number): Snapshot | undefined =>
      db.select().from(snapshots).where(isAt).get({ tableId, depth }),

    save({ tableId, depth, cause, match }: Snapshot): void {
      save.run({ tableId, slot: depth % (UNDO_DEPTH + 1), depth, cause, match });
    },

    drop: (tableId: number, depth: number): void => void db.delete(snapshots).where(isAt).run({ tableId, depth }),

    dropBelow(tableId: number, depth: number): void {
      db.delete(snapshots).where(isBelow).run({ tableId, depth });
    },
  };
}
