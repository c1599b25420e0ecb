import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { sharp } from '../../src/pictures/sharp.ts';
import { shrink } from '../../src/pictures/shrink.ts';

const ROOM = 100_000;
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"><rect width="9" height="9"/></svg>';

const drawn = (format) => sharp(Buffer.from(SVG)).toFormat(format).toBuffer();

test.each(['png', 'jpeg', 'gif', 'webp'])('a %s is kept', async (format) => {
  expect(await shrink(await drawn(format), ROOM)).toMatchObject({ width: 30, height: 20 });
});

test.each([
  ['an SVG', async () => Buffer.from(SVG)],
  ['a compressed SVG', async () => gzipSync(SVG)],
  ['an SVG that begins like a GIF', async () => Buffer.from(`GIF8${SVG}`)],
  ['an SVG that begins like a WebP', async () => Buffer.from(`RIFF    WEBP${SVG}`)],
  ['a TIFF', () => drawn('tiff')],
  ['an empty file', async () => new Uint8Array()],
])('%s is not', async (_what, bytes) => {
  expect(await shrink(await bytes(), ROOM)).toBeUndefined();
});
