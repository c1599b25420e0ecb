import { crc32, inflateSync } from 'node:zlib';
import { expect } from 'vitest';

/** Reads an indexed PNG strictly: a bad signature, checksum, length or palette index fails the test. */
export function readPng(png: Uint8Array) {
  const bytes = Buffer.from(png);
  expect(bytes.toString('latin1', 0, 8)).toBe('\x89PNG\r\n\x1a\n');
  const chunks = {};
  for (let at = 8; at < bytes.length; ) {
    const end = at + 8 + bytes.readUInt32BE(at);
    expect(bytes.readUInt32BE(end)).toBe(crc32(bytes.subarray(at + 4, end)));
    chunks[bytes.toString('latin1', at + 4, at + 8)] = bytes.subarray(at + 8, end);
    at = end + 4;
  }
  expect(Object.keys(chunks)).toEqual(['IHDR', 'PLTE', 'IDAT', 'IEND']);

  const [width, height] = [chunks.IHDR.readUInt32BE(0), chunks.IHDR.readUInt32BE(4)];
  const rows = inflateSync(chunks.IDAT);
  expect(rows.length).toBe((width + 1) * height);
  expect(rows.reduce((most, place) => Math.max(most, place))).toBeLessThan(chunks.PLTE.length / 3);
  const colourAt = (x: number, y: number) => {
    const place = rows[y * (width + 1) + x + 1] * 3;
    return `#${chunks.PLTE.toString('hex', place, place + 3)}`;
  };
  return { width, height, colourAt };
}
