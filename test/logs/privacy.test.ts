import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { GAMES } from '../../src/cli/games.ts';
import { wipeAfter } from '../../src/logs/privacy.ts';
import { search } from '../../src/logs/search.ts';
import { forget } from '../../src/tables/forgetting.ts';
import { scratchFolder } from '../support/bot.ts';
import { openTables, PEOPLE } from './played-games.ts';

const HOST = { id: '730000000000000001', name: 'Quetzal' };

test.each(GAMES)('a whole game of $title keeps no byte of someone forgotten, and stays readable', async (game) => {
  const path = join(scratchFolder(), 'tamada.db');
  const { store, service, begin } = openTables({ path });
  onTestFinished(store.close);
  const table = store.transaction(() =>
    begin(game.id, { people: [HOST, ...PEOPLE.slice(0, Math.max(2, game.seats.min - 1))] }).play(),
  );
  const hits = () => search(store, [table.access(PEOPLE[0])], HOST.name);
  const bytes = () => (readFileSync(path, 'latin1') + readFileSync(`${path}-wal`, 'latin1')).toLowerCase();
  const traces = () => [HOST.id, 'quetzal'].filter((trace) => bytes().includes(trace));
  const before = await table.json(PEOPLE[0]);
  expect(await hits()).not.toEqual([]);
  expect(traces()).toHaveLength(2);

  expect(forget(service, HOST.id)).toBe(true);
  await wipeAfter(store, HOST.id);
  expect(traces()).toEqual([]);
  expect(await hits()).toEqual([]);
  const after = await table.json(PEOPLE[0]);
  expect(after.entries).toHaveLength(before.entries.length);
  expect(after.seats.map(({ name }) => name).slice(0, 2)).toEqual(['[forgotten]', 'Anna']);
  expect(forget(service, HOST.id)).toBe(false);
});
