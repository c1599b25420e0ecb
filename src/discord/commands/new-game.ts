import { ChannelType, Routes } from 'discord.js';
import type { Game } from '../../engine/index.ts';
import { isRefusal, type Refusal } from '../../engine/refusal.ts';
import { isPace } from '../../engine/time.ts';
import { tidy } from '../../engine/value.ts';
import { MAX_TITLE, openTable, refuseOpening } from '../../tables/opening.ts';
import { PACE_CHOICES } from '../../tables/text/options.ts';
import { codeOf } from '../delivery/errors.ts';
import { idOf } from '../delivery/transport.ts';
import { clip } from '../render/markup.ts';
import { textPart } from '../render/renderer.ts';
import type { Permission } from '../text/permissions.ts';
import { declined } from '../text/refusals.ts';
import { replies } from '../text/replies.ts';
import { type Feature, FLAG, type SlashContext, slash, stringOption } from './feature.ts';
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
  return { commands: [slash('game new', { options, run: open })] };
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
  const why =
    unlessPermitted(context, wantsThread, isInThread) ??
    refuseOpening(context.service, guildId, wantsThread ? undefined : channelId);
  if (why) return context.refuse(why);

  // A thread's name cannot be forgotten with its author, so it holds nothing that they typed.
  const place = wantsThread ? await context.responder.withDeferral(makeThread(context, game.title)) : channelId;
  if (isRefusal(place)) return context.refuse(place);
  const opening = { game: game.id, guildId, channelId: place, title, pace: isPace(pace) ? pace : undefined };
  const opened = openTable(context.service, context.actorAt(), opening);
  if (!wantsThread || isRefusal(opened)) return respond(context, opened, { reply: 'public', done: replies.opened });
  const part = textPart(replies.openedInThread(game.title, place));
  await (context.responder.isOpen ? context.responder.publicly(part) : context.responder.privately([part]));
}

function unlessPermitted(context: SlashContext, wantsThread: boolean, isInThread: boolean): Refusal | undefined {
  const toSend = wantsThread || isInThread ? 'SendMessagesInThreads' : 'SendMessages';
  const needed: Permission[] = ['ViewChannel', toSend, 'EmbedLinks'];
  if (wantsThread) needed.push('CreatePublicThreads');
  const missing = needed.filter((name) => !context.interaction.appPermissions.has(name));
  return missing.length > 0 ? declined('no-permission', missing) : undefined;
}

async function makeThread(context: SlashContext, name: string): Promise<string | Refusal> {
  const body = { name: clip(name, 100), type: ChannelType.PublicThread, auto_archive_duration: A_WEEK_IN_MINUTES };
  try {
    return idOf(await context.services.client.rest.post(Routes.threads(context.interaction.channelId), { body }));
  } catch (error) {
    context.service.log.warn({ code: codeOf(error) }, 'a thread could not be made');
    return declined('no-thread');
  }
}
