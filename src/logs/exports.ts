import { extname } from 'node:path';
import type { Chronicle } from './chronicle.ts';
import type { Studio } from './html/gallery.ts';
import { toHtml } from './html/page.ts';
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

export const writeLog = (chronicle: Chronicle, format: Format, studio: Studio): Promise<string> =>
  WRITERS[format](chronicle, studio);
