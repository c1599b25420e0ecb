import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GAMES } from '../../src/cli/games.ts';
import { exportLog, verifyLog } from '../../src/cli/logs.ts';
import { dice, everyone, line, speech, t } from '../../src/engine/index.ts';
import { render } from '../../src/engine/text.ts';
import { prose } from '../../src/engine/user-text.ts';
import { operatorAccess } from '../../src/logs/access.ts';
import { castOf, playersOf } from '../../src/logs/cast.ts';
import { chaptersOf } from '../../src/logs/chapters.ts';
import { packBook, writeBook } from '../../src/logs/exports.ts';
import { readBook } from '../../src/logs/game-log.ts';
import { HTML } from '../../src/logs/html/markup.ts';
import { openStore } from '../../src/store/store.ts';
import { start } from '../../src/tables/lobby.ts';
import { checkMove, makeMove } from '../../src/tables/moves.ts';
import { openSequel } from '../../src/tables/opening.ts';
import { whisper } from '../../src/tables/whispers.ts';
import { scratchFolder } from '../support/bot.ts';
import { parlour } from '../support/parlour.ts';
import { NO_PICTURES, openTables, PEOPLE } from './played-games.ts';

const [anna, boris] = PEOPLE;

/** The Markdown of a chapter with these lines in it, each told by a move of its own. */
async function chapterOf(...lines) {
  const table = openTables({ games: [parlour] }).begin('parlour');
  table.change((tx) => {
    for (const each of [line('chapter', 'Dawn'), ...lines])
      tx.tell(each, everyone, { move: tx.addMove({ kind: 'act' }) });
  });
  const markdown = await table.write(table.access(anna), 'md');
  return markdown.split('## Dawn\n\n')[1].split('\n\n').slice(0, -2);
}

test('in Markdown, a quotation in speech begins a line, and ends where it did', async () => {
  const [said] = await chapterOf(speech('Ivan', prose('> So she wrote\nI doubt it')));
  expect(said.split('\n').map((each) => each.trim())).toEqual(['> **Ivan:**', '> > So she wrote', '>', '> I doubt it']);
});

test('scenes that ran side by side are each told whole, where they began', async () => {
  const [barn, well] = ['Barn', 'Well'].map((title) => ({ id: title, title: [title] }));
  expect(
    await chapterOf(
      speech('Ivan', 'One', barn),
      speech('Olga', 'Two', well),
      line('story', 'A bell rings'),
      speech('Pavel', 'Three', barn),
      line('chapter', 'Dusk'),
      speech('Raisa', 'Four', well),
    ),
  ).toEqual([
    ...['### Barn', '> **Ivan:** One', '> **Pavel:** Three'],
    ...['### Well', '> **Olga:** Two', '> **Raisa:** Four'],
    ...['---', 'A bell rings', '## Dusk'],
  ]);
});

test('throws are folded after what they decided, and notes at the end of their chapter', async () => {
  const thrown = (face) => line('dice', t`Leads ${dice([face])}`, { fleeting: true });
  expect(
    await chapterOf(
      speech('Ivan', 'One'),
      thrown(1),
      line('note', 'A lesson'),
      speech('Olga', 'Two'),
      line('dice', t`Rolls ${dice([2])} and wins`, { gist: ['Olga wins'] }),
      line('dice', 'Dragon 1 of 8'),
      speech('Ivan', 'Three'),
    ),
  ).toEqual([
    ...['> **Ivan:** One', '> **Olga:** Two', 'Olga wins', 'Dragon 1 of 8'],
    ...['<details><summary>The dice</summary>', 'Leads `[1]`', 'Rolls `[2]` and wins', '</details>'],
    '> **Ivan:** Three',
    ...['<details><summary>Notes</summary>', 'A lesson', '</details>'],
  ]);
});

test('the cast has each villager with a face of their own and their player, even one who never spoke', async () => {
  const table = openTables().begin('white-dragon').play();
  const { characters } = await castOf([await table.gameLog(table.access(anna))]);
  const principals = characters.filter(({ isPrincipal }) => isPrincipal);
  expect(principals.map(playersOf)).toEqual(table.people.map(({ name }) => [name]));
  expect(new Set(characters.map(({ face }) => face)).size).toBe(characters.length);
});

test('last words are the last chapter', async () => {
  const table = openTables({ games: [parlour] }).begin('parlour');
  table.act(anna, 'win');
  table.say(boris, 'I *never* liked throwing');
  expect(await table.write(table.access(anna), 'html')).toMatch(
    /Anna wins.*>Epilogue<\/h2>.*Lord Boris.*I <i>never<\/i> liked throwing.*The end/s,
  );
});

function playSeries(path?) {
  const { store, service, begin } = openTables({ games: [parlour], path });
  const first = begin('parlour').play(3);
  first.act(anna, 'win');
  const { id } = openSequel(service, anna, service.table(first.id)).table;
  if (!service.table(id).hasBegun) service.change(id, (tx) => start(tx, anna));
  service.change(id, (tx) => makeMove(tx, anna, checkMove(tx, anna.id, { action: 'win', input: {} })));
  openSequel(service, anna, service.table(id));
  return { store, first };
}

test('a series is one book, less a sequel that has not begun, or a file for each game if it does not fit', async () => {
  const { store, first } = playSeries();
  const book = await readBook(store, store.tables.begunInSeries(first.record()).map(operatorAccess), parlour);
  const [whole] = await packBook(book, 'html', NO_PICTURES, 1e6);
  expect(whole.name).toBe('parlour-1-to-2.html');
  expect(String(whole.bytes)).toMatch(/Contents.*Part 1.*Part 2.*Part 1.*round 1.*The end.*Part 2.*round 2.*The end/s);
  const [zipped] = await packBook(book, 'html', NO_PICTURES, whole.bytes.length - 1);
  const apart = await packBook(book, 'html', NO_PICTURES, zipped.bytes.length - 1);
  expect(apart.map(({ name }) => name)).toEqual(['parlour-1.html.zip', 'parlour-2.html.zip']);
});

test('the command line exports a series, checks each of its games, and leaves secrets out if asked', async () => {
  const folder = scratchFolder();
  const [path, out] = [join(folder, 'tamada.db'), join(folder, 'log.json')];
  playSeries(path).store.close();
  const printed = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => printed.mockRestore());

  await exportLog(path, '2', { out, series: true });
  expect(JSON.parse(readFileSync(out, 'utf8')).games.map(({ id }) => id)).toEqual([1, 2]);
  expect(readFileSync(out, 'utf8')).toContain('Card of s2');
  await verifyLog(out);
  expect(printed).toHaveBeenCalledTimes(2);
  await exportLog(path, '2', { out, series: true, public: true });
  expect(readFileSync(out, 'utf8')).not.toContain('Card of');
  await expect(verifyLog(out)).rejects.toThrow(/game 1: A public export has no seed/);
});

test('the book of a game of the first release has every line of it', async () => {
  const path = join(scratchFolder(), 'tamada.db');
  writeFileSync(path, gunzipSync(readFileSync(new URL('../store/fixtures/format-1.db.gz', import.meta.url))));
  const store = openStore(path);
  onTestFinished(store.close);
  const tables = store.tables.all();
  expect(tables.length).toBeGreaterThanOrEqual(4);
  for (const table of tables) {
    const gameInfo = GAMES.find(({ id }) => id === table.game);
    const book = await readBook(store, [operatorAccess(table)], gameInfo);
    const html = String(await writeBook(book, 'html', NO_PICTURES));
    const lines = store.history.entries(table.id).filter(({ audience }) => audience.to === 'all');
    const written = lines.map((entry) => render(entry.line.text, HTML, store.userText.read));
    expect(written.filter((text) => !html.includes(text))).toEqual([]);
  }
});

test('a student’s shared line is told once, by a character who is in the cast once', async () => {
  const { service, begin } = openTables();
  const table = begin('soviet-survivor');
  const student = () => service.table(table.id).seen('s2').student;
  for (let moves = 0; moves < 20 && student().rolls.length === 0; moves++) table.play(1);
  table.act(boris, 'write', { character: student().characters[0], line: 'We burnt the fence', share: true });
  table.play();
  const log = await table.gameLog(table.access(anna));
  const { characters } = await castOf([log]);
  expect(characters.length).toBeGreaterThan(0);
  expect(characters.filter(({ name }) => name.includes('('))).toEqual([]);
  const blocks = (await chaptersOf(log)).flatMap(({ passages }) => passages.flatMap((passage) => passage.blocks));
  const wordsIn = (entries) =>
    entries.filter((entry) => entry?.line.speaker).map((entry) => JSON.stringify(entry.line.text));
  const [logged, told] = [wordsIn(log.entries), wordsIn(blocks.map(({ entry }) => entry))];
  expect(told.length).toBeLessThan(logged.length);
  expect(told.toSorted()).toEqual([...new Set(logged)].sort());
});

test('in Markdown, a whisper keeps its paragraphs and quotations, as public speech does', async () => {
  const table = openTables({ games: [parlour] }).begin('parlour');
  table.change((tx) => whisper(tx, anna, 's2', '> A verse\nOne.\n\nTwo.'));
  expect((await table.write(table.access(anna), 'md')).replace(/ +$/gm, '')).toContain(
    ':**\n> **Lord Anna:** *(whispering to Lord Boris)*\n> > A verse\n>\n> One.\n>\n> Two.\n',
  );
});
