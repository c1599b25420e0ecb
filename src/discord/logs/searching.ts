import { isRefusal } from '../../engine/refusal.ts';
import { count } from '../../engine/text.ts';
import type { Pass } from '../../logs/access.ts';
import { fullTitle } from '../../logs/heading.ts';
import { bookmarkOf, MOST_HITS, search, snippet } from '../../logs/search.ts';
import { termsOf } from '../../logs/terms.ts';
import type { Call } from '../call.ts';
import { stringOption } from '../commands/slash-options.ts';
import { menu, menuOption, row } from '../components.ts';
import type { Feature, SlashCall } from '../feature.ts';
import { escapeText } from '../markup.ts';
import { dateMarkup, pageOf, pageTurner, picked, showInPlace } from './paging.ts';
import { openPicked } from './reading.ts';
import { declined, headingFor, LOG_KINDS, passNamed, passTo, shelfFor, suggestTables, tableOption } from './shelf.ts';

/** It travels in the buttons' ids, which hold 100 characters. */
const LONGEST_QUERY = 60;

async function find(call: Call, only: Pass | undefined, typed: string, wanted: number): Promise<void> {
  if (termsOf(typed).length === 0) return call.refuse(declined('nothing-to-find'));
  const { store } = call.host;
  // The index must never be told of an entry whose commit then failed.
  await call.answer.saved;
  const hits = await call.answer.patiently(search(store, only ? [only] : shelfFor(call), typed));
  if (hits.length === 0)
    return call.tell('Nothing that you can read has those words. Try fewer, or only their beginnings.');

  const { page, pages, shown, place } = pageOf(hits, wanted);
  const found = shown.map((hit, index) => {
    const title = `${fullTitle(headingFor(call, hit))} (table ${hit.table.id})`;
    const words = snippet(store, hit, typed);
    const { at, nth } = bookmarkOf(store, hit);
    return {
      line: `-# ${escapeText(title)}, ${dateMarkup(at)}\n${call.renderer.markup.text(words)}`,
      option: menuOption(`${hit.table.id} ${at} ${index} ${nth}`, call.renderer.plain(words), title),
    };
  });
  // An id's own marks would be escaped at three times the length, and mean nothing to a search.
  const query = typed.replace(/[%|]/g, '-').slice(0, LONGEST_QUERY);
  const idOf = (to: number, mark: string): string =>
    call.renderer.ids.make(LOG_KINDS.search, only?.table.id ?? 0, query, to, mark);
  const total = hits.length === MOST_HITS ? `The latest ${MOST_HITS} matches` : count(hits.length, 'match', 'matches');
  const options = found.map(({ option }) => option);
  const rows = [...pageTurner(page, pages, idOf), row(menu(idOf(0, 'open'), 'Read one in its place', options))];
  return showInPlace(call, found.map(({ line }) => line).join('\n\n'), `${total} · ${place}`, rows);
}

function searchCommand(call: SlashCall): Promise<void> {
  const { options } = call.interaction;
  const only = options.getString('table') === null ? undefined : passNamed(call);
  return isRefusal(only) ? call.refuse(only) : find(call, only, options.getString('text', true), 0);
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
    [LOG_KINDS.search](call, table, [typed = '', page]) {
      const value = picked(call);
      if (value) return openPicked(call, value);
      const only = table && passTo(call, table.record);
      return isRefusal(only) ? call.refuse(only) : find(call, only, typed, Number(page));
    },
  },
};
