import { DiscordError } from '../errors.ts';
import type { Permission } from '../permissions.ts';
import type { Channel, Guild, Message } from '../records.ts';
import { BOT, isThread, type World } from '../world.ts';

export function guildFor(world: World, id: string): Guild {
  const guild = world.guilds.get(id);
  if (!guild || !world.member(id, BOT.id)) throw new DiscordError('unknownGuild');
  return guild;
}

export function channelFor(world: World, id: string): Channel {
  const channel = world.channels.get(id);
  if (!channel) throw new DiscordError('unknownChannel');
  if (!world.canSee(channel, BOT.id)) throw new DiscordError('missingAccess');
  return channel;
}

export function messageFor(world: World, channel: Channel, id: string): Message {
  const message = world.messages.get(id);
  if (message?.channelId !== channel.id || message.onlyFor) throw new DiscordError('unknownMessage');
  return message;
}

export const botMay = (world: World, channel: Channel, permission: Permission): boolean =>
  world.permissionsIn(channel, BOT.id).includes(permission);

export function demand(world: World, channel: Channel, permission: Permission): void {
  if (!botMay(world, channel, permission)) throw new DiscordError('missingPermissions');
}

export function demandUnlocked(world: World, channel: Channel): void {
  if (isThread(channel) && channel.locked && !botMay(world, channel, 'ManageThreads')) {
    throw new DiscordError('threadLocked');
  }
}
