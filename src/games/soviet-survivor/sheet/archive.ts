import { FAULTS } from '../text/sheet.ts';
import type { Fault } from './problem.ts';

const MAX_UNPACKED_BYTES = 20 * 1024 * 1024;

const MAX_FILES = 1000;

/** Deflate grows at most about a thousandfold, so a step overshoots the limit by at most 2 MB. */
const STEP = 2048;

/** The XML files of a ZIP archive, by path. */
export type Parts = ReadonlyMap<string, string>;

/** Counts the bytes as they come out, because the sizes that an archive declares may be false. */
export async function unpack(bytes: Uint8Array): Promise<Parts | Fault> {
  const { Unzip, UnzipInflate } = await import('fflate');
  const parts = new Map<string, string>();
  let unpacked = 0;
  let files = 0;
  let unfinished = 0;
  const archive = new Unzip((file) => {
    const decoder = /\.(xml|rels)$/.test(file.name) ? new TextDecoder() : undefined;
    let text = '';
    files += 1;
    unfinished += 1;
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      unpacked += chunk.length;
      text += decoder?.decode(chunk, { stream: !final }) ?? '';
      if (!final) return;
      unfinished -= 1;
      if (decoder) parts.set(file.name, text);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += STEP) {
      archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
      if (unpacked > MAX_UNPACKED_BYTES || files > MAX_FILES) return { fault: FAULTS.unpacksTooLarge };
    }
  } catch {
    return { fault: FAULTS.damaged };
  }
  return unfinished > 0 ? { fault: FAULTS.damaged } : parts;
}

export async function pack(parts: Parts): Promise<Uint8Array> {
  const { strToU8, zipSync } = await import('fflate');
  return zipSync(Object.fromEntries([...parts].map(([path, text]) => [path, strToU8(text)])), { level: 0 });
}
