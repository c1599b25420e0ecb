import { everyone } from '../engine/index.ts';
import type { ShownLine } from '../engine/line.ts';
import { sha256 } from '../engine/random.ts';
import type { Store } from '../store/store.ts';
import type { TableService } from './service.ts';
import type { TableRecord } from './table.ts';
import { announcements } from './text/announcements.ts';

/**
 * After a backup was taken its games may have gone on and ended, which shows their dice and publishes their seeds.
 * So the open tables of a restored database get new seeds. No game's rules are run, so a broken table gets one too.
 */
export function reseedIfRestored({ store, now, makeSeed }: TableService): void {
  store.transaction(() => {
    for (const table of store.restoration.takeTables()) {
      const seed = makeSeed();
      store.tables.update(table.id, { seed, privateSeed: makeSeed() });
      if (table.status !== 'lobby') announceNewSeed(store, table, seed, now());
    }
  });
}

function announceNewSeed(store: Store, table: TableRecord, newSeed: string, at: number): void {
  const { id: tableId, channelId, seed, lastMove, earlierSeeds } = table;
  const seq = table.lastEntry + 1;
  const line: ShownLine = { kind: 'note', text: [announcements.newSeedHash(sha256(newSeed))] };
  const blanks = { move: null, seat: null, event: null, strikesFrom: null };
  store.tables.update(tableId, { lastEntry: seq, earlierSeeds: [...(earlierSeeds ?? []), { seed, lastMove }] });
  store.history.addEntry({ ...blanks, tableId, seq, at, kind: line.kind, audience: everyone, line });
  store.outbox.add(tableId, `channel:${channelId}`, { type: 'post', lines: [line] });
  // Dice that were taken back would not fall the same way again.
  store.snapshots.dropBelow(tableId, store.snapshots.top(tableId)?.depth ?? 0);
}
