import { ChannelType, PermissionFlagsBits, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { Game } from '../../engine/index.ts';
import { isRefusal, type Refusal } from '../../engine/refusal.ts';
import { isPace } from '../../engine/time.ts';
import { tidy } from '../../engine/value.ts';
import type { Opener } from '../../tables/guild-settings.ts';
import { MAX_TITLE, openSequel, openTable, refuseOpening } from '../../tables/opening.ts';
import type { Table } from '../../tables/table.ts';
import { PACE_CHOICES } from '../../tables/text/options.ts';
import { codeOf } from '../delivery/errors.ts';
import { MAX_THREAD_NAME } from '../delivery/thread-names.ts';
import { idOf } from '../delivery/transport.ts';
import { clip } from '../render/markup.ts';
import { textPart } from '../render/renderer.ts';
import type { Permission } from '../text/permissions.ts';
import { declined } from '../text/refusals.ts';
import { replies } from '../text/replies.ts';
import type { InteractionContext } from './context.ts';
import { type Feature, FLAG, type SlashContext, slash, stringOption } from './feature.ts';
import { unlessMayWriteHere } from './permissions.ts';
import { respond } from './respond.ts';

const A_WEEK_IN_MINUTES = 10_080;

export function newGame(games: readonly Game[]): Feature {
  const choices = games.map(({ id, title, pitch }) => ({ name: `${title}: ${pitch}`, value: id }));
  const paces = PACE_CHOICES.map(({ value, label, hint }) => ({ name: `${label}: ${hint}`, value }));
  const options = {
    game: stringOption({ required: true, choices }),
    pace: stringOption({ choices: paces }),
    thread: FLAG,
    title: stringOption({ max_length: MAX_TITLE }),
  };
  return { commands: [slash('game new', { options, writing: ['title'], run: open })] };
}

async function open(context: SlashContext): Promise<void> {
  const { options, guildId, channelId, channel } = context.interaction;
  const game = context.service.games.get(options.getString('game', true));
  if (!game) return context.tell(replies.unknownGame);
  if (!guildId) return context.tell(replies.needsChannel);
  const pace = options.getString('pace') ?? '';
  const title = tidy(options.getString('title') ?? '', 'one') || undefined;
  const isInThread = channel?.isThread() ?? false;
  const wantsThread = options.getBoolean('thread') === true && !isInThread;
  const { service, responder } = context;
  const opener = openerOf(context);
  const why =
    refuseOpening(service, opener, { game: game.id, guildId, channelId: wantsThread ? undefined : channelId }) ??
    unlessPermitted(context, wantsThread, isInThread) ??
    (title ? unlessMayTitle(context, wantsThread) : undefined) ??
    context.spend('tables') ??
    (channel?.type === ChannelType.PrivateThread ? await responder.withDeferral(unlessInThread(context)) : undefined);
  if (why) return context.refuse(why);

  const place = wantsThread ? await responder.withDeferral(makeThread(context, game.title)) : channelId;
  if (isRefusal(place)) return context.refuse(place);
  const opening = { game: game.id, guildId, channelId: place, title, isOwnThread: wantsThread };
  const opened = openTable(service, opener, { ...opening, pace: isPace(pace) ? pace : undefined });
  if (!wantsThread || isRefusal(opened)) return respond(context, opened, { reply: 'public', done: replies.opened });
  context.services.threadNames.showTitle(opened.table);
  const part = textPart(replies.openedInThread(game.title, place));
  await (responder.isOpen ? responder.publicly(part) : responder.privately([part]));
}

export const newSequel = (context: InteractionContext, last: Table): Promise<void> =>
  respond(context, openSequel(context.service, openerOf(context), last), { reply: 'public' });

function openerOf(context: InteractionContext): Opener {
  const { interaction } = context;
  if (!interaction.inCachedGuild()) return context.actorAt();
  const { guild, channel, channelId, member, memberPermissions } = interaction;
  const nameOf = (id: string): string | undefined => {
    const listed = guild.channels.cache.get(id);
    return listed && context.canSee(id) ? `#${listed.name}` : guild.roles.cache.get(id)?.name;
  };
  const home = channel?.isThread() ? channel.parentId : channelId;
  return {
    ...context.actorAt(),
    isManager: memberPermissions.has(PermissionFlagsBits.ManageGuild),
    member: { roleIds: [...member.roles.cache.keys()], channelId: home ?? '', nameOf },
  };
}

/** A command can be used in a private thread that the bot is not in, and its permissions do not show that. */
async function unlessInThread({ services: { client }, interaction }: SlashContext): Promise<Refusal | undefined> {
  const error = await client.rest.get(Routes.channel(interaction.channelId)).then(() => undefined, codeOf);
  return error === RESTJSONErrorCodes.MissingAccess
    ? declined('not-in-thread', interaction.client.user.username)
    : undefined;
}

/** A title is shown where the table is, and a new thread is named with it. */
const unlessMayTitle = ({ interaction }: SlashContext, wantsThread: boolean): Refusal | undefined =>
  wantsThread && !interaction.memberPermissions?.has(PermissionFlagsBits.SendMessagesInThreads)
    ? declined('may-not-write')
    : unlessMayWriteHere(interaction);

function unlessPermitted(context: SlashContext, wantsThread: boolean, isInThread: boolean): Refusal | undefined {
  const toSend = wantsThread || isInThread ? 'SendMessagesInThreads' : 'SendMessages';
  const needed: Permission[] = ['ViewChannel', toSend];
  if (wantsThread) needed.push('CreatePublicThreads');
  const missing = needed.filter((name) => !context.interaction.appPermissions.has(name));
  return missing.length > 0 ? declined('no-permission', missing) : undefined;
}

async function makeThread(context: SlashContext, name: string): Promise<string | Refusal> {
  const body = {
    name: clip(name, MAX_THREAD_NAME),
    type: ChannelType.PublicThread,
    auto_archive_duration: A_WEEK_IN_MINUTES,
  };
  try {
    return idOf(await context.services.client.rest.post(Routes.threads(context.interaction.channelId), { body }));
  } catch (error) {
    context.service.log.warn({ code: codeOf(error) }, 'a thread could not be made');
    return declined('no-thread');
  }
}
