// Draws every kind of picture, for looking at: npx tsx scripts/gallery.ts <folder>
// Each game gets its pictures one by one and on contact sheets. `pictures.png` is the one that the manual shows.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { art, need } from '../src/engine/index.ts';
import { PngRenderer } from '../src/pictures/png-renderer.ts';
import { ALBUMS, renamed, sampleOf, specimensOf } from '../test/pictures/specimens.ts';

const MOST_OF_A_KIND = 31;
const ON_A_SHEET = 18;
const GUTTER = 16;

/** For the manual: a game, a kind of picture, and how far through that kind to look. */
const SHOWN = [
  ['white-dragon', 'dragon', 0],
  ['stalins-story', 'card', 0.25],
  ['white-dragon', 'glasses', 0.2],
  ['white-dragon', 'board', 0.2],
  ['stalins-story', 'hand', 0],
  ['soviet-survivor', 'chart', 0.9],
  ['stalingrad', 'plate', 0.2],
  ['stalingrad', 'bowl', 0],
  ['soviet-survivor', 'card', 0.45],
] as const;

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Name a folder to draw in: npx tsx scripts/gallery.ts <folder>');
  process.exit(2);
}
mkdirSync(folder, { recursive: true });

const renderer = new PngRenderer();

async function save(name: string, svg: string): Promise<number> {
  const png = await renderer.png(svg);
  writeFileSync(join(folder, `${name}.png`), png);
  return png.byteLength;
}

/** Each picture goes under the shortest column. */
function contactSheet(svgs: readonly string[], columns: number, scale: number): string {
  const feet = art.times(columns, () => GUTTER);
  const placed = svgs.map((svg) => {
    const top = Math.min(...feet);
    const column = feet.indexOf(top);
    feet[column] += Number(svg.match(/height="(\d+)"/)?.[1]) + GUTTER;
    return art.placed([GUTTER + column * (art.WIDTH + GUTTER), top], {}, svg);
  });
  const [width, height] = [GUTTER + columns * (art.WIDTH + GUTTER), Math.max(...feet)];
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  return art.element('svg', { xmlns: 'http://www.w3.org/2000/svg', ...size, viewBox: `0 0 ${width} ${height}` }, [
    art.box(0, 0, width, height, 'black'),
    placed,
  ]);
}

const albums = ALBUMS.map((album) => ({ ...album, specimens: specimensOf(album) }));

const shown = SHOWN.map(([id, kind, share]) => {
  const { game, specimens } = need(
    albums.find(({ game }) => game.id === id),
    id,
  );
  const alike = specimens.filter(({ subject }) => subject.kind === kind);
  const { subject, captions } = need(alike[Math.floor(share * alike.length)], `a picture of kind ${kind}`);
  return game.pictures.draw(subject, captions);
});
await save('pictures', contactSheet(shown, 2, 0.7));

for (const { game, specimens } of albums) {
  const named = sampleOf(specimens, 3).filter(({ captions }) => captions.length > 0);
  const chosen = [...sampleOf(specimens, MOST_OF_A_KIND), ...named.map(renamed)];
  const svgs = chosen.map(({ subject, captions }) => game.pictures.draw(subject, captions));

  const start = performance.now();
  const sizes: number[] = [];
  for (const [at, svg] of svgs.entries())
    sizes.push(await save(`${game.id}-${at + 1}-${chosen[at].subject.kind}`, svg));
  const each = Math.round((performance.now() - start) / svgs.length);
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)].map((bytes) => Math.round(bytes / 1000));
  console.log(`${game.title}: ${svgs.length} pictures, ${least} to ${most} KB, ${each} ms each`);

  for (let at = 0; at < svgs.length; at += ON_A_SHEET) {
    await save(`sheet-${game.id}-${at / ON_A_SHEET + 1}`, contactSheet(svgs.slice(at, at + ON_A_SHEET), 3, 0.45));
  }
}

await renderer.close();
