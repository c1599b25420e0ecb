import {
  ChannelType,
  type Client,
  Events,
  type Guild,
  PermissionFlagsBits,
  Routes,
  type TextChannel,
} from 'discord.js';
import type { Logger } from 'pino';
import { notice } from '../../screens/notice.ts';
import { codeOf } from '../delivery/errors.ts';
import { bodyOf } from '../render/body.ts';
import type { Renderer } from '../render/renderer.ts';
import { greeting } from '../text/settings.ts';

const TO_POST = [PermissionFlagsBits.ViewChannel, PermissionFlagsBits.SendMessages];

/** Where Discord welcomes members, or else the topmost channel in which both the bot and everyone may write. */
function channelToGreet({ systemChannel, channels, members: { me }, roles }: Guild): TextChannel | undefined {
  const mayPost = (channel: TextChannel): boolean => me !== null && channel.permissionsFor(me).has(TO_POST);
  if (systemChannel && mayPost(systemChannel)) return systemChannel;
  const open = channels.cache
    .filter((channel) => channel.type === ChannelType.GuildText)
    .filter(mayPost)
    .sort((a, b) => a.rawPosition - b.rawPosition);
  return open.find((channel) => channel.permissionsFor(roles.everyone).has(TO_POST)) ?? open.first();
}

/** The library gives this event only for a server that is new to it: never at a start, a reconnection or an outage's end. */
export function greetNewServers(client: Client, renderer: Renderer, log: Logger): void {
  client.on(Events.GuildCreate, (guild) => {
    const channel = channelToGreet(guild);
    const [part] = renderer.render(notice(greeting));
    if (!channel || !part) return;
    // With the nonce, the library's retries post it once.
    const body = { ...bodyOf(part), nonce: guild.id, enforce_nonce: true };
    client.rest
      .post(Routes.channelMessages(channel.id), { body })
      .catch((error: unknown) => log.warn({ code: codeOf(error) }, 'a new server could not be greeted'));
  });
}
