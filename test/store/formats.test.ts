import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { GAMES } from '../../src/cli/games.ts';
import { upgraded } from '../../src/engine/match.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { boardScreen } from '../../src/screens/status-message.ts';
import { openStore } from '../../src/store/store.ts';
import { linesIn, unreadDms } from '../../src/tables/dms.ts';
import { checkMove, makeMove } from '../../src/tables/moves.ts';
import { TableService } from '../../src/tables/service.ts';
import { undo } from '../../src/tables/undo.ts';
import { scratchFolder } from '../support/bot.ts';
import { using } from './disk.ts';

const fixtures = new URL('./fixtures/', import.meta.url);
const formats = readdirSync(fixtures).sort();

function unpacked(name) {
  const folder = scratchFolder();
  const path = join(folder, 'tamada.db');
  writeFileSync(path, gunzipSync(readFileSync(new URL(name, fixtures))));
  return { folder, path };
}

const rowCounts = (path) =>
  using(path, (sqlite) =>
    ['tables', 'seats', 'moves', 'entries', 'words', 'timers', 'outbox'].map((name) =>
      sqlite.prepare(`select count(*) from ${name}`).pluck().get(),
    ),
  );

test.each(formats)('%s opens whole, and every game in it plays to its end', (name) => {
  const { path } = unpacked(name);
  const before = rowCounts(path);
  const store = openStore(path);
  onTestFinished(() => store.close());
  expect(rowCounts(path)).toEqual(before);

  const tables = store.tables.all();
  expect(new Set(tables.map(({ game }) => game)).size).toBeGreaterThanOrEqual(4);
  const service = new TableService({
    store,
    games: GAMES,
    log: pino({ level: 'silent' }),
    now: () => tables.at(-1).createdAt + 60_000,
  });
  const random = seededRandom(name);
  for (const { id, hostId } of tables) {
    expect(boardScreen(service.table(id)).sections.length).toBeGreaterThan(1);
    expect(service.change(id, (tx) => undo(tx, { id: hostId })).code).toBeUndefined();
    store.transaction(() => {
      for (let table = service.table(id); table.isOpen && table.record.lastMove < 5000; table = service.table(id)) {
        const [seat] = table.prompts[0].waitingOn;
        const { action, args = {} } = table.game.understudy.move(table.seen(seat), seat, random);
        const player = { id: table.seat(seat).userId };
        const result = service.change(id, (tx) =>
          makeMove(tx, player, checkMove(tx, player.id, { action, input: args })),
        );
        expect(result.code).toBeUndefined();
      }
    });
    expect(service.table(id).record.status).toBe('finished');
  }
});

test('a database that lacks a migration is copied, and then brought up to date', () => {
  const { folder, path } = unpacked(formats[0]);
  const before = rowCounts(path);
  expect(() => openStore(path, 'read')).toThrow(/needs upgrading/);
  openStore(path).close();

  const hasOffers = (file) =>
    using(file, (sqlite) => Boolean(sqlite.prepare("select 1 from sqlite_master where name = 'offers'").get()));
  const copy = join(
    folder,
    readdirSync(folder).find((file) => file.includes('before-upgrade')),
  );
  expect([hasOffers(copy), hasOffers(path)]).toEqual([false, true]);
  expect([rowCounts(copy), rowCounts(path)]).toEqual([before, before]);
});

test('a database from a newer release is refused, untouched', () => {
  const { path } = unpacked(formats[0]);
  using(path, (sqlite) => sqlite.exec("insert into __drizzle_migrations (hash, created_at) values ('later', 9e12)"));
  const before = readFileSync(path);
  expect(() => openStore(path)).toThrow(/from a newer release/);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("a game's older state is upgraded, and a newer one is not guessed at", () => {
  const game = { id: 'game', format: 2, upgrade: (state, from) => ({ ...state, from }) };
  expect(upgraded(game, { format: 1, state: { kept: true } })).toEqual({ format: 2, state: { kept: true, from: 1 } });
  expect(() => upgraded(game, { format: 3, state: {} })).toThrow(/cannot read format 3/);
});

test('an upgrade numbers players who share a name, and leaves a long-idle game time to be told', () => {
  const { path } = unpacked(formats[0]);
  using(path, (sqlite) =>
    sqlite.exec("update words set text = 'player 1' where text = 'Player 3'; update entries set at = 0"),
  );
  const store = openStore(path);
  onTestFinished(() => store.close());
  const service = new TableService({ store, games: GAMES, log: pino({ level: 'silent' }) });
  service.sweep();
  const table = service.table(1);
  expect(table.seats.slice(0, 3).map(({ name }) => table.plain(name))).toEqual([
    'Player 1',
    'Player 2',
    'player 1 (2)',
  ]);
  expect(table.record).toMatchObject({ status: 'paused', isIdle: true });
});

test('secrets that closed DMs had kept from a seat are still unread after an upgrade', () => {
  const { path } = unpacked(formats[0]);
  const secret = { to: ['s2'], opens: 'end' };
  using(path, (sqlite) => {
    const last = sqlite.prepare('select last_entry from tables where id = 1').pluck().get();
    const add = sqlite.prepare(
      'insert into entries (table_id, seq, move, at, kind, audience, line, strikes_from) values (1, ?, ?, 0, ?, ?, ?, ?)',
    );
    const told = [
      ['read', secret],
      ['first', secret],
      ['public', { to: 'all' }],
      ["another's", { ...secret, to: ['s3'] }],
      ['quiet', { ...secret, quiet: true }],
      ['undone', secret],
      ['undo', { to: 'all' }, 1005],
      ['second', secret],
    ];
    for (const [index, [text, audience, strikesFrom = null]] of told.entries()) {
      const line = JSON.stringify({ kind: 'story', text: [text] });
      add.run(last + 1 + index, 1000 + index, 'story', JSON.stringify(audience), line, strikesFrom);
    }
    sqlite.prepare("update seats set read_through = ? where table_id = 1 and seat = 's2'").run(last + 1);
  });
  const store = openStore(path);
  onTestFinished(() => store.close());
  const table = new TableService({ store, games: GAMES, log: pino({ level: 'silent' }) }).table(1);
  expect(table.seats.filter(({ dmsClosed }) => dmsClosed).map(({ seat }) => seat)).toEqual(['s2']);
  expect(linesIn(unreadDms(table, table.seat('s2').userId)).flatMap(({ text }) => text)).toEqual(['first', 'second']);
});

test('speech of format 1 shows its formatting', () => {
  const { path } = unpacked(formats[0]);
  const line = { kind: 'speech', speaker: [{ $: 1 }], text: [{ $: 2 }] };
  const change = `update entries set kind = 'speech', line = ? where id = 1`;
  using(path, (sqlite) => sqlite.prepare(change).run(JSON.stringify(line)));
  openStore(path).close();
  const stored = using(path, (sqlite) => sqlite.prepare('select line from entries where id = 1').pluck().get());
  expect(JSON.parse(stored)).toEqual({ ...line, text: [{ $: 2, isProse: true }] });
});
