import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { exportLog, listLogs, verifyLog } from '../../src/cli/logs.ts';
import { everyone } from '../../src/engine/audience.ts';
import { line } from '../../src/engine/line.ts';
import { sha256 } from '../../src/engine/random.ts';
import { packBook } from '../../src/logs/exports.ts';
import { verify } from '../../src/logs/verification.ts';
import { backUp } from '../../src/store/backup.ts';
import { houseRoll, parseDice } from '../../src/tables/house-roll.ts';
import { undo } from '../../src/tables/undo.ts';
import { scratchFolder } from '../support/bot.ts';
import { parlour } from '../support/parlour.ts';
import { NO_PICTURES, openTables, PEOPLE } from './played-games.ts';

const [anna, boris] = PEOPLE;
const TWO_DICE = await parseDice('2d6');

function playParlour(options = {}) {
  const tables = openTables({ games: [parlour], ...options });
  const table = tables.begin('parlour').play(4);
  table.change((tx) => undo(tx, anna));
  table.change((tx) => houseRoll(tx, anna, 's1', TWO_DICE));
  return { ...tables, table };
}

describe('verify', () => {
  const rolled = (log) => log.entries.find(({ dice }) => dice);

  test.each([
    ['a draw', (log) => (log.draws[2].value = (log.draws[2].value % 6) + 1), /^Draw 2 is recorded as/],
    ['a house roll', (log) => (log.draws.find(({ index }) => index === -2).value = 0), /^Draw -2 is recorded as 0/],
    ['a draw left out', (log) => log.draws.splice(1, 1), /^Draw 1 is missing/],
    ['the last draw left out', (log) => log.draws.pop(), /number of draws/],
    ['a die in an entry', (log) => rolled(log).dice[0]++, /shown in the entries/],
    ['a die in a text', (log) => (rolled(log).text = rolled(log).text.replace(/\[\d/, '[9')), /shown in the entries/],
    ['the seed', (log) => (log.seed = sha256('other')), /does not match the hash/],
    [
      'the seed and its hash',
      (log) => Object.assign(log, { seed: 'a', seedSha256: sha256('a') }),
      /does not match the hash/,
    ],
    ['the format', (log) => (log.format = 'other'), /"format" is missing or wrong/],
    ['a die of no sides', (log) => (log.draws[0].sides = 0), /"draws.0.sides"/],
  ])('fails on a change to %s', async (_what, tamper, fault) => {
    const log = await playParlour().table.play().json(anna);
    expect(verify(JSON.stringify(log))).toMatchObject({ draws: log.draws.length, sha256: sha256(log.seed) });
    tamper(log);
    expect(verify(JSON.stringify(log)).fault).toMatch(fault);
  });

  const changed = (text) => text.replace(/\d+/, (number) => Number(number) + 1);

  test.each([
    [
      'the board',
      ({ entries }) => {
        const sections = entries.flatMap(({ board }) => board?.changed ?? []);
        const { lines } = sections.find((section) => /\[\d\]/.test(section.lines.join()));
        lines.splice(0, lines.length, ...lines.map((text) => text.replace(/\[\d\]/, '[9]')));
      },
    ],
    [
      'a plain number',
      ({ entries }) => {
        const entry = entries.find(({ kind, text }) => kind === 'dice' && /^[^[]*\d/.test(text));
        entry.text = changed(entry.text);
      },
    ],
    ["a picture's words", ({ entries }) => (entries.find(({ picture }) => picture).picture += ' [6]')],
    ['the summary', (log) => (log.summary += ' [6]')],
  ])('fails on a change to dice in %s', async (_where, tamper) => {
    const log = await openTables().begin('white-dragon').play().json(anna);
    expect(verify(JSON.stringify(log))).toMatchObject({ coversBoard: true });
    tamper(log);
    expect(verify(JSON.stringify(log)).fault).toMatch(/^A die or another number has been changed/);
  });

  test("passes the first release's export, and says what it could not check", () => {
    const json = gunzipSync(readFileSync(new URL('./fixtures/release-0.1.0.json.gz', import.meta.url))).toString();
    expect(verify(json)).toMatchObject({ draws: JSON.parse(json).draws.length, coversBoard: false });
  });

  test("takes each roller's own dice, and misses none of them", async () => {
    const setup = (lobby, ctx) => {
      for (const roller of [2, 5]) ctx.diceOf(roller).rollMany(2);
      return parlour.setup(lobby, ctx);
    };
    const log = await playParlour({ games: [{ ...parlour, setup }] })
      .table.play()
      .json(anna);
    expect(verify(JSON.stringify(log)).fault).toBeUndefined();
    log.draws.splice(2, 1);
    expect(verify(JSON.stringify(log)).fault).toBe('Draw 5000000 is missing.');
  });

  test('says why a running game, or another kind of file, cannot be checked', async () => {
    const log = await playParlour().table.json(anna);
    expect(log).not.toHaveProperty('draws');
    expect(verify(JSON.stringify(log)).fault).toMatch(/still sealed/);
    expect(verify('<!doctype html>').fault).toMatch(/not JSON/);
  });
});

test('the JSON replays the board, through an undo, and marks what was undone', async () => {
  const { table, service } = playParlour();
  const { entries } = await table.json(anna);
  const boards = entries.flatMap(({ board }) => board?.changed[0].lines.join() ?? []);
  const { game, plain } = service.table(table.id);
  expect(boards).toHaveLength(6);
  expect(boards[5]).toBe(boards[3]);
  expect(boards[5]).toBe(game.view(service.table(table.id).seen('public')).board[0].lines.map(plain).join());
  expect(entries.filter(({ struck }) => struck).map(({ text }) => text)).toEqual([
    expect.stringMatching(/^Anna throws/),
  ]);
});

test('Markdown keeps what players typed as text', async () => {
  const { table } = playParlour();
  table.say(boris, '# *a* <b>[x](https://y)\n    code\n- item\n===');
  const markdown = await table.write(table.access(anna), 'md');
  expect(markdown).toContain(
    '> **Lord Boris:** \\# *a* \\<b\\>\\[x\\](https\\://y)  \n> code  \n> \\- item  \n> \\===',
  );
  expect(markdown).toMatch(/~~Anna throws \d\.~~ \(undone\)/);
});

test('a picture that cannot be rendered is all that is lost', async () => {
  const table = openTables().begin('stalins-story');
  const onPictureError = vi.fn();
  const html = await table.write(table.access(boris), 'html', { ...NO_PICTURES, onPictureError });
  expect(onPictureError).toHaveBeenCalled();
  expect(html).toContain('To be continued');
  expect(html).not.toContain('class="picture"');
});

test('a long export lets other work run, and is zipped or split to fit', async () => {
  const { table } = playParlour();
  table.change((tx) => {
    for (let index = 0; index < 2000; index++) tx.tell(line('story', sha256(String(index))), everyone);
  });
  let turns = 0;
  const count = () => {
    turns++;
    waiting = setImmediate(count);
  };
  let waiting = setImmediate(count);
  const gameLog = await table.gameLog(table.access(anna));
  const [whole] = await packBook([gameLog], 'json', NO_PICTURES, 1e6);
  clearImmediate(waiting);
  expect(turns).toBeGreaterThanOrEqual(16);

  const zipped = await packBook([gameLog], 'json', NO_PICTURES, 150_000);
  expect([whole.name, ...zipped.map(({ name }) => name)]).toEqual(['parlour-1.json', 'parlour-1.json.zip']);
  const parts = await packBook([gameLog], 'json', NO_PICTURES, 30_000);
  expect(parts.length).toBeGreaterThan(2);
  expect(Math.max(...parts.map(({ bytes }) => bytes.length))).toBeLessThanOrEqual(30_000);
  const texts = (bytes) => JSON.parse(strFromU8(bytes)).entries.map(({ text }) => text);
  expect(parts.flatMap(({ bytes }) => texts(Object.values(unzipSync(bytes))[0]))).toEqual(texts(whole.bytes));
});

test('the command line lists, exports and verifies beside an open database', async () => {
  const folder = scratchFolder();
  const [path, out] = [join(folder, 'tamada.db'), join(folder, 'log.json')];
  const { store, table } = playParlour({ path });
  table.play();
  const printed = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => {
    printed.mockRestore();
    store.close();
  });

  await listLogs(path, { json: true });
  expect(JSON.parse(printed.mock.lastCall[0])).toMatchObject([{ id: 1, game: 'parlour', status: 'finished' }]);
  await exportLog(path, '1', { format: 'json', out });
  await verifyLog(out);
  expect(printed.mock.lastCall[0]).toMatch(/^Every draw \(\d+\) matches/);

  writeFileSync(out, readFileSync(out, 'utf8').replace(/"value":\d/, '"value":7'));
  await expect(verifyLog(out)).rejects.toThrow(/Draw 0 is recorded as 7/);
  await expect(verifyLog(folder)).rejects.toThrow(/it is a folder/);
  await expect(exportLog(path, '2', { format: 'md' })).rejects.toThrow(/no game 2/);
  await expect(exportLog(path, '1', { format: 'md', out: path })).rejects.toThrow(/the database itself/);
  const backup = join(folder, 'backup.db');
  backUp(path, backup);
  await expect(exportLog(path, '1', { out: backup })).rejects.toThrow(/is a database/);
});

test.each([
  ['log.html', undefined, '<!doctype'],
  ['LOG.HTM', undefined, '<!doctype'],
  ['log.Json', undefined, '{'],
  ['log.json.md', undefined, '# parlour'],
  ['log.txt', undefined, '# parlour'],
  ['log.html', 'json', '{'],
])('an export to %s, with the format %s, begins %s', async (name, format, beginning) => {
  const folder = scratchFolder();
  const [path, out] = [join(folder, 'tamada.db'), join(folder, name)];
  playParlour({ path }).store.close();
  await exportLog(path, '1', { format, out });
  expect(readFileSync(out, 'utf8').slice(0, beginning.length)).toBe(beginning);
});
