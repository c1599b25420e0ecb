import { DiscordError } from '../errors.ts';
import type { Permission } from '../permissions.ts';
import type { Channel, Guild, Message } from '../records.ts';
import { BOT, type DiscordState, isThread } from '../state.ts';

export function guildFor(state: DiscordState, id: string): Guild {
  const guild = state.guilds.get(id);
  if (!guild || !state.member(id, BOT.id)) throw new DiscordError('unknownGuild');
  return guild;
}

export function channelFor(state: DiscordState, id: string): Channel {
  const channel = state.channels.get(id);
  if (!channel) throw new DiscordError('unknownChannel');
  if (!state.canSee(channel, BOT.id)) throw new DiscordError('missingAccess');
  return channel;
}

export function messageFor(state: DiscordState, channel: Channel, id: string): Message {
  const message = state.messages.get(id);
  if (message?.channelId !== channel.id || message.onlyFor) throw new DiscordError('unknownMessage');
  return message;
}

export const botMay = (state: DiscordState, channel: Channel, permission: Permission): boolean =>
  state.permissionsIn(channel, BOT.id).includes(permission);

export function requirePermission(state: DiscordState, channel: Channel, permission: Permission): void {
  if (!botMay(state, channel, permission)) throw new DiscordError('missingPermissions');
}

export function requireUnlocked(state: DiscordState, channel: Channel): void {
  if (isThread(channel) && channel.locked && !botMay(state, channel, 'ManageThreads')) {
    throw new DiscordError('threadLocked');
  }
}
