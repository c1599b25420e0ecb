import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { mapInSlices } from '../engine/slices.ts';
import type { Download } from '../engine/view.ts';

// Files are put together a slice at a time, since one of many megabytes would hold up other tables.

const CHUNK = 32 * 1024;

async function joined(chunks: readonly Uint8Array[]): Promise<Buffer> {
  const bytes = Buffer.alloc(chunks.reduce((size, { length }) => size + length, 0));
  let end = 0;
  await mapInSlices(chunks, (chunk) => {
    bytes.set(chunk, end);
    end += chunk.length;
  });
  return bytes;
}

export const bytesOf = async (lines: readonly string[]): Promise<Buffer> =>
  joined(await mapInSlices(lines, (line) => Buffer.from(`${line}\n`)));

export async function zipped(name: string, files: readonly Download[]): Promise<Download> {
  const chunks: Uint8Array[] = [];
  const archive = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const { name: path, bytes } of files) {
    const file = path.endsWith('.webp') ? new ZipPassThrough(path) : new ZipDeflate(path);
    archive.add(file);
    const starts = Array.from({ length: Math.ceil(bytes.length / CHUNK) }, (_, index) => index * CHUNK);
    await mapInSlices(starts, (start) => file.push(bytes.subarray(start, start + CHUNK), start === starts.at(-1)));
  }
  archive.end();
  return { name: `${name}.zip`, bytes: await joined(chunks) };
}

/** The file as it is if it fits, and otherwise zipped. */
export const zippedToFit = async (file: Download, limit: number): Promise<Download> =>
  file.bytes.length <= limit ? file : zipped(file.name, [file]);
