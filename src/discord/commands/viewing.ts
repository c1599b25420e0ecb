import type { ShownLine } from '../../engine/line.ts';
import { isRefusal } from '../../engine/refusal.ts';
import type { SeatId } from '../../engine/seat.ts';
import { bold, command, italic, join, type Phrase, resolveText, t } from '../../engine/text.ts';
import { ABOUT_TABLES, topicAt, topicsOf } from '../../host/help.ts';
import { briefing, panel, takeUnread } from '../../host/panel.ts';
import { status, titleOf } from '../../host/placard.ts';
import { refused } from '../../host/refusals.ts';
import { NEWS } from '../../host/screen.ts';
import type { Table } from '../../host/table.ts';
import { missedBy } from '../../logs/missed.ts';
import { type Call, NO_TABLE, NOWHERE } from '../call.ts';
import { chunks, menu, menuOption, row } from '../components.ts';
import { KINDS } from '../control-id.ts';
import type { Feature } from '../feature.ts';
import { passTo } from '../logs/shelf.ts';
import { split } from '../markup.ts';
import { atTable, matching, stringOption } from './slash-options.ts';

const MOST_LISTED = 30;
/** A day's play may take two messages. Leaving out a result would be worse. */
const NEWS_ROOM = { lines: 45, characters: 3000 };

export function showSeat(call: Call, found: Table, target?: string): Promise<void> {
  const table = call.host.current(found);
  const seat = table.seatOf(call.interaction.user.id)?.seat;
  if (!seat && table.isUnderWay) return call.refuse(refused('not-seated'));
  if (!seat) return showBoard(call, table);
  if (target === NEWS && table.isReadable) return showNews(call, table, seat);
  const lines = takeUnread(table, seat);
  return call.show({ ...panel(table, seat, call.host.canReadChat, 'whole'), lines }, { where: 'in-place' });
}

async function showNews(call: Call, table: Table, seat: SeatId): Promise<void> {
  const pass = passTo(call, table.record);
  if (isRefusal(pass)) return call.refuse(pass);
  // Drawn before the log is read, so that the buttons answer the moment at which the news ends.
  const screen = briefing(table, seat, call.host.canReadChat);
  const news = await call.answer.patiently(missedBy(call.host.store, pass, seat, NEWS_ROOM));
  const lines = news.lines.map((text): ShownLine => ({ kind: 'story', text }));
  return call.show({ ...screen, lines: [{ kind: 'chapter', text: [news.title] }, ...lines] });
}

export const showBoard = (call: Call, table: Table): Promise<void> =>
  call.show(status(call.host.current(table), call.host.canReadChat), { where: 'in-place' });

/** A topic of the table's game: by default, the one for the present step. */
export function showHelp(
  call: Call,
  table: Table | undefined,
  wanted?: string,
  where: 'new' | 'in-place' = 'new',
): Promise<void> {
  const topics = topicsOf(table?.game);
  const asked = wanted?.trim().toLowerCase() ?? (table ? topicAt(table) : ABOUT_TABLES);
  const [key, topic] =
    topics.find(([name, { title }]) => name.toLowerCase() === asked || title.toLowerCase() === asked) ?? [];
  const games = [...call.host.games.values()].map(({ title, pitch }) => t`${bold(title)}: ${pitch}`);
  const lines: Phrase[] = topic ? [topic.gist, topic.more] : ['There is no such topic. Pick one from the menu.'];
  const sections = [
    { title: topic?.title ?? 'Help', lines: [join(lines, '\n\n')] },
    ...(table ? [] : [{ title: 'The games', lines: [...games, t`Open one with ${command('game new')}.`] }]),
  ];
  const options = topics.map(([name, { title }]) => menuOption(name, title, undefined, name === key));
  const rows = chunks(options, 25).map((chunk, index) =>
    row(menu(call.renderer.ids.make(KINDS.topic, table?.id ?? 0, index), 'Other topics', chunk)),
  );
  const shown = sections.map(({ title, lines }) => ({
    title,
    lines: lines.map((line) => resolveText(line, table?.textContext ?? NOWHERE)),
  }));
  return call.show({ ...NO_TABLE, sections: shown }, { where, rows: table ? rows : [] });
}

const tableOrNone = (call: Call): Table | undefined => {
  const table = call.tableHere();
  return isRefusal(table) ? undefined : table;
};

/** This server's open tables that the caller can see, and their own anywhere. */
export function tablesInSight(call: Call): Table[] {
  const { guildId, user } = call.interaction;
  const { tables } = call.host.store;
  const own = tables.openFor(user.id);
  const isOwn = (id: number): boolean => own.some((table) => table.id === id);
  const others = guildId
    ? tables
        .openIn(guildId)
        .filter(({ id, hostId, channelId }) => !isOwn(id) && (hostId === user.id || call.canSee(channelId)))
    : [];
  return [...own, ...others].map((record) => call.host.view(record));
}

function listTables(call: Call): Promise<void> {
  const tables = tablesInSight(call);
  if (tables.length === 0) return call.tell(t`There are no open tables. Open one with ${command('game new')}.`);
  const lines = tables.slice(0, MOST_LISTED).map((table) => {
    const { status, channelId } = table.record;
    const yours = table.seatOf(call.interaction.user.id) ? italic(', with you') : '';
    const facts = table.show(
      t`${bold(titleOf(table))} (table ${table.id}): ${status === 'lobby' ? 'in the lobby' : status}${yours}`,
    );
    return `${call.renderer.markup.text(facts)}, in <#${channelId}>`;
  });
  const more = tables.length > MOST_LISTED ? [`And ${tables.length - MOST_LISTED} more.`] : [];
  const parts = split([...lines, ...more].join('\n'), 2000).map((content) => ({ content, embeds: [], components: [] }));
  return call.answer.privately(parts).then(() => undefined);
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
      run: (call) => showHelp(call, tableOrNone(call), call.interaction.options.getString('topic') ?? undefined),
      suggest: (call, _option, typed) =>
        matching(
          typed,
          topicsOf(tableOrNone(call)?.game).map(([value, { title }]) => ({ name: title, value })),
        ),
    },
    { path: 'game list', describe: "This server's open tables, and yours", run: listTables },
  ],
  controls: {
    [KINDS.topic]: (call, table) =>
      showHelp(call, table, call.interaction.isStringSelectMenu() ? call.interaction.values[0] : undefined, 'in-place'),
  },
};
