import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/cli/games.ts';
import { only } from '../../src/engine/audience.ts';
import { line, spoken } from '../../src/engine/line.ts';
import { plain } from '../../src/engine/text.ts';
import { operatorAccess, readableLogs } from '../../src/logs/access.ts';
import { missedBy } from '../../src/logs/missed.ts';
import { FILTERS, readPages } from '../../src/logs/pages.ts';
import { search, snippet } from '../../src/logs/search.ts';
import { closeSeries, end } from '../../src/tables/closing.ts';
import { recapOf } from '../../src/tables/recap.ts';
import { acceptSeat, offerSeat } from '../../src/tables/seats/offers.ts';
import { openTables, PEOPLE, readerOf } from './played-games.ts';

const WATCHER = { id: '720000000000000001', name: 'Watcher' };
const HEIR = { id: '720000000000000002', name: 'Heir' };
const CANARY = /canary (\w+)/g;
const OPENINGS = { end: 'end', sequel: 'last-sequel', never: 'never' };

/** Gives a seat one secret of each kind, beside the game's own. */
const confide = (table, seat, label) =>
  table.change((tx) => {
    for (const [name, opens] of Object.entries(OPENINGS)) {
      tx.tell(line('story', `canary ${label}${name}`, { highlight: true }), only([seat], opens));
    }
  });

const canariesIn = (text) => [...new Set([...text.matchAll(CANARY)].map(([, name]) => name))].sort();

const all = (...labels) => labels.flatMap((label) => Object.keys(OPENINGS).map((name) => label + name));

describe.each(GAMES)('$title', (game) => {
  test('each kind of reader gets all that they may see, and no more, at each stage', async () => {
    const { store, begin } = openTables();
    const table = begin(game.id, { people: PEOPLE.slice(0, Math.max(3, game.seats.min)) }).play(15);
    const [host, leaver] = table.people;
    confide(table, 's1', 'host');
    confide(table, 's2', 'early');
    table.change((tx) => offerSeat(tx, host, 's2', HEIR) ?? acceptSeat(tx, HEIR));
    const [{ lastEntry: leftAt }] = store.seats.departuresFrom(table.id);
    confide(table, 's2', 'late');
    table.play(5);

    const write = (shown) => plain(shown, store.userText.read);
    const readers = [
      { who: host, hears: ({ audience }) => audience.to.includes('s1'), own: all('host') },
      {
        who: HEIR,
        hears: ({ audience, seq }) => audience.to.includes('s2') && (seq > leftAt || audience.opens !== 'never'),
        own: ['earlyend', 'earlysequel', ...all('late')],
      },
      { who: leaver, hears: ({ audience, seq }) => audience.to.includes('s2') && seq <= leftAt, own: all('early') },
      { who: 'operator', hears: () => false, own: [] },
      { who: WATCHER, hears: () => false, own: [] },
    ];

    async function check(openedToPlayers) {
      for (const { who, hears, own } of readers) {
        const opened = who === WATCHER ? [] : openedToPlayers;
        const access = who === 'operator' ? operatorAccess(table.record()) : table.access(who);
        const isOpen = ({ audience }) => opened.some((name) => OPENINGS[name] === audience.opens);
        const allowed = store.history
          .entries(table.id)
          .filter((it) => it.audience.to === 'all' || hears(it) || isOpen(it));
        const shared = ['host', 'early', 'late'].flatMap((label) => opened.map((name) => label + name));
        const canaries = [...new Set([...own, ...shared])].sort();

        const json = await table.write(access, 'json');
        const { entries } = JSON.parse(json);
        expect(entries.map(({ text }) => text)).toEqual(allowed.map((entry) => write(entry.line.text)));
        expect(entries.at(-1).seq).toBe(allowed.length);
        for (const text of [json, await table.write(access, 'md'), await table.write(access, 'html')]) {
          expect(canariesIn(text)).toEqual(canaries);
          expect(text.includes(access.table.seed)).toBe(access.table.endedAt !== null);
          expect(text).not.toContain(access.table.privateSeed);
        }

        const pagesOf = async (filter) =>
          (await readPages(store, access, filter)).pages.flat().map((it) => write(spoken(it.line)));
        const lines = allowed.map((entry) => write(spoken(entry.line)));
        expect(await pagesOf('all')).toEqual(lines);
        for (const filter of Object.keys(FILTERS)) expect(lines).toEqual(expect.arrayContaining(await pagesOf(filter)));

        const hits = await search(store, [access], 'canary');
        expect(hits).toHaveLength(canaries.length);
        expect(canariesIn(hits.map((hit) => write(snippet(store, hit, 'canary'))).join('\n'))).toEqual(canaries);
        for (const seat of access.seats) {
          const missed = await missedBy(store, access, { seat, names: [] });
          expect(canaries).toEqual(
            expect.arrayContaining(canariesIn(missed.lines.map(({ text }) => write(text)).join('\n'))),
          );
        }
      }
      expect(
        canariesIn(
          recapOf({ store }, store.tables.get(table.id))
            .map(({ text }) => plain(text, store.userText.read))
            .join('\n'),
        ),
      ).toEqual([]);
    }

    await check([]);
    expect(table.play().record().status).toBe('finished');
    if (game.sequel) {
      await check(['end']);
      table.change(closeSeries);
    }
    await check(['end', 'sequel']);
  });
});

test('a private move leaves no trace in what others export, not even a gap', async () => {
  const table = openTables().begin('white-dragon').play(8);
  const exports = () =>
    Promise.all(['json', 'md', 'html'].map((format) => table.write(table.access(PEOPLE[0]), format)));
  const before = await exports();
  table.change((tx) => {
    const move = tx.addMove({ kind: 'act', seat: 's2', name: 'vote', args: { for: 's1' } });
    tx.tell(line('note', 'Your ballot is cast.'), only(['s2'], 'never'), { move });
  });
  expect(await exports()).toEqual(before);
});

test('an abandoned game opens no secret, but shows its seed', async () => {
  const table = openTables().begin('stalins-story');
  confide(table, 's2', 'other');
  table.change((tx) => end(tx, PEOPLE[0]));
  const log = await table.json(PEOPLE[0]);
  expect(canariesIn(JSON.stringify(log))).toEqual([]);
  expect(log.seed).toBe(table.record().seed);
});

test('nothing crosses servers, and a hidden channel is for its players alone', async () => {
  const { store, begin } = openTables();
  const [here, there] = [begin('white-dragon'), begin('white-dragon', { guildId: 'town' })];
  for (const table of [here, there]) table.say(PEOPLE[0], 'samovar');
  await search(store, readableLogs(store, readerOf(PEOPLE[0], { guildId: 'town' })), 'samovar');
  const found = async (reader) =>
    (await search(store, readableLogs(store, reader), 'samovar')).map(({ table }) => table.id);

  expect(await found(readerOf(PEOPLE[0], { sees: false }))).toEqual([here.id]);
  expect(await found(readerOf(WATCHER))).toEqual([here.id]);
  expect(await found(readerOf(WATCHER, { sees: false }))).toEqual([]);
  expect(await found(readerOf(PEOPLE[0], { guildId: null }))).toEqual([there.id, here.id]);
  expect(await found(readerOf(WATCHER, { guildId: null }))).toEqual([]);
  expect(there.access(PEOPLE[0])).toBeUndefined();
  expect(here.access(WATCHER, { guildId: null })).toBeUndefined();
});
