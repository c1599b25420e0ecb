import type { MessageContextMenuCommandInteraction } from 'discord.js';
import { player, type SeatId } from '../../../engine/index.ts';
import type { ShownLine } from '../../../engine/line.ts';
import { isRefusal } from '../../../engine/refusal.ts';
import type { LogAccess } from '../../../logs/access.ts';
import { NO_TABLE, type Screen } from '../../../screens/screen.ts';
import { catchUpScreen } from '../../../screens/seat-screen.ts';
import { toggleFavourite } from '../../../tables/favourites.ts';
import { postRecap, recapOf } from '../../../tables/recap.ts';
import type { Table } from '../../../tables/table.ts';
import { refused } from '../../../tables/text/refusals.ts';
import { button, row } from '../../render/components.ts';
import { SINCE_CHOICES } from '../../text/commands.ts';
import { FAVOURITE, logText } from '../../text/logs.ts';
import type { InteractionContext } from '../context.ts';
import { AUTOCOMPLETED, type Feature, type SlashContext, slash, stringOption } from '../feature.ts';
import { unlessMayWriteHere } from '../permissions.ts';

import { ofTable } from '../slash-options.ts';
import { accessTo, LOG_KINDS, suggestTables, withLog } from './access.ts';

function namesOf(table: Table, seat: SeatId): string[] {
  const [{ game }, seen] = [table, table.seen(seat)];
  const voice = game.voice(seen, seat);
  return [player(seat), ...(isRefusal(voice) ? [] : [voice.name]), ...(game.parts?.(seen, seat) ?? [])].map(
    table.plain,
  );
}

/** What a seat has missed, then how things stand, and its buttons. */
async function newsFor(context: InteractionContext, access: LogAccess, table: Table, seat: SeatId) {
  // Drawn before the log is read, so that the buttons answer the moment at which the news ends.
  const standing = catchUpScreen(table, seat);
  const reading = context.services.logs.missedBy(access, { seat, names: namesOf(table, seat) });
  const { lines, isUpToDate } = await context.responder.withDeferral(reading);
  const screen: Screen = { ...standing, lines };
  return { screen, isUpToDate };
}

export async function showNews(context: InteractionContext, table: Table, seat: SeatId): Promise<void> {
  const access = await accessTo(context, table.id);
  return isRefusal(access)
    ? context.refuse(access)
    : context.show((await newsFor(context, access, table, seat)).screen);
}

async function recap(context: SlashContext, access: LogAccess): Promise<void> {
  const { service, interaction, renderer } = context;
  const { id, summary, endedAt, channelId } = access.table;
  const found = service.table(id);
  const table = found && service.current(found);
  const seat = table?.seatOf(context.userId)?.seat;
  const since = interaction.options.getString('since');
  if (table?.isReadable && seat && (since === null ? endedAt === null : since === 'my-move')) {
    const { screen, isUpToDate } = await newsFor(context, access, table, seat);
    if (!isUpToDate || since !== null) return context.show(screen);
  }
  const story = recapOf(service, access.table);
  const ending: ShownLine[] = summary ? [{ kind: 'story', text: [{ bold: [logText.ending] }, '\n', ...summary] }] : [];
  if (story.length + ending.length === 0) return context.refuse(refused('no-recap'));
  const mayPost = seat && story.length > 0 && channelId === interaction.channelId;
  const rows = mayPost ? [row(button(renderer.ids.make(LOG_KINDS.recap, id), logText.postRecap))] : [];
  return context.show({ ...NO_TABLE, lines: [...story, ...ending] }, { rows });
}

async function post(context: InteractionContext, table: Table): Promise<void> {
  const why = unlessMayWriteHere(context.interaction);
  if (why) return context.refuse(why);
  const actor = context.actorAt(table);
  const result = context.service.change(table.id, (tx) => postRecap(tx, actor), actor);
  return isRefusal(result) ? context.refuse(result) : context.responder.dismiss();
}

function markFavourite(context: InteractionContext<MessageContextMenuCommandInteraction>): Promise<void> {
  const result = toggleFavourite(context.service, context.userId, context.interaction.targetId);
  return isRefusal(result) ? context.refuse(result) : context.tell(result.isMarked ? logText.marked : logText.unmarked);
}

export const recapCommands: Feature = {
  commands: [
    slash('log recap', {
      options: { table: AUTOCOMPLETED, since: stringOption({ choices: SINCE_CHOICES }) },
      run: withLog(recap),
      suggest: suggestTables,
    }),
  ],
  messageCommands: [{ name: FAVOURITE, run: markFavourite }],
  controls: { [LOG_KINDS.recap]: ofTable(post) },
};
