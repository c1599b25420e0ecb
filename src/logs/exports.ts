import { extname } from 'node:path';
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
