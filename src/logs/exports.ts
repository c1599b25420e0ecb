import type { Chronicle } from './chronicle.ts';
import type { Studio } from './html/gallery.ts';
import { toHtml } from './html/page.ts';
import { toJson } from './json.ts';
import { toMarkdown } from './markdown.ts';

const WRITERS = { html: toHtml, md: toMarkdown, json: toJson };

export type Format = keyof typeof WRITERS;

export const isFormat = (name: string): name is Format => Object.hasOwn(WRITERS, name);

export const writeLog = (chronicle: Chronicle, format: Format, studio: Studio): Promise<string> =>
  WRITERS[format](chronicle, studio);
