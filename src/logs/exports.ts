import { extname } from 'node:path';
import { promisify } from 'node:util';
import { zip } from 'fflate';
import type { Download } from '../engine/view.ts';
import type { GameLog } from './game-log.ts';
import { toHtml } from './html/page.ts';
import type { PictureOptions } from './html/pictures.ts';
import { toJson } from './json.ts';
import { toMarkdown } from './markdown.ts';

const WRITERS = { html: toHtml, md: toMarkdown, json: toJson };

export type Format = keyof typeof WRITERS;

export const isFormat = (name: string): name is Format => Object.hasOwn(WRITERS, name);

/** The format that a file's name asks for, or else Markdown. */
export function formatOf(file: string): Format {
  const ending = extname(file).slice(1).toLowerCase().replace(/^htm$/, 'html');
  return isFormat(ending) ? ending : 'md';
}

export const writeLog = (gameLog: GameLog, format: Format, pictureOptions: PictureOptions): Promise<string> =>
  WRITERS[format](gameLog, pictureOptions);

/** The file as it is if it fits, and otherwise zipped, in a worker. */
export async function zippedToFit(file: Download, limit: number): Promise<Download> {
  if (file.bytes.length <= limit) return file;
  return { name: `${file.name}.zip`, bytes: await promisify(zip)({ [file.name]: file.bytes }) };
}

/** Files of at most `limit` bytes: one if it can be, else parts that can each be read alone. */
export async function packLog(
  gameLog: GameLog,
  format: Format,
  pictureOptions: PictureOptions,
  limit: number,
): Promise<Download[]> {
  const { heading, entries: all } = gameLog;
  const pack = async (entries: GameLog['entries']): Promise<Download[]> => {
    const range = entries === all ? '' : `-entries-${entries[0]?.seq}-to-${entries.at(-1)?.seq}`;
    const bytes = Buffer.from(await writeLog({ ...gameLog, entries }, format, pictureOptions));
    const file = await zippedToFit({ name: `${heading.game}-${heading.id}${range}.${format}`, bytes }, limit);
    if (file.bytes.length <= limit) return [file];
    if (entries.length < 2) throw new RangeError(`One entry of table ${heading.id} does not fit in ${limit} bytes`);
    const middle = Math.ceil(entries.length / 2);
    return [...(await pack(entries.slice(0, middle))), ...(await pack(entries.slice(middle)))];
  };
  return pack(all);
}
