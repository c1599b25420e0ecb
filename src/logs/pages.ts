import { LINE_KINDS, type LineKind, spoken } from '../engine/line.ts';
import { mapInSlices } from '../engine/slices.ts';
import { plain } from '../engine/text.ts';
import type { Store } from '../store/store.ts';
import type { LogAccess } from './access.ts';
import { withAuthor } from './authors.ts';
import { type LogEntry, readEntries } from './entries.ts';
import type { GameInfo } from './heading.ts';
import { FILTER_LABELS } from './text/labels.ts';

export const FILTERS = {
  all: { label: FILTER_LABELS.all, kinds: LINE_KINDS },
  story: { label: FILTER_LABELS.story, kinds: ['story', 'speech', 'chat', 'whisper', 'decree'] },
  dice: { label: FILTER_LABELS.dice, kinds: ['dice'] },
  overrides: { label: FILTER_LABELS.overrides, kinds: ['decree'] },
} as const satisfies Record<string, { label: string; kinds: readonly LineKind[] }>;

export type Filter = keyof typeof FILTERS;

export const isFilter = (name: string): name is Filter => Object.hasOwn(FILTERS, name);

/** One message, or about two screens of a phone. Each line is charged extra, for the room that it leaves empty. */
const PAGE_SIZE = 1900;
const LINE_COST = 40;

export interface PagedLog {
  readonly pages: readonly (readonly LogEntry[])[];
  /** Those that have something to show, with the index of the page that each begins on. */
  readonly chapters: readonly { readonly title: string; readonly page: number }[];
}

/** One of a reader's entries: the `nth`, from 0, of those that were made at one instant. */
export interface Bookmark {
  readonly at: number;
  readonly nth: number;
}

export const pageAt = ({ pages }: PagedLog, { at, nth }: Bookmark): number | undefined =>
  pages.flatMap((entries, page) => entries.filter((entry) => entry.at === at).map(() => page))[nth];

/** A page never changes as the log grows, so an old button still turns to the same place. */
export async function readPages(
  store: Store,
  access: LogAccess,
  filter: Filter,
  gameInfo?: GameInfo,
): Promise<PagedLog> {
  const kinds: readonly LineKind[] = FILTERS[filter].kinds;
  const pages: LogEntry[][] = [];
  const chapters: PagedLog['chapters'][number][] = [];
  const textOf = (entry: LogEntry): string => plain(spoken(withAuthor(entry)), store.userText.read);
  let headings: LogEntry[] = [];
  let left = 0;

  const place = (entry: LogEntry): void => {
    const cost = textOf(entry).length + LINE_COST;
    if (cost > left) {
      pages.push([]);
      left = PAGE_SIZE;
    }
    pages.at(-1)?.push(entry);
    left -= cost;
  };
  const openChapters = (): void => {
    // A chapter heads a page of its own, unless it is the first or a filter has left little before it.
    const standsAlone = filter === 'all' && chapters.length > 0;
    if (headings.length > 0 && (standsAlone || left < PAGE_SIZE / 3)) left = 0;
    for (const heading of headings) {
      place(heading);
      chapters.push({ title: textOf(heading), page: pages.length - 1 });
    }
    headings = [];
  };

  await mapInSlices(await readEntries(store, access, gameInfo), (entry) => {
    const { line, struck } = entry;
    if (struck && filter === 'story') return;
    if (line.kind === 'chapter' && !struck) {
      headings = filter === 'all' ? [...headings, entry] : [entry];
    } else if (kinds.includes(line.kind)) {
      openChapters();
      place(entry);
    }
  });
  if (filter === 'all') openChapters();
  return { pages, chapters };
}
