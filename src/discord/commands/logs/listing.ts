import type { Game } from '../../../engine/index.ts';
import { fullTitle } from '../../../logs/heading.ts';
import { STATUS_NAMES } from '../../../logs/text/labels.ts';
import { menu, menuOption, row } from '../../render/components.ts';
import { clip, escapeText } from '../../render/markup.ts';
import { logText } from '../../text/logs.ts';
import type { InteractionContext } from '../context.ts';
import { type Feature, slash, stringOption, USER } from '../feature.ts';
import { LOG_KINDS, readableLogs } from './access.ts';
import { dateMarkup, pageButtons, pageOf, showInPlace } from './paging.ts';
import { openPicked } from './reading.ts';

async function list(context: InteractionContext, game: string, playerId: string, wanted: number): Promise<void> {
  const played = context.services.logs.tablesPlayedBy(playerId);
  const readable = (await readableLogs(context)).filter(
    ({ table }) => table.lastMove > 0 && (!game || table.game === game) && (!playerId || played.has(table.id)),
  );
  if (readable.length === 0) return context.tell(logText.noLogs);

  const { page, pages, shown, place } = pageOf(readable, wanted);
  const headings = shown.map((access) => context.services.logs.heading(access));
  const lines = headings.map((heading) => {
    const players = clip(heading.seats.map(({ name }) => name).join(', '), 120);
    return [
      logText.titled(`**${escapeText(fullTitle(heading))}**`, heading.id),
      ...(heading.summary ? [escapeText(clip(heading.summary, 140))] : []),
      `-# ${logText.about(dateMarkup(Date.parse(heading.createdAt)), STATUS_NAMES[heading.status], escapeText(players))}`,
    ].join('\n');
  });
  const idOf = (to: number, mark: string): string =>
    context.renderer.ids.make(LOG_KINDS.list, 0, game, playerId, to, mark);
  const options = headings.map((it) => menuOption(String(it.id), fullTitle(it), logText.table(it.id)));
  const rows = [...pageButtons(page, pages, idOf), row(menu(idOf(0, 'open'), logText.readOne, options))];
  return showInPlace(context, lines.join('\n\n'), `${logText.logs(readable.length)} · ${place}`, rows);
}

export const listCommand = (games: readonly Game[]): Feature => ({
  commands: [
    slash('log list', {
      options: {
        game: stringOption({ choices: games.map(({ id, title }) => ({ name: title, value: id })) }),
        player: USER,
      },
      run(context) {
        const { options } = context.interaction;
        return list(context, options.getString('game') ?? '', options.getUser('player')?.id ?? '', 0);
      },
    }),
  ],
  controls: {
    [LOG_KINDS.list](context, _table, [game = '', playerId = '', page]) {
      const [value] = context.picked;
      return value ? openPicked(context, value) : list(context, game, playerId, Number(page));
    },
  },
});
