import { MENU_SIZE } from '../../../engine/args.ts';
import { spoken } from '../../../engine/line.ts';
import { isRefusal } from '../../../engine/refusal.ts';
import type { LogAccess } from '../../../logs/access.ts';
import { withAuthor } from '../../../logs/authors.ts';
import type { LogEntry } from '../../../logs/entries.ts';
import { fullTitle } from '../../../logs/heading.ts';
import { type Bookmark, FILTERS, type Filter, isFilter, type PagedLog, pageAt } from '../../../logs/pages.ts';
import { button, menu, menuOption, type Row, row } from '../../render/components.ts';
import { escapeText } from '../../render/markup.ts';
import { logText } from '../../text/logs.ts';
import type { InteractionContext } from '../context.ts';
import { AUTOCOMPLETED, type Feature, slash, stringOption } from '../feature.ts';
import { accessTo, LOG_KINDS, ofLog, suggestTables, withLog } from './access.ts';
import { clamp, pageButtons, showInPlace } from './paging.ts';

const FILTER_CHOICES = Object.entries(FILTERS).map(([value, { label }]) => ({ name: label, value }));

function markupOf({ renderer: { markup } }: InteractionContext, entry: LogEntry): string {
  const { audience, toldTo, struck } = entry;
  const line = withAuthor(entry);
  const text = struck ? logText.undone(markup.text([{ strike: spoken(line) }])) : markup.line(line);
  return audience === 'public' ? text : `-# ${logText.secretFor(escapeText(toldTo.join(', ')))}\n${text}`;
}

/** A menu holds 25, so it offers those around the page. */
function chapterMenu({ chapters }: PagedLog, page: number, id: string): Row[] {
  const present = chapters.findLastIndex((chapter) => chapter.page <= page);
  const first = clamp(present - Math.floor(MENU_SIZE / 2), chapters.length - MENU_SIZE + 1);
  const options = chapters
    .slice(first, first + MENU_SIZE)
    .map((chapter, index) => menuOption(`${chapter.page} ${index}`, chapter.title, logText.page(chapter.page + 1)));
  return options.length > 0 ? [row(menu(id, logText.chapters, options))] : [];
}

async function showPage(
  context: InteractionContext,
  access: LogAccess,
  filter: Filter = 'all',
  place: number | Bookmark = 0,
): Promise<void> {
  const paged = await context.responder.withDeferral(context.services.logs.pages(access, filter));
  const { pages } = paged;
  const heading = context.services.logs.heading(access);
  const page = clamp(typeof place === 'number' ? place : (pageAt(paged, place) ?? 0), pages.length);
  const { ids } = context.renderer;
  const idOf = (to: number, mark: string): string => ids.make(LOG_KINDS.page, heading.id, filter, to, mark);
  const filters = FILTER_CHOICES.map(({ name, value }) => menuOption(value, name, undefined, value === filter));
  const lines = pages[page]?.map((entry) => markupOf(context, entry)) ?? [logText.emptyPage];
  const footer = logText.footer(fullTitle(heading), heading.id, page + 1, Math.max(1, pages.length));
  return showInPlace(context, lines.join('\n'), footer, [
    ...pageButtons(page, pages.length, idOf),
    ...chapterMenu(paged, page, idOf(0, 'chapter')),
    row(menu(idOf(0, 'filter'), logText.filters, filters)),
    row(button(ids.make(LOG_KINDS.export, heading.id, 'html'), logText.download)),
  ]);
}

export async function showLog(context: InteractionContext, tableId: number, place?: Bookmark): Promise<void> {
  const access = await accessTo(context, tableId);
  return isRefusal(access) ? context.refuse(access) : showPage(context, access, 'all', place);
}

/** A list's choice is a table's id. A search's goes on with the match's time, its row in the menu, and its `nth`. */
export function openPicked(context: InteractionContext, value: string): Promise<void> {
  const [id = 0, at = 0, , nth = 0] = value.split(' ').map((field) => Number(field) || 0);
  return showLog(context, id, { at, nth });
}

const asFilter = (name: string | null | undefined): Filter => (name && isFilter(name) ? name : 'all');

export const readCommands: Feature = {
  commands: [
    slash('log show', {
      options: { table: AUTOCOMPLETED, filter: stringOption({ choices: FILTER_CHOICES }) },
      run: withLog((context, access) =>
        showPage(context, access, asFilter(context.interaction.options.getString('filter'))),
      ),
      suggest: suggestTables,
    }),
  ],
  controls: {
    [LOG_KINDS.page]: ofLog((context, access, [filter, page, mark]) =>
      mark === 'filter'
        ? showPage(context, access, asFilter(context.picked[0]))
        : showPage(context, access, asFilter(filter), Number.parseInt(context.picked[0] ?? page ?? '', 10) || 0),
    ),
  },
};
