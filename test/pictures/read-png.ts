import { PNG } from 'pngjs';

/** A bad signature or checksum throws. */
export function readPng(png: Uint8Array) {
  const { width, height, data } = PNG.sync.read(Buffer.from(png));
  const colourAt = (x: number, y: number) => `#${data.toString('hex', (y * width + x) * 4, (y * width + x) * 4 + 3)}`;
  return { width, height, colourAt };
}
