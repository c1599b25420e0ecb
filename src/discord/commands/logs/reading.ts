import { MENU_SIZE } from '../../../engine/args.ts';
import { isRefusal } from '../../../engine/refusal.ts';
import { command, t } from '../../../engine/text.ts';
import type { LogAccess } from '../../../logs/access.ts';
import type { LogEntry } from '../../../logs/entries.ts';
import { fullTitle } from '../../../logs/heading.ts';
import { type Bookmark, FILTERS, type Filter, isFilter, type PagedLog, pageAt } from '../../../logs/pages.ts';
import { ONE_MESSAGE } from '../../../logs/recap.ts';
import { button, menu, menuOption, type Row, row } from '../../render/components.ts';
import { escapeText } from '../../render/markup.ts';
import { type InteractionContext, NO_TABLE } from '../context.ts';
import type { Feature, SlashContext } from '../feature.ts';
import { stringOption } from '../slash-options.ts';
import { accessTo, LOG_KINDS, ofLog, suggestTables, tableOption, withLog } from './access.ts';
import { clamp, pageTurner, picked, showInPlace } from './paging.ts';

const FILTER_CHOICES = Object.entries(FILTERS).map(([value, { label }]) => ({ name: label, value }));

function written({ renderer: { markup } }: InteractionContext, { line, audience, toldTo, struck }: LogEntry): string {
  const said = markup.line(struck && line.kind !== 'speech' ? { ...line, kind: 'story' } : line);
  const text = struck ? `${said.replace(/^(> )?(.+)$/gm, '$1~~$2~~')} (undone)` : said;
  return audience === 'public' ? text : `-# Secret, for ${escapeText(toldTo.join(', '))}\n${text}`;
}

/** A menu holds 25, so it offers those around the page. */
function chapterMenu({ chapters }: PagedLog, page: number, id: string): Row[] {
  const present = chapters.findLastIndex((chapter) => chapter.page <= page);
  const first = clamp(present - Math.floor(MENU_SIZE / 2), chapters.length - MENU_SIZE + 1);
  const options = chapters
    .slice(first, first + MENU_SIZE)
    .map((chapter, index) => menuOption(`${chapter.page} ${index}`, chapter.title, `Page ${chapter.page + 1}`));
  return options.length > 0 ? [row(menu(id, 'Go to a chapter', options))] : [];
}

export async function showPage(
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
  const lines = pages[page]?.map((entry) => written(context, entry)) ?? ['This log has nothing of that kind.'];
  const footer = `${fullTitle(heading)} · table ${heading.id} · page ${page + 1} of ${Math.max(1, pages.length)}`;
  return showInPlace(context, lines.join('\n'), footer, [
    ...pageTurner(page, pages.length, idOf),
    ...chapterMenu(paged, page, idOf(0, 'chapter')),
    row(menu(idOf(0, 'filter'), 'What to show', filters)),
    row(button(ids.make(LOG_KINDS.export, heading.id, 'html'), 'Download it as a story')),
  ]);
}

/** A list's choice is a table's id. A search's goes on with the match's time, its row in the menu, and its `nth`. */
export function openPicked(context: InteractionContext, value: string): Promise<void> {
  const [id = 0, at = 0, , nth = 0] = value.split(' ').map((field) => Number(field) || 0);
  const access = accessTo(context, id);
  return isRefusal(access) ? context.refuse(access) : showPage(context, access, 'all', { at, nth });
}

async function recap(context: SlashContext, access: LogAccess): Promise<void> {
  const { logs } = context.services;
  const { id, summary, endedAt } = access.table;
  const seat = access.tenures.find(({ lastEntry }) => lastEntry === null)?.seat;
  const since = context.interaction.options.getString('since');
  const wantsNews = since === null ? endedAt === null : since === 'my-move';
  const news =
    seat && wantsNews ? await context.responder.withDeferral(logs.missedBy(access, seat, ONE_MESSAGE)) : undefined;
  const missed = news?.isUpToDate ? undefined : news;
  if (seat && !missed && since === 'my-move') return context.tell('Nothing has happened since your last move.');
  const told = missed ?? logs.recap(id, ONE_MESSAGE);
  const sections = [...(told ? [told] : []), ...(summary ? [{ title: 'How it ended', lines: [summary] }] : [])];
  if (sections.length > 0) return context.show({ ...NO_TABLE, sections });
  return context.tell(t`There is no turning point to retell. ${command('log show')} has all that has happened.`);
}

const asFilter = (name: string | null | undefined): Filter => (name && isFilter(name) ? name : 'all');

export const reading: Feature = {
  commands: [
    {
      path: 'log show',
      describe: 'Read a game, page by page',
      options: [tableOption(), stringOption('filter', 'What to show', { choices: FILTER_CHOICES })],
      run: withLog((context, access) =>
        showPage(context, access, asFilter(context.interaction.options.getString('filter'))),
      ),
      suggest: suggestTables,
    },
    {
      path: 'log recap',
      describe: 'The story so far, or what you have missed',
      options: [
        tableOption(),
        stringOption('since', 'By default, your last move if you have missed anything', {
          choices: [
            { name: 'The start', value: 'start' },
            { name: 'My last move', value: 'my-move' },
          ],
        }),
      ],
      run: withLog(recap),
      suggest: suggestTables,
    },
  ],
  controls: {
    [LOG_KINDS.page]: ofLog((context, access, [filter, page, mark]) =>
      mark === 'filter'
        ? showPage(context, access, asFilter(picked(context)))
        : showPage(context, access, asFilter(filter), Number.parseInt(picked(context) ?? page ?? '', 10) || 0),
    ),
  },
};
