import { extname } from 'node:path';
import type { Download } from '../engine/view.ts';
import { bytesOf, zippedToFit } from './files.ts';
import type { Book, GameLog } from './game-log.ts';
import { toHtml } from './html/page.ts';
import type { PictureOptions } from './html/pictures.ts';
import { toJson } from './json.ts';
import { toMarkdown } from './markdown.ts';

/** Each gives a file's lines. */
const WRITERS = { html: toHtml, md: toMarkdown, json: toJson };

export type Format = keyof typeof WRITERS;

export const isFormat = (name: string): name is Format => Object.hasOwn(WRITERS, name);

/** The format that a file's name asks for, or else Markdown. */
export function formatOf(file: string): Format {
  const ending = extname(file).slice(1).toLowerCase().replace(/^htm$/, 'html');
  return isFormat(ending) ? ending : 'md';
}

export const writeBook = async (book: Book, format: Format, pictureOptions: PictureOptions): Promise<Buffer> =>
  bytesOf(await WRITERS[format](book, pictureOptions));

function nameOf([{ heading, isPublic }, ...sequels]: Book): string {
  const last = sequels.at(-1)?.heading;
  return `${heading.game}-${heading.id}${last ? `-to-${last.id}` : ''}${isPublic ? '-public' : ''}`;
}

/** Files of at most `limit` bytes: one if it can be, else one for each game, else parts that can each be read alone. */
export function packBook(book: Book, format: Format, options: PictureOptions, limit: number): Promise<Download[]> {
  async function pack(part: Book, range = ''): Promise<Download[]> {
    const bytes = await writeBook(part, format, options);
    const file = await zippedToFit({ name: `${nameOf(part)}${range}.${format}`, bytes }, limit);
    if (file.bytes.length <= limit) return [file];
    const files: Download[] = [];
    for (const log of part.length > 1 ? part : halvesOf(part[0])) {
      const { entries } = log;
      files.push(
        ...(await pack([log], part.length > 1 ? '' : `-entries-${entries[0]?.seq}-to-${entries.at(-1)?.seq}`)),
      );
    }
    return files;
  }

  function halvesOf(log: GameLog): GameLog[] {
    const { heading, entries } = log;
    if (entries.length < 2) throw new RangeError(`One entry of table ${heading.id} does not fit in ${limit} bytes`);
    const middle = Math.ceil(entries.length / 2);
    return [
      { ...log, entries: entries.slice(0, middle), isCut: true },
      { ...log, entries: entries.slice(middle) },
    ];
  }
  return pack(book);
}
