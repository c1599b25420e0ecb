import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { GAMES } from '../../src/cli/games.ts';
import { sha256 } from '../../src/engine/random.ts';
import { publicAccess } from '../../src/logs/access.ts';
import { verify } from '../../src/logs/verification.ts';
import { closeSeries } from '../../src/tables/closing.ts';
import { undo } from '../../src/tables/undo.ts';
import { addresseesOf, whisper } from '../../src/tables/whispers.ts';
import { using } from '../store/disk.ts';
import { scratchFolder } from '../support/bot.ts';
import { parlour } from '../support/parlour.ts';
import { NO_PICTURES, openTables, PEOPLE } from './played-games.ts';

const [anna, boris] = PEOPLE;

/** Each picture becomes a hash of its SVG, so that whatever it is drawn from shows in the file. */
const HASHED = { ...NO_PICTURES, pngRenderer: { png: async (svg) => Buffer.from(sha256(svg), 'hex') } };

const exportsOf = (table, access) =>
  Promise.all(['html', 'md', 'json'].map((format) => table.write(access, format, HASHED)));

test.each(GAMES)('no byte of a public export of $title depends on a secret', async (game) => {
  const path = join(scratchFolder(), 'tamada.db');
  const { store, begin } = openTables({ path });
  onTestFinished(store.close);
  const table = store.transaction(() => {
    const begun = begin(game.id).play(12);
    begun.change((tx) => whisper(tx, anna, addresseesOf(tx, 's1').find(({ seat }) => seat === 's2').id, 'The canary'));
    return begun.play();
  });
  table.change(closeSeries);
  const { seed, privateSeed } = table.record();
  const shared = await exportsOf(table, publicAccess(table.record()));
  for (const text of await exportsOf(table, table.access(boris))) expect(text).toContain('The canary');
  for (const secret of ['canary', seed, privateSeed, '"draws"', 'Secret, for', ...PEOPLE.map(({ id }) => id)])
    expect(shared.join()).not.toContain(secret);

  using(path, (sqlite) =>
    sqlite.exec(`
      delete from entries where audience ->> 'to' != 'all';
      delete from snapshots;
      update entries set event = null;
      update moves set seat = null, name = null, args = null, draws = null;
      update tables set muse_seed = '';
      update words set text = 'scrambled' where id not in (
        select atom from entries, json_tree(line) where key = '$'
        union select atom from moves, json_tree(board) where key = '$'
        union select atom from seats, json_tree(name) where key = '$'
      )`),
  );
  expect(await exportsOf(table, publicAccess(table.record()))).toEqual(shared);
});

test('a secret that an undo took back is left out, and the dice cannot be checked', async () => {
  const table = openTables({ games: [parlour] }).begin('parlour');
  table.act(anna, 'throw', { words: 'The canary' });
  table.change((tx) => undo(tx, anna));
  table.act(anna, 'win');
  for (const text of await exportsOf(table, table.access(boris))) expect(text).toContain('The canary');
  const shared = await exportsOf(table, publicAccess(table.record()));
  expect(shared.join()).not.toContain('canary');
  expect(verify(shared[2]).fault).toMatch(/^A public export has no seed/);
});

test('only a teacher’s export says which student plays a character', async () => {
  const table = openTables().begin('soviet-survivor').play(2);
  table.say(boris, 'We burnt the fence');
  const said = async (access) =>
    JSON.parse(await table.write(access, 'json')).entries.find(({ text }) => text === 'We burnt the fence');
  expect(await said(table.access(anna))).toMatchObject({ author: 'Boris', seat: 's2' });
  expect(await table.write(table.access(anna), 'html')).toContain('played by Boris');
  for (const access of [table.access(PEOPLE[2]), publicAccess(table.record())]) {
    expect(Object.keys(await said(access))).toEqual(['seq', 'at', 'kind', 'audience', 'text', 'speaker']);
    expect(await table.write(access, 'html')).not.toMatch(/(played|written|Told) by/);
  }
});
