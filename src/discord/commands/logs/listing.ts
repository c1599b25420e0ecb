import { ApplicationCommandOptionType } from 'discord.js';
import type { Game } from '../../../engine/game.ts';
import { command, count, t } from '../../../engine/text.ts';
import { fullTitle } from '../../../logs/heading.ts';
import { STATUS_NAMES } from '../../../logs/text/labels.ts';
import { menu, menuOption, row } from '../../render/components.ts';
import { clip, escapeText } from '../../render/markup.ts';
import type { InteractionContext } from '../context.ts';
import type { Feature } from '../feature.ts';
import { stringOption } from '../slash-options.ts';
import { LOG_KINDS, readableLogs } from './access.ts';
import { dateMarkup, pageOf, pageTurner, picked, showInPlace } from './paging.ts';
import { openPicked } from './reading.ts';

function list(context: InteractionContext, game: string, playerId: string, wanted: number): Promise<void> {
  const played = context.services.logs.tablesPlayedBy(playerId);
  const readable = readableLogs(context).filter(
    ({ table }) => table.lastMove > 0 && (!game || table.game === game) && (!playerId || played.has(table.id)),
  );
  if (readable.length === 0) return context.tell(t`There are no such logs yet. ${command('game new')} begins one.`);

  const { page, pages, shown, place } = pageOf(readable, wanted);
  const lines = shown.map((access) => {
    const heading = context.services.logs.heading(access);
    const cast = clip(heading.seats.map(({ name }) => name).join(', '), 120);
    return [
      `**${escapeText(fullTitle(heading))}** (table ${heading.id})`,
      ...(heading.summary ? [escapeText(clip(heading.summary, 140))] : []),
      `-# ${dateMarkup(access.table.createdAt)}, ${STATUS_NAMES[heading.status]}, with ${escapeText(cast)}`,
    ].join('\n');
  });
  const idOf = (to: number, mark: string): string =>
    context.renderer.ids.make(LOG_KINDS.list, 0, game, playerId, to, mark);
  const options = shown.map((access) =>
    menuOption(String(access.table.id), fullTitle(context.services.logs.heading(access)), `Table ${access.table.id}`),
  );
  const rows = [...pageTurner(page, pages, idOf), row(menu(idOf(0, 'open'), 'Read one', options))];
  return showInPlace(context, lines.join('\n\n'), `${count(readable.length, 'log')} · ${place}`, rows);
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
      run(context) {
        const { options } = context.interaction;
        return list(context, options.getString('game') ?? '', options.getUser('player')?.id ?? '', 0);
      },
    },
  ],
  controls: {
    [LOG_KINDS.list](context, _table, [game = '', playerId = '', page]) {
      const value = picked(context);
      return value ? openPicked(context, value) : list(context, game, playerId, Number(page));
    },
  },
});
