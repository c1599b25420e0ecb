import type { ShownLine } from '../../engine/line.ts';
import { isRefusal } from '../../engine/refusal.ts';
import type { SeatId } from '../../engine/seat.ts';
import { bold, command, italic, join, type Phrase, resolveText, t } from '../../engine/text.ts';
import { ABOUT_TABLES, topicAt, topicsOf } from '../../screens/help.ts';
import { NEWS } from '../../screens/screen.ts';
import { catchUpScreen, seatScreen, takeUnread } from '../../screens/seat-screen.ts';
import { status, titleOf } from '../../screens/status-message.ts';
import type { Table } from '../../tables/table.ts';
import { refused } from '../../tables/text/refusals.ts';
import { chunks, menu, menuOption, row } from '../render/components.ts';
import { KINDS } from '../render/control-id.ts';
import { split } from '../render/markup.ts';
import { type InteractionContext, NO_TABLE, NOWHERE } from './context.ts';
import type { Feature } from './feature.ts';
import { accessTo } from './logs/access.ts';
import { atTable, matching, stringOption } from './slash-options.ts';

const MOST_LISTED = 30;
/** A day's play may take two messages. Leaving out a result would be worse. */
const NEWS_ROOM = { lines: 45, characters: 3000 };

export function showSeat(context: InteractionContext, found: Table, target?: string): Promise<void> {
  const table = context.service.current(found);
  const seat = table.seatOf(context.interaction.user.id)?.seat;
  if (!seat && table.isUnderWay) return context.refuse(refused('not-seated'));
  if (!seat) return showBoard(context, table);
  if (target === NEWS && table.isReadable) return showNews(context, table, seat);
  const lines = takeUnread(table, seat);
  return context.show(
    { ...seatScreen(table, seat, context.service.canReadChat, 'whole'), lines },
    { where: 'in-place' },
  );
}

async function showNews(context: InteractionContext, table: Table, seat: SeatId): Promise<void> {
  const access = accessTo(context, table.id);
  if (isRefusal(access)) return context.refuse(access);
  // Drawn before the log is read, so that the buttons answer the moment at which the news ends.
  const screen = catchUpScreen(table, seat, context.service.canReadChat);
  const news = await context.responder.withDeferral(context.services.logs.missedBy(access, seat, NEWS_ROOM));
  const lines = news.lines.map((text): ShownLine => ({ kind: 'story', text }));
  return context.show({ ...screen, lines: [{ kind: 'chapter', text: [news.title] }, ...lines] });
}

export const showBoard = (context: InteractionContext, table: Table): Promise<void> =>
  context.show(status(context.service.current(table), context.service.canReadChat), { where: 'in-place' });

/** A topic of the table's game: by default, the one for the present step. */
export function showHelp(
  context: InteractionContext,
  table: Table | undefined,
  wanted?: string,
  where: 'new' | 'in-place' = 'new',
): Promise<void> {
  const topics = topicsOf(table?.game);
  const asked = wanted?.trim().toLowerCase() ?? (table ? topicAt(table) : ABOUT_TABLES);
  const [key, topic] =
    topics.find(([name, { title }]) => name.toLowerCase() === asked || title.toLowerCase() === asked) ?? [];
  const games = [...context.service.games.values()].map(({ title, pitch }) => t`${bold(title)}: ${pitch}`);
  const lines: Phrase[] = topic ? [topic.gist, topic.more] : ['There is no such topic. Pick one from the menu.'];
  const sections = [
    { title: topic?.title ?? 'Help', lines: [join(lines, '\n\n')] },
    ...(table ? [] : [{ title: 'The games', lines: [...games, t`Open one with ${command('game new')}.`] }]),
  ];
  const options = topics.map(([name, { title }]) => menuOption(name, title, undefined, name === key));
  const rows = chunks(options, 25).map((chunk, index) =>
    row(menu(context.renderer.ids.make(KINDS.topic, table?.id ?? 0, index), 'Other topics', chunk)),
  );
  const shown = sections.map(({ title, lines }) => ({
    title,
    lines: lines.map((line) => resolveText(line, table?.textContext ?? NOWHERE)),
  }));
  return context.show({ ...NO_TABLE, sections: shown }, { where, rows: table ? rows : [] });
}

const tableOrNone = (context: InteractionContext): Table | undefined => {
  const table = context.tableHere();
  return isRefusal(table) ? undefined : table;
};

/** This server's open tables that the caller can see, and their own anywhere. */
export function tablesInSight(context: InteractionContext): Table[] {
  const { guildId, user } = context.interaction;
  const own = context.service.openTablesOf(user.id);
  const isInSight = ({ id, record }: Table): boolean =>
    !own.some((table) => table.id === id) && (record.hostId === user.id || context.canSee(record.channelId));
  return [...own, ...(guildId ? context.service.openTablesIn(guildId).filter(isInSight) : [])];
}

function listTables(context: InteractionContext): Promise<void> {
  const tables = tablesInSight(context);
  if (tables.length === 0) return context.tell(t`There are no open tables. Open one with ${command('game new')}.`);
  const lines = tables.slice(0, MOST_LISTED).map((table) => {
    const { status, channelId } = table.record;
    const yours = table.seatOf(context.interaction.user.id) ? italic(', with you') : '';
    const facts = table.show(
      t`${bold(titleOf(table))} (table ${table.id}): ${status === 'lobby' ? 'in the lobby' : status}${yours}`,
    );
    return `${context.renderer.markup.text(facts)}, in <#${channelId}>`;
  });
  const more = tables.length > MOST_LISTED ? [`And ${tables.length - MOST_LISTED} more.`] : [];
  const parts = split([...lines, ...more].join('\n'), 2000).map((content) => ({ content, embeds: [], components: [] }));
  return context.responder.privately(parts).then(() => undefined);
}

/** The `/game` subcommands that only show something. */
export const viewing: Feature = {
  commands: [
    {
      path: 'game me',
      describe: 'Privately: your hand, sheet or secrets, and everything that you can do now',
      run: atTable(showSeat),
    },
    { path: 'game status', describe: 'The whole board, and whom the table is waiting on', run: atTable(showBoard) },
    {
      path: 'game help',
      describe: 'The rules of this step, or of any topic',
      options: [stringOption('topic', 'What to explain', { autocomplete: true })],
      run: (context) =>
        showHelp(context, tableOrNone(context), context.interaction.options.getString('topic') ?? undefined),
      suggest: (context, _option, typed) =>
        matching(
          typed,
          topicsOf(tableOrNone(context)?.game).map(([value, { title }]) => ({ name: title, value })),
        ),
    },
    { path: 'game list', describe: "This server's open tables, and yours", run: listTables },
  ],
  controls: {
    [KINDS.topic]: (context, table) =>
      showHelp(
        context,
        table,
        context.interaction.isStringSelectMenu() ? context.interaction.values[0] : undefined,
        'in-place',
      ),
  },
};
