import { afterAll, describe, expect, test } from 'vitest';
import { art } from '../../src/engine/index.ts';
import { withOutlines } from '../../src/pictures/outlines.ts';
import { PngRenderer } from '../../src/pictures/png-renderer.ts';
import { readPng } from './read-png.ts';
import { ALBUMS, AWKWARD_NAMES, playedOut, renamed, sampleOf, specimensOf } from './specimens.ts';

const LONGEST_ALT_TEXT = 1024;
const ELEMENTS = ['svg', 'g', 'rect', 'circle', 'path', 'text'];

const renderer = new PngRenderer();
afterAll(() => renderer.close());

const elementsOf = (svg: string) => [...svg.matchAll(/<(\w+)/g)].map(([, name]) => name);

describe.each(ALBUMS.map((album) => [album.game.title, album]))('%s', (_title, album) => {
  const { game, plates } = album;
  const draw = ({ subject, captions }) => game.pictures.draw(subject, captions);

  async function expectPoster(specimen) {
    expect(withOutlines(draw(specimen)), 'lettering that needs a font').not.toContain('<text');
    const png = await renderer.png(draw(specimen));
    const { width, height, colourAt } = readPng(png);
    expect([width, colourAt(2, 2), colourAt(12, 12)]).toEqual([art.WIDTH, art.INKS.paper, art.INKS.black]);
    expect(height).toBeLessThanOrEqual(width * 0.65);
    expect(png.byteLength).toBeLessThan(125_000);
  }

  test('every picture has alt text and a small subject of plain JSON, and is drawn with nothing cut short', () => {
    const specimens = specimensOf(album);
    expect(specimens.length).toBeGreaterThan(plates.length);
    for (const specimen of specimens) {
      const json = JSON.stringify(specimen.subject);
      expect(JSON.parse(json)).toStrictEqual(specimen.subject);
      expect(json.length).toBeLessThan(1000);
      expect(json, 'typed words').not.toContain('"$"');
      expect(specimen.alt).toMatch(/^\S.{10,}\.$/);
      expect(specimen.alt.length).toBeLessThanOrEqual(LONGEST_ALT_TEXT);
      for (const caption of specimen.captions) expect(specimen.alt).toContain(caption);
      expect(draw(specimen).match(/.{0,30}(NaN|undefined|Infinity|…)/)?.[0]).toBeUndefined();
    }
  });

  test('every picture that a game posts is rendered, and most moves post none', async () => {
    const { table } = playedOut(game, game.seats.best);
    const posted = table.told.filter(({ line }) => line.picture);
    expect(posted.length).toBeGreaterThan(0);
    expect(posted.filter(({ audience }) => audience.to === 'all').length).toBeLessThan(table.moves / 4);
    for (const { subject, captions } of [...posted.map(({ line }) => line.picture), ...plates]) {
      await expectPoster({ subject, captions: captions.map(table.plain) });
    }
  });

  test('every kind of picture is rendered with awkward names, which stay text', async () => {
    for (const specimen of sampleOf(specimensOf(album), 1)) {
      for (let from = 0; from < AWKWARD_NAMES.length; from += Math.max(1, specimen.captions.length)) {
        const awkward = renamed(specimen, from);
        expect(ELEMENTS).toEqual(expect.arrayContaining(elementsOf(draw(awkward))));
        await expectPoster(awkward);
      }
    }
  });
});
