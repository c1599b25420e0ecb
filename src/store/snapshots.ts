import { and, desc, eq, lt } from 'drizzle-orm';
import type { Db } from './connection.ts';
import { snapshots } from './schema.ts';
import { everyColumn, param, settings } from './statements.ts';

export type Snapshot = typeof snapshots.$inferSelect;

export function snapshotQueries(db: Db) {
  const ofTable = eq(snapshots.tableId, param('tableId'));
  const top = db.select().from(snapshots).where(ofTable).orderBy(desc(snapshots.depth)).limit(1).prepare();
  const save = db
    .insert(snapshots)
    .values(everyColumn(snapshots))
    .onConflictDoUpdate({ target: [snapshots.tableId, snapshots.depth], set: settings(['cause', 'match']) })
    .prepare();
  const dropBelow = db
    .delete(snapshots)
    .where(and(ofTable, lt(snapshots.depth, param('depth'))))
    .prepare();
  const at = (tableId: number, depth: number) => and(eq(snapshots.tableId, tableId), eq(snapshots.depth, depth));

  return {
    top: (tableId: number): Snapshot | undefined => top.get({ tableId }),

    get: (tableId: number, depth: number): Snapshot | undefined =>
      db.select().from(snapshots).where(at(tableId, depth)).get(),

    save(snapshot: Snapshot): void {
      save.run(snapshot);
    },

    drop(tableId: number, depth: number): void {
      db.delete(snapshots).where(at(tableId, depth)).run();
    },

    dropBelow(tableId: number, depth: number): void {
      dropBelow.run({ tableId, depth });
    },
  };
}
