import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { makeSeed, sha256 } from '../../src/engine/random.ts';
import { verify } from '../../src/logs/verification.ts';
import { backUp } from '../../src/store/backup.ts';
import { openStore } from '../../src/store/store.ts';
import { reseedIfRestored } from '../../src/tables/reseeding.ts';
import { whileDown } from '../faults/helpers.ts';
import { killedDuring } from '../store/disk.ts';
import { scratchFolder } from '../support/bot.ts';
import { openParlour } from '../support/parlour.ts';
import { openTables } from './played-games.ts';

const scratchPath = () => join(scratchFolder(), 'tamada.db');

/** Takes a backup. The result restores it. */
function backUpNow(world) {
  const copy = scratchPath();
  backUp(world.databasePath, copy);
  return () => whileDown(world, () => cpSync(copy, world.databasePath));
}

async function exported(world, person, format) {
  const { message } = await world.run(person, 'log export', { format });
  return world.discord.file(message.attachments[0]).toString();
}

function start(path) {
  const store = openStore(path);
  reseedIfRestored({ store, now: Date.now, makeSeed });
  const tables = store.tables.all();
  store.close();
  return tables;
}

test('a restored game leaves the seed that its ending published, and every die can still be checked', async () => {
  const { world, anna, boris, clara, refuses, times } = await openParlour();
  const seeds = [];
  const roll = (person) => world.run(person, 'roll', { dice: '5d1000' });
  for (const person of [anna, boris]) {
    await roll(person);
    await world.run(person, 'parlour throw');
    const restore = backUpNow(world);
    await world.run(anna, 'game end');
    seeds.push(JSON.parse(await exported(world, anna, 'json')).seed);
    await restore();
    expect(seeds).not.toContain(world.table().record.seed);
    expect(times(`its dice are sealed anew. SHA-256: ${sha256(world.table().record.seed)}`)).toBe(1);
    await refuses(() => world.run(anna, 'game undo'), /take back|undo/);
  }
  const { seed: last, earlierSeeds } = world.table().record;
  const running = await exported(world, anna, 'json');
  expect([last, ...earlierSeeds.map(({ seed }) => seed)].filter((seed) => running.includes(seed))).toEqual([]);
  await world.restart();
  await roll(clara);
  await world.run(clara, 'parlour throw');
  await world.run(anna, 'game end');

  const log = JSON.parse(await exported(world, anna, 'json'));
  const later = earlierSeeds
    .slice(1)
    .map(({ seed }) => seed)
    .concat(last);
  expect([log.seed, log.laterSeeds]).toEqual([
    seeds[0],
    later.map((seed, index) => ({ seed, seedSha256: sha256(seed), drawsBefore: 6 * (index + 1) })),
  ]);
  expect(verify(JSON.stringify(log))).toMatchObject({ draws: 18, laterSha256s: later.map(sha256) });
  for (const format of ['md', 'html']) {
    const text = await exported(world, anna, format);
    expect([log.seed, ...later].filter((seed) => !text.includes(seed))).toEqual([]);
  }

  const faultAfter = (tamper) => {
    const copy = structuredClone(log);
    tamper(copy);
    return verify(JSON.stringify(copy)).fault;
  };
  for (const place of [0, 6, 12]) expect(faultAfter(({ draws }) => draws[place].value++)).toMatch(/is recorded as/);
  const chosen = { seed: 'a', seedSha256: sha256('a') };
  expect(faultAfter(({ laterSeeds }) => Object.assign(laterSeeds[1], chosen))).toMatch(/does not match the hash/);
  expect(faultAfter(({ laterSeeds }) => laterSeeds[0].drawsBefore++)).toMatch(/is recorded as/);
});

test('a restored lobby gets new seeds before it seals any', async () => {
  const { world, times } = await openParlour({ begun: false });
  const { seed, privateSeed } = world.table().record;
  await backUpNow(world)();
  const { record } = world.table();
  expect([record.seed === seed, record.privateSeed === privateSeed, record.earlierSeeds]).toEqual([false, false, null]);
  expect(times('restored')).toBe(0);
});

test('an upgrade changes no seed, and going back to its copy does', () => {
  const path = scratchPath();
  writeFileSync(path, gunzipSync(readFileSync(new URL('../store/fixtures/format-1.db.gz', import.meta.url))));
  const upgraded = start(path);
  expect(upgraded.map(({ earlierSeeds }) => earlierSeeds)).toEqual(upgraded.map(() => null));
  const copy = readdirSync(dirname(path)).find((name) => name.includes('before-upgrade'));
  cpSync(join(dirname(path), copy), path);
  expect(start(path).map(({ earlierSeeds }) => earlierSeeds)).toEqual(
    upgraded.map(({ seed, lastMove }) => [{ seed, lastMove }]),
  );
});

test('a start that is killed at any point still reseeds each open table once, and no ended one', () => {
  const [source, path] = [scratchPath(), scratchPath()];
  const { store, begin } = openTables({ path: source });
  onTestFinished(store.close);
  const [ended, ...open] = [begin('stalins-story').play(), begin('white-dragon'), begin('stalingrad')];
  backUp(source, path);
  const left = killedDuring(path, () => start(path));
  expect(left.length).toBeGreaterThan(2);
  for (const each of left) {
    const [first, ...others] = start(each);
    expect(first).toEqual(ended.record());
    expect(others.map(({ earlierSeeds }) => earlierSeeds.map(({ seed }) => seed))).toEqual(
      open.map((table) => [table.record().seed]),
    );
  }
});

test('a backup brings back nobody who has been forgotten since, and keeps whoever came back before it', async () => {
  const { world, anna, boris, clara, forget, logOf } = await openParlour();
  await forget(clara);
  await world.replace(anna, 's3', clara);
  await world.run(boris, 'say', { text: 'Herring' });
  const restore = backUpNow(world);
  await forget(boris);
  await restore();
  const log = await logOf(anna);
  expect([/Boris|Herring/.test(log), log.includes('Clara')]).toEqual([false, true]);
});
