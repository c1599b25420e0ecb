import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { startBot } from '../../src/cli/bot.ts';
import { examine } from '../../src/cli/doctor.ts';
import { exportLog } from '../../src/cli/logs.ts';
import { parseSettings } from '../../src/cli/settings.ts';
import { startFakeDiscord } from '../../src/practice/fake-discord/index.ts';
import { keepJournal } from '../../src/practice/fake-discord/journal.ts';
import { DiscordState } from '../../src/practice/fake-discord/state.ts';
import { backUp } from '../../src/store/backup.ts';
import { openStore } from '../../src/store/store.ts';
import { openTables } from '../logs/played-games.ts';
import { hashesBeside, killedDuring, using } from '../store/disk.ts';
import { scratchFolder } from '../support/bot.ts';

const scratchPath = () => join(scratchFolder(), 'tamada.db');

async function start(databasePath) {
  const discord = await startFakeDiscord();
  onTestFinished(() => discord.close());
  const bot = await startBot({ token: discord.token, apiUrl: discord.apiUrl, databasePath, logLevel: 'silent' });
  onTestFinished(bot.stop);
}

function played(path) {
  const { store, begin } = openTables({ path });
  begin('white-dragon').play(10);
  store.close();
}

const overwriting = (table) => (path) => {
  played(path);
  const page = using(path, (sqlite) => sqlite.prepare('select rootpage from sqlite_master where name = ?').get(table));
  writeFileSync(path, readFileSync(path).fill('A', (page.rootpage - 1) * 4096, page.rootpage * 4096));
};

const foreign = (statements) => (path) => using(path, (sqlite) => sqlite.exec(statements));

function cutShort(path) {
  played(path);
  writeFileSync(path, readFileSync(path).subarray(0, 50_000));
}

/** Leaves a log with something in it, as a kill does. */
function killedAfter(path, statements) {
  const source = scratchPath();
  const sqlite = new Sqlite(source).exec(`pragma journal_mode = wal; ${statements}`);
  for (const suffix of ['', '-wal']) cpSync(source + suffix, path + suffix);
  sqlite.close();
}

function restoredBesideOldLog(path) {
  const [source, copy] = [scratchPath(), scratchPath()];
  killedAfter(path, 'create table a (b)');
  played(source);
  backUp(source, copy);
  cpSync(copy, path);
}

async function sentencesFor(path, commands) {
  const out = join(scratchFolder(), 'out');
  const runs = {
    start: () => start(path),
    backup: async () => backUp(path, out),
    logs: () => exportLog(path, '1', { out: `${out}.md` }),
    async doctor() {
      const { verdict, text } = (await examine(parseSettings({ DATABASE_PATH: path }))).findings.at(-1);
      if (verdict === 'problem') throw new Error(text);
    },
  };
  const sentences = [];
  for (const command of commands ?? Object.keys(runs))
    sentences.push(
      await runs[command]().then(
        () => 'accepted',
        ({ message }) => message.replaceAll(path, 'FILE'),
      ),
    );
  return sentences;
}

describe('every command refuses, in one sentence, and changes no byte of', () => {
  const EMPTY = /^The database FILE is empty: restore a backup, or delete the file/;
  const FOREIGN = /^The database FILE is another program's: set DATABASE_PATH/;
  const DAMAGED = /^The database FILE is damaged \([^\n]+\): move it away, and restore a backup\.$/;

  test.each([
    ['a file of no bytes', (path) => writeFileSync(path, ''), EMPTY],
    ['a database with no tables', foreign('pragma journal_mode = wal'), EMPTY],
    ["another program's database", foreign('create table notes (text)'), FOREIGN],
    ['one in WAL mode', foreign('pragma journal_mode = wal; create table notes (text)'), FOREIGN],
    ['one whose program was killed', (path) => killedAfter(path, 'create table notes (text)'), FOREIGN],
    [
      'one that also uses drizzle',
      foreign('create table notes (text); create table __drizzle_migrations as select 5 as created_at'),
      FOREIGN,
    ],
    [
      'a text file',
      (path) => writeFileSync(path, 'Milk, eggs. '.repeat(99)),
      /^FILE is damaged, or is not a database: /,
    ],
    ['a database whose entries are overwritten', overwriting('entries'), DAMAGED],
    ['one whose tables are', overwriting('tables'), DAMAGED],
    ['one that is cut short', cutShort, DAMAGED],
    [
      'a backup put beside the old log',
      restoredBesideOldLog,
      /^FILE-wal is left from an earlier database.*move it away/,
    ],
  ])('%s', async (_what, make, sentence) => {
    const path = scratchPath();
    make(path);
    // The lock is empty, and SQLite works out the -shm file from the log.
    const hashes = () => ({ ...hashesBeside(path), 'tamada.db.lock': 0, 'tamada.db-shm': 0 });
    const before = hashes();
    expect(await sentencesFor(path)).toEqual(Array(4).fill(expect.stringMatching(sentence)));
    expect(hashes()).toEqual(before);
  });

  test('a folder, or a link to nothing', async () => {
    const [folder, link] = [scratchPath(), scratchPath()];
    mkdirSync(folder);
    symlinkSync(scratchPath(), link);
    expect(await sentencesFor(folder)).toEqual(Array(4).fill(expect.stringMatching(/^FILE is not a file: /)));
    expect(await sentencesFor(link)).toEqual(
      Array(4).fill(expect.stringMatching(/FILE is a link to a file that is not/)),
    );
  });
});

test('a read-only database is refused by start and doctor, and can still be backed up and read', async () => {
  const path = scratchPath();
  played(path);
  chmodSync(path, 0o444);
  const before = hashesBeside(path);
  const sentence =
    'The database FILE is read-only: let the account that runs the bot write to FILE, with chown or chmod.';
  expect(await sentencesFor(path, ['start', 'doctor'])).toEqual([sentence, sentence]);
  expect(hashesBeside(path)).toEqual(before);
  expect(await sentencesFor(path, ['backup', 'logs'])).toEqual(['accepted', 'accepted']);
  expect([hashesBeside(path)['tamada.db'], statSync(path).mode & 0o777]).toEqual([before['tamada.db'], 0o444]);
});

test('a first start that is killed at any point leaves nothing that the next refuses', () => {
  const path = scratchPath();
  const left = killedDuring(path, () => openStore(path).close());
  expect(left.length).toBeGreaterThan(2);
  for (const each of left) expect(() => openStore(each).close()).not.toThrow();
});

describe("under a lax umask, a file is its owner's alone:", () => {
  beforeEach(() => {
    const umask = process.umask(0);
    return () => process.umask(umask);
  });

  const modeOf = (file) => (statSync(file).mode & 0o777).toString(8);
  const modesBeside = (path) =>
    readdirSync(dirname(path)).map((name) => `${name.replace(/\d+$/, '')} ${modeOf(join(dirname(path), name))}`);
  const LIVE = ['', '-shm', '-wal', '.lock'].map((suffix) => `tamada.db${suffix} 600`);

  test('a new database, and its folder', async () => {
    const path = join(scratchFolder(), 'data/tamada.db');
    await start(path);
    expect([modeOf(dirname(path)), ...modesBeside(path)]).toEqual(['700', ...LIVE]);
  });

  test("an earlier release's files, and the copy made to upgrade them", async () => {
    const path = scratchPath();
    const released = gunzipSync(readFileSync(new URL('../store/fixtures/format-1.db.gz', import.meta.url)));
    for (const suffix of ['', `.before-upgrade-${Date.now() - 1000}`]) writeFileSync(path + suffix, released);
    writeFileSync(`${path}.lock`, '');
    await start(path);
    expect(modesBeside(path)).toEqual([...LIVE, ...Array(2).fill('tamada.db.before-upgrade- 600')].sort());
  });

  test('an export, even over an old one', async () => {
    const path = scratchPath();
    const [fresh, old] = ['fresh.md', 'old.md'].map((name) => join(dirname(path), name));
    played(path);
    writeFileSync(old, '');
    for (const out of [fresh, old]) await exportLog(path, '1', { out });
    expect([fresh, old].map(modeOf)).toEqual(['600', '600']);
  });

  test('the practice journal, and its folder', () => {
    const path = join(scratchFolder(), 'data/journal.jsonl');
    keepJournal(path, new DiscordState());
    for (const file of [path, `${path}.new`]) writeFileSync(file, '');
    chmodSync(path, 0o644);
    keepJournal(path, new DiscordState());
    expect([modeOf(dirname(path)), ...modesBeside(path)]).toEqual(['700', 'journal.jsonl 600']);
  });
});
