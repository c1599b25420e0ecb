import { ApplicationCommandOptionType } from 'discord.js';
import type { Game } from '../../engine/game.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { command, count, t } from '../../engine/text.ts';
import type { Pass } from '../../logs/access.ts';
import { fullTitle, STATUS_NAMES } from '../../logs/heading.ts';
import { MOST_HITS, search, snippet } from '../../logs/search.ts';
import { termsOf } from '../../logs/terms.ts';
import type { Call } from '../call.ts';
import { stringOption } from '../commands/slash-options.ts';
import { menu, menuOption, row } from '../components.ts';
import type { ControlCall, Feature, SlashCall } from '../feature.ts';
import { clip, escapeText } from '../markup.ts';
import { showPage } from './reading.ts';
import { clamp, pageTurner, picked, showSheet } from './sheet.ts';
import { declined, headingFor, LOG_KINDS, passNamed, passTo, shelfFor, suggestTables, tableOption } from './shelf.ts';

const PAGE = 6;

/** It travels in the buttons' ids, which hold 100 characters. */
const LONGEST_QUERY = 60;

const dayOf = (time: number): string => `<t:${Math.floor(time / 1000)}:D>`;

function pageOf<Item>(items: readonly Item[], wanted: number) {
  const pages = Math.ceil(items.length / PAGE);
  const page = clamp(wanted, pages);
  return { page, pages, shown: items.slice(page * PAGE, (page + 1) * PAGE), place: `page ${page + 1} of ${pages}` };
}

function list(call: Call, game: string, playerId: string, wanted: number): Promise<void> {
  if (!call.interaction.guildId) return call.refuse(declined('not-in-a-dm'));
  const played = new Set(call.host.store.archive.tenuresOf(playerId).map(({ tableId }) => tableId));
  const passes = shelfFor(call).filter(
    ({ table }) => table.lastMove > 0 && (!game || table.game === game) && (!playerId || played.has(table.id)),
  );
  if (passes.length === 0) return call.tell(t`There are no such logs yet. ${command('game new')} begins one.`);

  const { page, pages, shown, place } = pageOf(passes, wanted);
  const lines = shown.map((pass) => {
    const heading = headingFor(call, pass);
    const cast = clip(heading.seats.map(({ name }) => name).join(', '), 120);
    return [
      `**${escapeText(fullTitle(heading))}** (table ${heading.id})`,
      ...(heading.summary ? [escapeText(clip(heading.summary, 140))] : []),
      `-# ${dayOf(pass.table.createdAt)}, ${STATUS_NAMES[heading.status]}, with ${escapeText(cast)}`,
    ].join('\n');
  });
  const idOf = (to: number, mark: string): string =>
    call.renderer.ids.make(LOG_KINDS.list, 0, game, playerId, to, mark);
  const options = shown.map((pass) =>
    menuOption(String(pass.table.id), fullTitle(headingFor(call, pass)), `Table ${pass.table.id}`),
  );
  const rows = [...pageTurner(page, pages, idOf), row(menu(idOf(0, 'open'), 'Read one', options))];
  return showSheet(call, lines.join('\n\n'), `${count(passes.length, 'log')} · ${place}`, rows);
}

async function find(call: Call, only: Pass | undefined, typed: string, wanted: number): Promise<void> {
  if (!only && !call.interaction.guildId) return call.refuse(declined('not-in-a-dm'));
  if (termsOf(typed).length === 0) return call.refuse(declined('nothing-to-find'));
  const { store } = call.host;
  const hits = await call.answer.patiently(search(store, only ? [only] : shelfFor(call), typed));
  if (hits.length === 0)
    return call.tell('Nothing that you can read has those words. Try fewer, or only their beginnings.');

  const { page, pages, shown, place } = pageOf(hits, wanted);
  const found = shown.map((hit, index) => {
    const title = `${fullTitle(headingFor(call, hit))} (table ${hit.table.id})`;
    const words = snippet(store, hit, typed);
    return {
      line: `-# ${escapeText(title)}, ${dayOf(hit.entry.at)}\n${call.renderer.markup.text(words)}`,
      option: menuOption(`${hit.table.id} ${hit.entry.at} ${index}`, call.renderer.plain(words), title),
    };
  });
  // An id's own marks would be escaped at three times the length, and mean nothing to a search.
  const query = typed.replace(/[%|]/g, '-').slice(0, LONGEST_QUERY);
  const idOf = (to: number, mark: string): string =>
    call.renderer.ids.make(LOG_KINDS.search, only?.table.id ?? 0, query, to, mark);
  const total = hits.length === MOST_HITS ? `The latest ${MOST_HITS} matches` : count(hits.length, 'match', 'matches');
  const options = found.map(({ option }) => option);
  const rows = [...pageTurner(page, pages, idOf), row(menu(idOf(0, 'open'), 'Read one in its place', options))];
  return showSheet(call, found.map(({ line }) => line).join('\n\n'), `${total} · ${place}`, rows);
}

/** Opens the log that was picked from a list or a search, at the time that comes with it. */
function open(call: ControlCall, value: string): Promise<void> {
  const [id = 0, at = 0] = value.split(' ').map((field) => Number(field) || 0);
  const pass = passTo(call, call.host.store.tables.get(id));
  return isRefusal(pass) ? call.refuse(pass) : showPage(call, pass, 'all', { at });
}

function searchCommand(call: SlashCall): Promise<void> {
  const { options } = call.interaction;
  const only = options.getString('table') === null ? undefined : passNamed(call);
  return isRefusal(only) ? call.refuse(only) : find(call, only, options.getString('text', true), 0);
}

export const finding = (games: readonly Game[]): Feature => ({
  commands: [
    {
      path: 'log list',
      describe: "This server's past and running games",
      options: [
        stringOption('game', 'Only this game', { choices: games.map(({ id, title }) => ({ name: title, value: id })) }),
        { type: ApplicationCommandOptionType.User, name: 'player', description: 'Only those that this person played' },
      ],
      run(call) {
        const { options } = call.interaction;
        return list(call, options.getString('game') ?? '', options.getUser('player')?.id ?? '', 0);
      },
    },
    {
      path: 'log search',
      describe: 'Find words in the logs that you can read',
      options: [
        stringOption('text', 'Words, or a "quoted phrase"', { required: true, max_length: LONGEST_QUERY }),
        tableOption("Only this game; by default, all of this server's"),
      ],
      run: searchCommand,
      suggest: suggestTables,
    },
  ],
  controls: {
    [LOG_KINDS.list](call, _table, [game = '', playerId = '', page]) {
      const value = picked(call);
      return value ? open(call, value) : list(call, game, playerId, Number(page));
    },
    [LOG_KINDS.search](call, table, [typed = '', page]) {
      const value = picked(call);
      if (value) return open(call, value);
      const only = table && passTo(call, table.record);
      return isRefusal(only) ? call.refuse(only) : find(call, only, typed, Number(page));
    },
  },
});
