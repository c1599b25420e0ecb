import { ApplicationCommandOptionType } from 'discord.js';
import type { Game } from '../../engine/game.ts';
import { command, count, t } from '../../engine/text.ts';
import { fullTitle, STATUS_NAMES } from '../../logs/heading.ts';
import type { Call } from '../call.ts';
import { stringOption } from '../commands/slash-options.ts';
import { menu, menuOption, row } from '../components.ts';
import type { Feature } from '../feature.ts';
import { clip, escapeText } from '../markup.ts';
import { dateMarkup, pageOf, pageTurner, picked, showInPlace } from './paging.ts';
import { openPicked } from './reading.ts';
import { headingFor, LOG_KINDS, shelfFor } from './shelf.ts';

function list(call: Call, game: string, playerId: string, wanted: number): Promise<void> {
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
      `-# ${dateMarkup(pass.table.createdAt)}, ${STATUS_NAMES[heading.status]}, with ${escapeText(cast)}`,
    ].join('\n');
  });
  const idOf = (to: number, mark: string): string =>
    call.renderer.ids.make(LOG_KINDS.list, 0, game, playerId, to, mark);
  const options = shown.map((pass) =>
    menuOption(String(pass.table.id), fullTitle(headingFor(call, pass)), `Table ${pass.table.id}`),
  );
  const rows = [...pageTurner(page, pages, idOf), row(menu(idOf(0, 'open'), 'Read one', options))];
  return showInPlace(call, lines.join('\n\n'), `${count(passes.length, 'log')} · ${place}`, rows);
}

export const listing = (games: readonly Game[]): Feature => ({
  commands: [
    {
      path: 'log list',
      describe: "Past and running games: this server's, or in a DM your own",
      options: [
        stringOption('game', 'Only this game', { choices: games.map(({ id, title }) => ({ name: title, value: id })) }),
        { type: ApplicationCommandOptionType.User, name: 'player', description: 'Only those that this person played' },
      ],
      run(call) {
        const { options } = call.interaction;
        return list(call, options.getString('game') ?? '', options.getUser('player')?.id ?? '', 0);
      },
    },
  ],
  controls: {
    [LOG_KINDS.list](call, _table, [game = '', playerId = '', page]) {
      const value = picked(call);
      return value ? openPicked(call, value) : list(call, game, playerId, Number(page));
    },
  },
});
