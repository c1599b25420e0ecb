import { isRefusal } from '../../../engine/refusal.ts';
import type { LogAccess } from '../../../logs/access.ts';
import { fullTitle } from '../../../logs/heading.ts';
import { MOST_HITS } from '../../../logs/search.ts';
import { termsOf } from '../../../logs/terms.ts';
import { menu, menuOption, row } from '../../render/components.ts';
import { escapeText } from '../../render/markup.ts';
import { logText } from '../../text/logs.ts';
import { declined } from '../../text/refusals.ts';
import type { InteractionContext } from '../context.ts';
import { AUTOCOMPLETED, type Feature, type SlashContext, slash, stringOption } from '../feature.ts';
import { accessNamed, accessTo, LOG_KINDS, readableLogs, suggestTables } from './access.ts';
import { dateMarkup, pageButtons, pageOf, showInPlace } from './paging.ts';
import { openPicked } from './reading.ts';

/** It travels in the buttons' ids, which hold 100 characters. */
const LONGEST_QUERY = 60;

const SPEAKER_KEPT = 13;

interface Query {
  readonly typed: string;
  readonly speaker: string;
}

/** An id's own marks would be escaped at three times the length, and mean nothing to a search. */
const forId = (text: string, most: number): string => text.replace(/[%|]/g, '-').slice(0, most);

async function find(
  context: InteractionContext,
  only: LogAccess | undefined,
  { typed, speaker }: Query,
  wanted: number,
) {
  if (termsOf(`${typed} ${speaker}`).length === 0) return context.refuse(declined('nothing-to-find'));
  const { logs } = context.services;
  const readable = only ? [only] : await readableLogs(context);
  const hits = await context.responder.withDeferral(logs.search(readable, typed, speaker));
  if (hits.length === 0) return context.tell(logText.noMatches);

  const { page, pages, shown, place } = pageOf(hits, wanted);
  const found = shown.map((hit, index) => {
    const title = logText.titled(fullTitle(logs.heading(hit)), hit.table.id);
    const words = logs.snippet(hit, typed);
    const { at, nth } = logs.bookmarkOf(hit);
    const messageId = logs.messageOf(hit);
    const link = messageId ? ` · ${logText.inChannel(hit.table.guildId, hit.table.channelId, messageId)}` : '';
    return {
      line: `-# ${escapeText(title)}, ${dateMarkup(at)}${link}\n${context.renderer.markup.text(words)}`,
      option: menuOption(`${hit.table.id} ${at} ${index} ${nth}`, context.renderer.plain(words), title),
    };
  });
  const idOf = (to: number, mark: string): string =>
    context.renderer.ids.make(
      LOG_KINDS.search,
      only?.table.id ?? 0,
      forId(typed, LONGEST_QUERY),
      to,
      mark.charAt(0),
      speaker,
    );
  const total = logText.matches(hits.length, hits.length === MOST_HITS);
  const options = found.map(({ option }) => option);
  const rows = [...pageButtons(page, pages, idOf), row(menu(idOf(0, 'open'), logText.readMatch, options))];
  return showInPlace(context, found.map(({ line }) => line).join('\n\n'), `${total} · ${place}`, rows);
}

async function search(context: SlashContext): Promise<void> {
  const { options } = context.interaction;
  const only = options.getString('table') === null ? undefined : await accessNamed(context);
  const { mentioned } = context.actorAt();
  const speaker = (options.getString('speaker') ?? '').replace(/<@!?(\d+)>/g, (_whole, id) => mentioned?.(id) ?? id);
  const query = {
    typed: options.getString('text') ?? '',
    speaker: forId(speaker, SPEAKER_KEPT),
  };
  return isRefusal(only) ? context.refuse(only) : find(context, only, query, 0);
}

export const searchCommand: Feature = {
  commands: [
    slash('log search', {
      options: { text: stringOption({ max_length: LONGEST_QUERY }), table: AUTOCOMPLETED, speaker: stringOption({}) },
      run: search,
      suggest: suggestTables,
    }),
  ],
  controls: {
    async [LOG_KINDS.search](context, table, [typed = '', page, , speaker = '']) {
      const [value] = context.picked;
      if (value) return openPicked(context, value);
      const only = table && (await accessTo(context, table.id));
      return isRefusal(only) ? context.refuse(only) : find(context, only, { typed, speaker }, Number(page));
    },
  },
};
