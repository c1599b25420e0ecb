import { isRefusal } from '../../../engine/refusal.ts';
import { count } from '../../../engine/text.ts';
import type { LogAccess } from '../../../logs/access.ts';
import { fullTitle } from '../../../logs/heading.ts';
import { MOST_HITS } from '../../../logs/search.ts';
import { termsOf } from '../../../logs/terms.ts';
import { menu, menuOption, row } from '../../render/components.ts';
import { escapeText } from '../../render/markup.ts';
import type { InteractionContext } from '../context.ts';
import type { Feature, SlashContext } from '../feature.ts';
import { stringOption } from '../slash-options.ts';
import { accessNamed, accessTo, declined, LOG_KINDS, readableLogs, suggestTables, tableOption } from './access.ts';
import { dateMarkup, pageOf, pageTurner, picked, showInPlace } from './paging.ts';
import { openPicked } from './reading.ts';

/** It travels in the buttons' ids, which hold 100 characters. */
const LONGEST_QUERY = 60;

async function find(
  context: InteractionContext,
  only: LogAccess | undefined,
  typed: string,
  wanted: number,
): Promise<void> {
  if (termsOf(typed).length === 0) return context.refuse(declined('nothing-to-find'));
  const { logs } = context.services;
  const hits = await context.responder.withDeferral(logs.search(only ? [only] : readableLogs(context), typed));
  if (hits.length === 0)
    return context.tell('Nothing that you can read has those words. Try fewer, or only their beginnings.');

  const { page, pages, shown, place } = pageOf(hits, wanted);
  const found = shown.map((hit, index) => {
    const title = `${fullTitle(context.services.logs.heading(hit))} (table ${hit.table.id})`;
    const words = logs.snippet(hit, typed);
    const { at, nth } = logs.bookmarkOf(hit);
    return {
      line: `-# ${escapeText(title)}, ${dateMarkup(at)}\n${context.renderer.markup.text(words)}`,
      option: menuOption(`${hit.table.id} ${at} ${index} ${nth}`, context.renderer.plain(words), title),
    };
  });
  // An id's own marks would be escaped at three times the length, and mean nothing to a search.
  const query = typed.replace(/[%|]/g, '-').slice(0, LONGEST_QUERY);
  const idOf = (to: number, mark: string): string =>
    context.renderer.ids.make(LOG_KINDS.search, only?.table.id ?? 0, query, to, mark);
  const total = hits.length === MOST_HITS ? `The latest ${MOST_HITS} matches` : count(hits.length, 'match', 'matches');
  const options = found.map(({ option }) => option);
  const rows = [...pageTurner(page, pages, idOf), row(menu(idOf(0, 'open'), 'Read one in its place', options))];
  return showInPlace(context, found.map(({ line }) => line).join('\n\n'), `${total} · ${place}`, rows);
}

function searchCommand(context: SlashContext): Promise<void> {
  const { options } = context.interaction;
  const only = options.getString('table') === null ? undefined : accessNamed(context);
  return isRefusal(only) ? context.refuse(only) : find(context, only, options.getString('text', true), 0);
}

export const searching: Feature = {
  commands: [
    {
      path: 'log search',
      describe: 'Find words in the logs that you can read',
      options: [
        stringOption('text', 'Words, or a "quoted phrase"', { required: true, max_length: LONGEST_QUERY }),
        tableOption('Only this game; by default, all that you can read here'),
      ],
      run: searchCommand,
      suggest: suggestTables,
    },
  ],
  controls: {
    [LOG_KINDS.search](context, table, [typed = '', page]) {
      const value = picked(context);
      if (value) return openPicked(context, value);
      const only = table && accessTo(context, table.id);
      return isRefusal(only) ? context.refuse(only) : find(context, only, typed, Number(page));
    },
  },
};
