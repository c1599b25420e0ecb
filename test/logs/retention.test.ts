import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DAY } from '../../src/engine/time.ts';
import { purge } from '../../src/logs/retention.ts';
import { search } from '../../src/logs/search.ts';
import { vocabularyOf } from '../../src/logs/terms.ts';
import { openSequel } from '../../src/tables/opening.ts';
import { scratchFolder } from '../support/bot.ts';
import { parlour } from '../support/parlour.ts';
import { openTables, PEOPLE } from './played-games.ts';

const [anna] = PEOPLE;

test('an ended series goes whole, with its words and their index, and one that goes on stays whole', async () => {
  const { store, service, clock, begin } = openTables({ games: [parlour] });
  const [ended, continued, running] = [begin('parlour'), begin('parlour'), begin('parlour')];
  ended.say(anna, 'samovar');
  for (const table of [ended, continued]) table.act(anna, 'win');
  const sequel = openSequel(service, anna, service.table(continued.id)).table;
  expect(await search(store, [ended.access(anna)], 'samovar')).toHaveLength(1);

  expect(await purge(store, clock.now + 9000 * DAY, undefined)).toBe(0);
  expect(await purge(store, clock.now + 6 * DAY, 7)).toBe(0);
  expect(await purge(store, clock.now + 7 * DAY, 7)).toBe(1);
  expect(store.tables.all().map(({ id }) => id)).toEqual([continued.id, running.id, sequel.id]);
  expect(store.erasure.textsBy(anna.id).map(({ seriesId }) => seriesId)).toEqual([continued.id, running.id]);
  expect(store.search.find(vocabularyOf('village').query('samovar'))).toEqual([]);
});

test('a copy from an upgrade is kept for thirty days', async () => {
  const path = join(scratchFolder(), 'tamada.db');
  const { store, clock } = openTables({ path });
  onTestFinished(store.close);
  const files = [`${path}.before-upgrade-${clock.now}`, `${path}.before-upgrade-mine`];
  for (const file of files) writeFileSync(file, '');
  await purge(store, clock.now + 29 * DAY, undefined);
  expect(files.map(existsSync)).toEqual([true, true]);
  await purge(store, clock.now + 30 * DAY, undefined);
  expect(files.map(existsSync)).toEqual([false, true]);
});
