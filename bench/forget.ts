// npx tsx bench/forget.ts: how long other tables wait while someone is forgotten.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { userText } from '../src/engine/user-text.ts';
import { wipeAfter } from '../src/logs/privacy.ts';
import { search } from '../src/logs/search.ts';
import { forget } from '../src/tables/forgetting.ts';
import { openTables, PEOPLE } from '../test/logs/played-games.ts';
import { median } from './figures.ts';

const MEGABYTES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [30, 300];
const RUNS = 3;
const BETWEEN_MOVES = 10;

const folder = mkdtempSync(join(tmpdir(), 'tamada-bench-'));
const path = join(folder, 'tamada.db');
const { store, service, begin } = openTables({ path });
const [anna] = PEOPLE;
const played = begin('white-dragon').play();
const [entries, moves] = [store.history.entries(played.id), store.history.moves(played.id)];
const other = begin('white-dragon');
const newcomers: { id: string; name: string }[] = [];

/** Another copy of one real game, in which a newcomer has typed a line for every fourth entry. */
function addGame() {
  const person = { id: `73${String(newcomers.length).padStart(16, '0')}`, name: `Quetzal ${newcomers.length}.` };
  newcomers.push(person);
  const table = begin('white-dragon', {
    guildId: `server ${newcomers.length >> 6}`,
    people: [person, ...PEOPLE.slice(0, 5)],
  });
  table.change((tx) => {
    const { record } = tx;
    for (const move of moves) store.history.addMove({ ...move, tableId: table.id, seq: ++record.lastMove });
    for (const entry of entries) {
      store.history.addEntry({ ...entry, tableId: table.id, seq: ++record.lastEntry });
      if (entry.seq % 4 === 0) tx.keep(userText(`${person.name} ${'and so on '.repeat(entry.seq % 15)}`), person.id);
    }
  });
  return table;
}

/** Another table speaks every few milliseconds until the work is done. This is the longest that it was kept waiting. */
async function longestWait(work: () => Promise<unknown>): Promise<number> {
  let [longest, isDone] = [0, false];
  const playing = async (): Promise<void> => {
    while (!isDone) {
      const due = performance.now() + BETWEEN_MOVES;
      await sleep(BETWEEN_MOVES);
      other.say(anna, 'Your health!');
      longest = Math.max(longest, performance.now() - due);
    }
  };
  await Promise.all([playing(), work().finally(() => (isDone = true))]);
  return longest;
}

const tables: ReturnType<typeof addGame>[] = [];
let forgotten = 0;
for (const megabytes of MEGABYTES) {
  while (statSync(path).size < megabytes * 1e6) tables.push(addGame());
  console.log(
    `${megabytes} MB, nobody forgotten: longest wait ${(await longestWait(() => sleep(2000))).toFixed(0)} ms`,
  );
  for (const [logs, searched] of Object.entries({ 'no log': [], 'every log': tables })) {
    const [waits, times]: [number[], number[]] = [[], []];
    for (const { id } of newcomers.slice(forgotten, forgotten + RUNS)) {
      const readable = searched.map((table) => table.access(anna, { guildId: null }));
      await search(store, readable, 'glass');
      const start = performance.now();
      waits.push(await longestWait(async () => forget(service, id) && wipeAfter(store, id)));
      times.push(performance.now() - start);
    }
    forgotten += RUNS;
    const figures = `longest waits ${waits.map((wait) => wait.toFixed(0)).join(', ')} ms`;
    console.log(`${megabytes} MB, ${logs} searched: ${figures}; done in ${median(times).toFixed(0)} ms`);
  }
}
store.close();
rmSync(folder, { recursive: true });
