// npx tsx bench/stalls.ts: the longest that each kind of slow work, at ten times its usual size, holds up other tables.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { withFiles } from '../src/discord/render/body.ts';
import { need } from '../src/engine/index.ts';
import { prose } from '../src/engine/user-text.ts';
import { MAX_EPISODES } from '../src/games/soviet-survivor/rules/episode.ts';
import { readSheet } from '../src/games/soviet-survivor/sheet/reader.ts';
import { templateFiles } from '../src/games/soviet-survivor/sheet/template.ts';
import { DEFAULT_SHEET } from '../src/games/soviet-survivor/text/default-sheet.ts';
import { packBook } from '../src/logs/exports.ts';
import { zipped } from '../src/logs/files.ts';
import { copyFor, picturesFor, wipeAfter } from '../src/logs/privacy.ts';
import { PngRenderer } from '../src/pictures/png-renderer.ts';
import { shrink } from '../src/pictures/shrink.ts';
import { lookUp } from '../src/screens/seat-screen.ts';
import { addToLog } from '../src/tables/chat.ts';
import { keepPicture, PICTURE_LIMITS, wantedPictures } from '../src/tables/chat-pictures.ts';
import { forget } from '../src/tables/forgetting.ts';
import { checkMove } from '../src/tables/moves.ts';
import { openTables, PEOPLE } from '../test/logs/played-games.ts';
import { figure, printed } from './figures.ts';
import { scratchFile } from './local-tables.ts';

const TARGET_MS = 100;
const TIMES = 10;
const STUDENTS = 40;
const UPLOAD_LIMIT = 10 * 2 ** 20;
const PARAGRAPH = '*She sets the lamp down and does not look at him.* I only came about the **paraffin**. '.repeat(5);

/** The main thread's own processor time, which Linux keeps and a busy machine disturbs less than the clock's. */
const cpuMs = (): number => Number.parseInt(readFileSync('/proc/thread-self/schedstat', 'utf8'), 10) / 1e6;

async function measure(what: string, work: () => Promise<unknown>): Promise<void> {
  const began = performance.now();
  let [clock, cpu, longest, longestOnClock] = [began, cpuMs(), 0, 0];
  const tick = (): void => {
    const [now, used] = [performance.now(), cpuMs()];
    longest = Math.max(longest, used - cpu);
    longestOnClock = Math.max(longestOnClock, now - clock);
    [clock, cpu] = [now, used];
  };
  const timer = setInterval(tick, 1);
  await work().finally(() => clearInterval(timer));
  tick();
  const beside = `${figure(longestOnClock)} ms on the clock; done in ${figure((clock - began) / 1000)} s`;
  const isMet = longest < TARGET_MS;
  console.log(printed({ what, ours: `${figure(longest)} ms`, beside, target: `Under ${TARGET_MS} ms`, isMet }));
  if (!isMet) process.exitCode = 1;
}

const { store, service, clock, begin } = openTables({ path: scratchFile() });
const [anna, boris] = PEOPLE;

/** A game of White Dragon ten times over, with a paragraph of Anna's at every move, and all the pictures that it may keep. */
function longGame() {
  const played = begin('white-dragon').play();
  const [entries, moves] = [store.history.entries(played.id), store.history.moves(played.id)];
  const table = begin('white-dragon');
  table.change((tx) => {
    const { record } = tx;
    for (const move of Array.from({ length: TIMES }, () => moves).flat()) {
      store.history.addMove({ ...move, tableId: tx.id, seq: ++record.lastMove });
      for (const entry of entries.filter((each) => each.move === move.seq))
        store.history.addEntry({ ...entry, tableId: tx.id, seq: ++record.lastEntry, move: record.lastMove });
      const text = [tx.keep(prose(PARAGRAPH), anna.id)];
      tx.log({ kind: 'speech', speaker: ['Darya'], text }, { to: 'all' }, { seat: 's1' });
    }
  });
  const { tableBytes, keptBytes } = PICTURE_LIMITS;
  for (let index = 1; index <= tableBytes / keptBytes; index++) {
    const pictures = [{ id: `${index}`, url: 'unfetched', size: 1, alt: null, isSpoiler: false }];
    const message = { messageId: `${index}`, authorId: anna.id, at: clock.now, text: 'Look', mentioned() {}, pictures };
    table.change((tx) => addToLog(tx, anna, message));
    keepPicture(service, need(wantedPictures(service)[0], 'a picture'), {
      webp: randomBytes(keptBytes),
      width: 9,
      height: 9,
    });
  }
  return table.play();
}

const game = store.transaction(longGame);
const pngRenderer = new PngRenderer();
const pictureOptions = { pngRenderer, onPictureError: console.error };
for (const format of ['html', 'md', 'json'] as const) {
  await measure(`An export of ${figure(game.record().lastEntry)} entries, as ${format}`, async () => {
    const files = await packBook([await game.gameLog(game.access(boris))], format, pictureOptions, UPLOAD_LIMIT);
    for (const { name, bytes } of files) withFiles({}, [{ name, data: bytes }]);
  });
}
await pngRenderer.close();
const large = { name: 'large', bytes: Buffer.from(randomBytes(UPLOAD_LIMIT).toString('hex')) };
await measure('Zipping an export of 20 MiB', () => zipped(large.name, [large]));

const episodes = Array.from({ length: MAX_EPISODES }, (_, index) => ({
  ...need(DEFAULT_SHEET[index % DEFAULT_SHEET.length], 'an event'),
  title: `Event ${index + 1}`,
}));
const pupils = Array.from({ length: STUDENTS }, (_, index) => ({ id: `${72e4 + index}`, name: `Pupil ${index + 1}` }));
const course = begin('soviet-survivor', { people: [boris, ...pupils] });
for (const { name, bytes } of await templateFiles(episodes)) {
  await measure(`An upload of ${episodes.length} events, as ${name.split('.').at(-1)}`, async () => {
    const { value } = (await readSheet(bytes, name)) as { value: unknown };
    course.act(boris, 'upload', { file: { parsed: value } });
  });
}
const photo = await sharp(randomBytes(3 * 8000 * 6000), { raw: { width: 8000, height: 6000, channels: 3 } })
  .jpeg({ quality: 50 })
  .toBuffer();
await measure('A posted picture of 48 megapixels', () => shrink(photo, PICTURE_LIMITS.keptBytes));

course.act(boris, 'adopt');
store.transaction(() => course.play(1e6));
await measure(`A workbook of ${STUDENTS} students and ${episodes.length} events`, async () => {
  const move = checkMove(need(service.table(course.id), 'the class'), boris.id, { action: 'workbook', input: {} });
  need((await lookUp(move.command, move)).files, 'a workbook');
});

const written = `${figure(store.erasure.textsBy(anna.id).length)} texts and ${PICTURE_LIMITS.tableBytes / 1e6} MB of pictures`;
await measure(`A personal copy of ${written}`, async () => {
  await copyFor(store, anna.id);
  for await (const { name, bytes } of picturesFor(store, anna.id)) withFiles({}, [{ name, data: bytes }]);
});
await measure(`Forgetting ${written}`, async () => forget(service, anna.id) && wipeAfter(store, anna.id));
store.close();
