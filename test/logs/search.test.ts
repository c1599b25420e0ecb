import { expect, test } from 'vitest';
import { plain } from '../../src/engine/text.ts';
import { search, snippet } from '../../src/logs/search.ts';
import { followEdit, recordChat } from '../../src/tables/chat.ts';
import { parlour } from '../support/parlour.ts';
import { openTables, PEOPLE } from './played-games.ts';

const [anna] = PEOPLE;

function openSearch() {
  const { store, service, begin } = openTables({ games: [parlour] });
  const table = begin('parlour');
  return { store, service, table, find: (typed) => search(store, [table.access(anna)], typed) };
}

test.each([
  ['Un CAFÉ crème', 'cafe creme', 1],
  ['Ёлка в лесу', 'ЕЛКА', 1],
  ['Die Straße', 'STRASSE', 1],
  ['Łódź', 'lodz', 1],
  ['ο δρόμος', 'ΔΡΟΜΟΣ', 1],
  ['İstanbul', 'istanbul', 1],
  ['白龙在山上睡觉', '山上', 1],
  ['白龙在山上睡觉', '上山', 0],
  ['มังกรขาวหลับ', 'ขาว', 1],
  ['하얀 용이 잔다', '용', 1],
  ['مَرْحَبًا', 'مرحبا', 1],
  ['a toast🐉', '🐉', 1],
  ['the haystacks burn', 'burn haystack', 1],
  ['the haystacks burn', '"burn haystacks"', 0],
  ['the haystacks burn', '"haystacks burn"', 1],
  ['the haystacks burn', 'haystacks OR barns', 0],
  ['this NOT that', 'this NOT that', 1],
  ['terms: NEAR(a* ^b)', 'terms: NEAR(a* ^b) "', 1],
  ['anything', '* " ( -', 0],
])('%s, searched for %s, is found %i times', async (said, typed, times) => {
  const { table, find } = openSearch();
  table.say(anna, said);
  expect(await find(typed)).toHaveLength(times);
});

test('a move indexes nothing, and a search catches up', async () => {
  const { store, table, find } = openSearch();
  table.say(anna, 'first samovar');
  expect(store.search.through(table.id)).toBe(0);
  expect(await find('samovar')).toHaveLength(1);
  table.say(anna, `${'la '.repeat(100)}Samovár${' la'.repeat(100)}`);
  const [latest, earlier] = await find('samovar');
  expect(snippet(store, latest, 'samovar')).toEqual([
    expect.stringMatching(/^…/),
    { bold: ['Samovár'] },
    expect.stringMatching(/…$/),
  ]);
  expect(plain(snippet(store, earlier, 'samovar'), store.userText.read)).toBe('Lord Anna: first samovar');
});

test('the index follows edits and deletions', async () => {
  const { service, table, find } = openSearch();
  service.canReadChat = true;
  recordChat(service, table.record().channelId, { messageId: 'm', authorId: anna.id, text: 'herring', pictures: [] });
  const counts = async () => [(await find('herring')).length, (await find('cucumber')).length];
  expect(await counts()).toEqual([1, 0]);
  followEdit(service, 'm', { text: 'cucumber', pictures: [] });
  expect(await counts()).toEqual([0, 1]);
  followEdit(service, 'm');
  expect(await counts()).toEqual([0, 0]);
});
