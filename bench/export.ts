// npx tsx bench/export.ts: how exporting grows with a log, and searching with other servers' entries.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { search } from '../src/logs/search.ts';
import { openTables, PEOPLE } from '../test/logs/played-games.ts';

const ELSEWHERE = Number(process.argv[2] ?? 1_000_000);

const folder = mkdtempSync(join(tmpdir(), 'tamada-bench-'));
const { store, begin } = openTables({ path: join(folder, 'tamada.db') });
const [anna] = PEOPLE;
const played = begin('white-dragon').play();
const [entries, moves] = [store.history.entries(played.id), store.history.moves(played.id)];

/** A table that holds one real game over and over, with its boards and draws. */
function tableOf(length: number, guildId = 'village') {
  const table = begin('white-dragon', { guildId });
  table.change(({ record }) => {
    while (record.lastEntry < length) {
      const offset = record.lastMove;
      for (const move of moves) store.history.addMove({ ...move, tableId: table.id, seq: ++record.lastMove });
      for (const entry of entries.slice(0, length - record.lastEntry)) {
        const move = entry.move && entry.move + offset;
        store.history.addEntry({ ...entry, tableId: table.id, seq: ++record.lastEntry, move });
      }
    }
  });
  return table;
}

/** The median processor time, which a busy machine disturbs less than the clock's. */
async function milliseconds(work: () => Promise<unknown>, runs: number): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const before = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
  }
  return times.sort((a, b) => a - b)[runs >> 1] ?? 0;
}

const [short, long] = [tableOf(5000), tableOf(50_000)];
for (const format of ['html', 'md', 'json']) {
  const few = await milliseconds(() => short.write(short.access(anna), format), 7);
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  const many = await milliseconds(() => long.write(long.access(anna), format), 3);
  stalls.disable();
  const figures = `5,000 entries ${few.toFixed(0)} ms, 50,000 ${many.toFixed(0)} ms (× ${(many / few).toFixed(1)})`;
  console.log(`${format}: ${figures}, longest stall ${(stalls.max / 1e6).toFixed(0)} ms`);
}

const find = () => search(store, [short.access(anna)], 'glass');
console.log(`first search of 5,000 entries: ${(await milliseconds(find, 1)).toFixed(0)} ms`);
console.log(`later searches: ${(await milliseconds(find, 31)).toFixed(1)} ms`);
for (let filled = 0; filled < ELSEWHERE; filled += 50_000) {
  const guildId = `elsewhere ${filled}`;
  await search(store, [tableOf(50_000, guildId).access(anna, { guildId })], 'glass');
}
console.log(`with ${ELSEWHERE} indexed in other servers: ${(await milliseconds(find, 31)).toFixed(1)} ms`);
store.close();
rmSync(folder, { recursive: true });
