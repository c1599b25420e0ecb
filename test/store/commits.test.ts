import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { SharedCommits } from '../../src/store/commits.ts';
import { isStorageFault } from '../../src/store/connection.ts';
import { scratchFolder } from '../support/bot.ts';

function open() {
  const path = join(scratchFolder(), 'shared.db');
  const [sqlite, outside] = [new Sqlite(path), new Sqlite(path)];
  onTestFinished(() => [sqlite, outside].map((each) => each.close()));
  sqlite.pragma('journal_mode = WAL');
  sqlite.exec('create table notes (text)');
  return {
    sqlite,
    share: new SharedCommits(sqlite).share,
    write: (text) => sqlite.prepare('insert into notes values (?)').run(text),
    onDisk: () => outside.prepare('select text from notes').pluck().all(),
  };
}

test('work that arrives together is done in order, and none of it resolves until all is on disk', async () => {
  const { share, write, onDisk } = open();
  const first = share(() => write('a')).then(onDisk);
  const second = share(() => write('b') && onDisk());
  expect(await Promise.all([first, second])).toEqual([['a', 'b'], []]);
});

test('a crowd takes several commits, and nobody is forgotten', async () => {
  const { share, write, onDisk } = open();
  const names = Array.from({ length: 100 }, (_, index) => `n${index}`);
  const before = await Promise.all(names.map((name) => share(() => write(name) && onDisk().length)));
  expect([...new Set(before)]).toEqual([0, 32, 64, 96]);
  expect(onDisk()).toEqual(names);
});

test('a transaction that throws takes nothing else with it', async () => {
  const { sqlite, share, write, onDisk } = open();
  const faulty = sqlite.transaction(() => {
    write('b');
    throw new Error('a bug');
  });
  const results = await Promise.allSettled([share(() => write('a')), share(faulty), share(() => write('c'))]);
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(onDisk()).toEqual(['a', 'c']);
});

test('when SQLite gives up the whole transaction, all of it fails as a fault of the disk, and the next works', async () => {
  const { sqlite, share, write, onDisk } = open();
  const jobs = [() => write('a'), () => sqlite.exec('rollback'), () => write('c')];
  const results = await Promise.allSettled(jobs.map(share));
  expect(results.map(({ reason }) => isStorageFault(reason))).toEqual([true, true, true]);
  await share(() => write('d'));
  expect(onDisk()).toEqual(['d']);
});
