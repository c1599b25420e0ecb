import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seededRandom, sha256 } from '../../src/engine/random.ts';
import { DAY, MINUTE } from '../../src/engine/time.ts';
import { userText } from '../../src/engine/user-text.ts';
import { wipeAfter } from '../../src/logs/privacy.ts';
import { startCleanup } from '../../src/logs/retention.ts';
import { search } from '../../src/logs/search.ts';
import { FreeSpace } from '../../src/store/free-space.ts';
import { damageIn } from '../../src/store/inspection.ts';
import { openStore } from '../../src/store/store.ts';
import { forget } from '../../src/tables/forgetting.ts';
import { TableService } from '../../src/tables/service.ts';
import { eventually } from '../faults/helpers.ts';
import { openTables, PEOPLE } from '../logs/played-games.ts';
import { scratchFolder, textOf } from '../support/bot.ts';
import { openParlour, parlour } from '../support/parlour.ts';
import { bytesBeside, using } from './disk.ts';

const serviceOf = (store) => new TableService({ store, games: [parlour], log: pino({ level: 'silent' }) });

const idOf = (person) => `73000000000000${1000 + person}`;
const LEAVERS = Array.from({ length: 20 }, (_, index) => index * 2);

/** Forty people's words. Rewriting some at other lengths has moved rows from page to page. */
function crowded() {
  const path = join(scratchFolder(), 'tamada.db');
  const store = openStore(path);
  const { roll } = seededRandom('crowd');
  store.transaction(() => {
    for (let row = 0; row < 12_000; row++) {
      const person = roll(40) - 1;
      store.userText.save(
        userText(`quetzal${person}.${'x'.repeat(roll(50) === 1 ? 5000 : roll(150))}`),
        roll(50),
        idOf(person),
      );
    }
  });
  store.close();
  using(path, (sqlite) => {
    sqlite.pragma('secure_delete = ON');
    sqlite.exec("update words set text = text || printf('%.*c', id % 300, 'y') where id % 7 = 0");
  });
  return path;
}

function open(path) {
  const store = openStore(path);
  onTestFinished(store.close);
  return store;
}

function tracesAt(path) {
  const bytes = bytesBeside(path).toLowerCase();
  return LEAVERS.flatMap((person) => [idOf(person), `quetzal${person}.`]).filter((trace) => bytes.includes(trace));
}

function restored(path) {
  const copy = join(scratchFolder(), 'tamada.db');
  using(path, (sqlite) => sqlite.prepare('vacuum into ?').run(copy));
  // A copy made without `secure_delete` has a few rows in free blocks. This makes sure of it.
  using(copy, (sqlite) => sqlite.exec('delete from words where id % 97 = 0 and length(text) < 100'));
  return copy;
}

function forgetLeavers(store, path) {
  for (const person of LEAVERS) forget(serviceOf(store), idOf(person));
  using(path, (sqlite) => sqlite.pragma('wal_checkpoint(truncate)'));
  // Or there would be nothing to wipe.
  expect(tracesAt(path)).not.toEqual([]);
}

test.each([
  ['a database', crowded],
  ['a restored backup', () => restored(crowded())],
])('%s keeps no byte of the forgotten, and all else as it was', async (_what, make) => {
  const path = make();
  const store = open(path);
  forgetLeavers(store, path);
  const rows = () => using(path, (sqlite) => JSON.stringify(sqlite.prepare('select * from words').all()));
  const before = rows();
  expect(await store.wiping.run()).toBe(true);
  expect(tracesAt(path)).toEqual([]);
  expect(damageIn(path)).toBeUndefined();
  expect(rows() === before).toBe(true);
});

test('others write all through a wipe, and neither those writes nor later ones bring a byte back', async () => {
  const path = crowded();
  forgetLeavers(open(path), path);
  const sqlite = new Sqlite(path);
  const freeSpace = new FreeSpace(sqlite);
  onTestFinished(() => {
    sqlite.close();
    freeSpace.close();
  });
  const rewriteEveryPage = sqlite.prepare("update words set text = iif(text glob 'Q*', lower(text), upper(text))");
  let [turns, isDone] = [0, false];
  const zeroing = freeSpace.zero().finally(() => (isDone = true));
  for (; !isDone && turns < 4; turns++) {
    rewriteEveryPage.run();
    await setImmediate();
  }
  expect([turns, await zeroing, tracesAt(path)]).toEqual([4, true, []]);
  rewriteEveryPage.run();
  expect([damageIn(path), tracesAt(path)]).toEqual([undefined, []]);
});

test('a large search index goes a slice at a time, while the new one is used', async () => {
  const path = join(scratchFolder(), 'tamada.db');
  const { store, begin } = openTables({ path, games: [parlour] });
  onTestFinished(store.close);
  const { id } = begin('parlour');
  const rows = Array.from({ length: 20_000 }, (_, seq) => ({ seq, terms: `quetzal ${sha256(String(seq))}` }));
  store.transaction(() => store.search.add(id, rows, rows.length));
  const pages = (sqlite) =>
    sqlite.pragma('page_count', { simple: true }) - sqlite.pragma('freelist_count', { simple: true });
  const sizes = [using(path, pages)];

  forget(serviceOf(store), PEOPLE[0].id);
  store.transaction(() => store.search.add(id, [{ seq: 1, terms: 'samovar' }], 1));
  const wiping = wipeAfter(store, PEOPLE[0].id);
  for (let turn = 0; turn < 20; turn++) {
    sizes.push(using(path, pages));
    await setImmediate();
  }
  await wiping;
  const freed = sizes.slice(1).map((size, turn) => sizes[turn] - size);
  expect(Math.max(...freed)).toBeLessThan((sizes[0] - using(path, pages)) / 3);
  expect(bytesBeside(path)).not.toMatch(/quetzal|old_search/);
  expect(['quetzal', 'samovar'].map((term) => store.search.find(term).length)).toEqual([0, 1]);
});

test('a wipe that another reader holds up stays requested until it is done', async () => {
  const path = crowded();
  const store = open(path);
  const reader = new Sqlite(path, { readonly: true }).exec('begin; select count(*) from words');
  for (const person of LEAVERS) forget(serviceOf(store), idOf(person));
  expect(await store.wiping.run()).toBe(false);
  reader.close();

  vi.useFakeTimers({ toFake: ['setInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const faults = [];
  vi.spyOn(store.wiping, 'run').mockRejectedValueOnce('full');
  const stop = startCleanup(store, { retentionDays: undefined, now: Date.now, onFault: (fault) => faults.push(fault) });
  vi.advanceTimersByTime(10 * MINUTE);
  await stop();
  expect([faults, tracesAt(path)]).toEqual([['full'], []]);
});

test('a wipe that fails stops neither the forgetting nor the next start', async () => {
  const { world, anna, boris, clara, times } = await openParlour();
  world.expectsErrors = true;
  const full = new Sqlite.SqliteError('database or disk is full', 'SQLITE_FULL');
  const zero = vi.spyOn(FreeSpace.prototype, 'zero').mockRejectedValue(full);
  onTestFinished(() => zero.mockRestore());
  const { message } = await world.run(clara, 'privacy forget');
  expect(textOf((await world.click(clara, 'Forget me', message)).message)).toBe('You are forgotten.');

  await world.restart();
  await world.run(anna, 'parlour throw');
  expect(times('Anna throws')).toBe(1);
  await eventually(() => expect(world.logged.some(({ err }) => err?.code === 'SQLITE_FULL')).toBe(true));
  zero.mockRestore();
  await world.restart();
  await world.bot.stop();
  expect([boris, clara].map(({ id }) => bytesBeside(world.databasePath).includes(id))).toEqual([true, false]);
  expect(using(world.databasePath, (sqlite) => sqlite.prepare('select key from meta').pluck().all())).not.toContain(
    'rewrite-owed',
  );
});

test('a game that retention deletes leaves no byte either', async () => {
  const path = join(scratchFolder(), 'tamada.db');
  const { store, clock, begin } = openTables({ path, games: [parlour] });
  onTestFinished(store.close);
  const table = begin('parlour');
  table.say(PEOPLE[0], 'samovar');
  await search(store, [table.access(PEOPLE[0])], 'samovar');
  table.act(PEOPLE[0], 'win');
  await startCleanup(store, { retentionDays: 1, now: () => clock.now + DAY, onFault: expect.fail })();
  expect(bytesBeside(path)).not.toContain('samovar');
});

test('a database with pages of another layout is left alone', async () => {
  const path = crowded();
  using(path, (sqlite) => sqlite.exec('pragma auto_vacuum = full; vacuum'));
  const store = open(path);
  forget(serviceOf(store), idOf(0));
  await expect(store.wiping.run()).rejects.toThrow(/auto_vacuum/);
  expect(damageIn(path)).toBeUndefined();
});
