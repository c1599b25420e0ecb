import { MENU_SIZE } from '../../engine/args.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { mySeatScreen, pastSecretsScreen } from '../../screens/dms.ts';
import { helpScreen, topicsOf } from '../../screens/help.ts';
import { blankScreen, NEWS, PAST_SECRETS } from '../../screens/screen.ts';
import { boardScreen } from '../../screens/status-message.ts';
import { tableList } from '../../screens/table-list.ts';
import { listText } from '../../screens/text/replies.ts';
import { dmsLeftFor, linesIn, markRead, unreadDms } from '../../tables/dms.ts';
import type { Table } from '../../tables/table.ts';
import { refused } from '../../tables/text/refusals.ts';
import { chunks, menu, menuOption, row } from '../render/components.ts';
import { KINDS } from '../render/control-id.ts';
import { CONTENT_SIZE, textPart } from '../render/renderer.ts';
import { split } from '../render/split.ts';
import { footers, labels } from '../text/labels.ts';
import type { InteractionContext } from './context.ts';
import { AUTOCOMPLETED, type Feature, slash, type TypedContext } from './feature.ts';
import { showNews } from './logs/recaps.ts';
import type { Where } from './responder.ts';
import { atTable } from './slash-options.ts';
import type { Suggestion } from './suggestions.ts';

export function showSeat(context: InteractionContext, found: Table, target?: string): Promise<void> {
  const table = context.service.current(found);
  const seat = table.seatOf(context.userId)?.seat;
  if (!seat) return showWithoutSeat(context, table);
  if (target === NEWS && table.isReadable) return showNews(context, table, seat);
  if (target === PAST_SECRETS) return context.show(pastSecretsScreen(table, seat), { where: 'in-place' });
  const unread = unreadDms(table, context.userId);
  const onShown = (): void => markRead(table, unread);
  return context.show(mySeatScreen(table, seat, linesIn(unread)), { where: 'in-place', onShown });
}

/** Someone who has left reads here what no DM could bring them. */
function showWithoutSeat(context: InteractionContext, table: Table): Promise<void> {
  const unread = dmsLeftFor(table, context.userId);
  const lines = linesIn(unread);
  if (lines.length > 0)
    return context.show({ ...blankScreen(table), lines }, { onShown: () => markRead(table, unread) });
  return table.isUnderWay ? context.refuse(refused('not-seated')) : showBoard(context, table);
}

export const showBoard = (context: InteractionContext, table: Table): Promise<void> =>
  context.show(boardScreen(context.service.current(table)), { where: 'in-place' });

export function showHelp(context: InteractionContext, table?: Table, wanted?: string, where?: Where): Promise<void> {
  const { screen, key } = helpScreen(context.service.games.values(), table, wanted);
  if (!table) return context.show(screen, { where });
  const options = topicsOf(table.game).map(([name, { title }]) => menuOption(name, title, undefined, name === key));
  const rows = chunks(options, MENU_SIZE).map((chunk, index) =>
    row(menu(context.renderer.ids.make(KINDS.topic, table.id, index), labels.otherTopics, chunk)),
  );
  return context.show(screen, { where, rows });
}

const tableOrNone = (context: InteractionContext): Table | undefined => {
  const table = context.tableHere();
  return isRefusal(table) ? undefined : table;
};

/** This server's open tables that the caller can see, and their own anywhere. */
export async function visibleTables(context: InteractionContext): Promise<Table[]> {
  const { guildId, user } = context.interaction;
  const own = context.service.openTablesOf(user.id);
  const others = (guildId ? context.service.openTablesIn(guildId) : []).filter(
    ({ id }) => !own.some((it) => it.id === id),
  );
  const visible = await context.withSight((canSee) =>
    others.filter(({ record }) => record.hostId === user.id || canSee(record.channelId)),
  );
  return [...own, ...visible];
}

async function listTables(context: InteractionContext): Promise<void> {
  const { service, userId } = context;
  const lines = tableList(await visibleTables(context), service.tablesInPlay(userId), userId).map(
    ({ text, channelId }) => {
      const markup = context.renderer.markup.text(text);
      return channelId ? footers.inChannel(markup, channelId) : markup;
    },
  );
  if (lines.length === 0) return context.tell(listText.empty);
  await context.responder.privately(split(lines.join('\n'), CONTENT_SIZE).map(textPart));
}

const suggestTopics = (context: TypedContext): Suggestion[] =>
  topicsOf(tableOrNone(context)?.game).map(([value, { title }]) => ({ name: title, value }));

/** The `/game` subcommands that only show something. */
export const viewCommands: Feature = {
  commands: [
    slash('game me', { run: atTable(showSeat) }),
    slash('game status', { run: atTable(showBoard) }),
    slash('game help', {
      options: { topic: AUTOCOMPLETED },
      run: (context) =>
        showHelp(context, tableOrNone(context), context.interaction.options.getString('topic') ?? undefined),
      suggest: { topic: suggestTopics },
    }),
    slash('game list', { run: listTables }),
  ],
  controls: { [KINDS.topic]: (context, table) => showHelp(context, table, context.picked[0], 'in-place') },
};
