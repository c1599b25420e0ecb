import { promisify } from 'node:util';
import { zip } from 'fflate';
import type { Download } from '../engine/view.ts';
import type { Chronicle } from './chronicle.ts';
import { type Format, writeLog } from './exports.ts';
import type { Studio } from './html/gallery.ts';

/** The file as it is if it fits, and otherwise zipped, in a worker. */
export async function zippedToFit(file: Download, limit: number): Promise<Download> {
  if (file.bytes.length <= limit) return file;
  return { name: `${file.name}.zip`, bytes: await promisify(zip)({ [file.name]: file.bytes }) };
}

/** Files of at most `limit` bytes: one if it can be, else volumes that can each be read alone. */
export async function packLog(
  chronicle: Chronicle,
  format: Format,
  studio: Studio,
  limit: number,
): Promise<Download[]> {
  const { heading, scenes: all } = chronicle;
  const pack = async (scenes: Chronicle['scenes']): Promise<Download[]> => {
    const range = scenes === all ? '' : `-entries-${scenes[0]?.seq}-to-${scenes.at(-1)?.seq}`;
    const bytes = Buffer.from(await writeLog({ ...chronicle, scenes }, format, studio));
    const file = await zippedToFit({ name: `${heading.game}-${heading.id}${range}.${format}`, bytes }, limit);
    if (file.bytes.length <= limit) return [file];
    if (scenes.length < 2) throw new RangeError(`One entry of table ${heading.id} does not fit in ${limit} bytes`);
    const middle = Math.ceil(scenes.length / 2);
    return [...(await pack(scenes.slice(0, middle))), ...(await pack(scenes.slice(middle)))];
  };
  return pack(all);
}
