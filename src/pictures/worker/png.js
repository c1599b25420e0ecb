// A poster is a few flat inks and their blended edges, so a small palette holds it in a third of the bytes of RGBA.

import { crc32, deflateSync } from 'node:zlib';
import { discard } from './bin.js';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;
const MOST_COLOURS = 256;
/** Colours closer than this, squared, share a place in the palette. */
const ALIKE = 22 ** 2;
/** A colour that covers this share of the picture is an ink, and is kept exactly. */
const INK_SHARE = 0.005;

/** Encodes opaque RGBA pixels. */
export function indexedPng(rgba, width, height) {
  const pixels = new Uint32Array(rgba.buffer, rgba.byteOffset, width * height);
  const { palette, places } = paletteOf(pixels);

  // Each row starts with its filter's number, and a palette compresses best with none.
  const rows = new Uint8Array((width + 1) * height);
  for (let at = 0, place = 0; at < pixels.length; at++) {
    if (pixels[at] !== pixels[at - 1]) place = places.get(pixels[at]);
    rows[at + Math.floor(at / width) + 1] = place;
  }
  const packed = deflateSync(rows, { level: 7 });
  discard(rows);

  const header = Buffer.concat([uint32(width), uint32(height), Buffer.from([BIT_DEPTH, INDEXED_COLOUR, 0, 0, 0])]);
  return new Uint8Array(
    Buffer.concat([
      SIGNATURE,
      chunk('IHDR', header),
      chunk('PLTE', Buffer.from(palette.flat())),
      chunk('IDAT', packed),
      chunk('IEND', Buffer.alloc(0)),
    ]),
  );
}

/** The commonest colours come first, and a rarer one borrows the nearest that is like it. */
function paletteOf(pixels) {
  const areas = new Map();
  for (let at = 0, start = 0; at < pixels.length; at++) {
    if (pixels[at] === pixels[at + 1]) continue;
    areas.set(pixels[at], (areas.get(pixels[at]) ?? 0) + at + 1 - start);
    start = at + 1;
  }

  const palette = [];
  const places = new Map();
  for (const [pixel, area] of [...areas].sort((a, b) => b[1] - a[1])) {
    const colour = [...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)];
    const distances = palette.map((other) => other.reduce((sum, part, at) => sum + (part - colour[at]) ** 2, 0));
    const nearest = Math.min(...distances);
    const isOwn = palette.length < MOST_COLOURS && (nearest > ALIKE || area >= pixels.length * INK_SHARE);
    places.set(pixel, isOwn ? palette.push(colour) - 1 : distances.indexOf(nearest));
  }
  return { palette, places };
}

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

function uint32(number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(number);
  return bytes;
}
