import {
  type Channel,
  ChannelType,
  RESTJSONErrorCodes as Code,
  type Interaction,
  PermissionFlagsBits as Permission,
  type PermissionsBitField,
  Routes,
  type ThreadChannel,
} from 'discord.js';
import type { Result } from '../../tables/guards.ts';
import type { Place } from '../../tables/table.ts';
import { codeOf } from '../delivery/errors.ts';
import { declined } from '../text/refusals.ts';

// Discord lets anyone press a button or use a DM, so the bot itself keeps to a server's rules on who may write.

export const isInThread = ({ client, id }: ThreadChannel, userId: string): Promise<boolean> =>
  client.rest.get(Routes.threadMembers(id, userId)).then(
    () => true,
    (error: unknown) => (codeOf(error) === Code.UnknownMember ? false : Promise.reject(error)),
  );

function mayWrite(channel: Channel | null, held: Readonly<PermissionsBitField> | null, timedOutUntil: number): boolean {
  if (!held || (timedOutUntil > Date.now() && !held.has(Permission.Administrator))) return false;
  if (!channel?.isThread()) return held.has([Permission.ViewChannel, Permission.SendMessages]);
  const isOpen = !channel.locked || held.has(Permission.ManageThreads);
  return isOpen && held.has([Permission.ViewChannel, Permission.SendMessagesInThreads]);
}

/** Whether the caller could send a message of their own where they are. */
export function mayWriteHere({ channel, member, memberPermissions }: Interaction): boolean {
  if (!member) return true;
  const until = 'guild' in member ? member.communicationDisabledUntilTimestamp : member.communication_disabled_until;
  return mayWrite(channel, memberPermissions, new Date(until ?? 0).getTime());
}

/** A DM says nothing of its sender's place in a server, so Discord is asked afresh. */
async function mayWriteIn({ client, user }: Interaction, { channelId }: Place): Promise<boolean> {
  const channel = await client.channels.fetch(channelId);
  if (!channel || channel.isDMBased()) return false;
  const member = await channel.guild.members.fetch({ user: user.id, force: true });
  const held = channel.permissionsFor(member);
  if (!mayWrite(channel, held, member.communicationDisabledUntilTimestamp ?? 0)) return false;
  return (
    channel.type !== ChannelType.PrivateThread || held.has(Permission.ManageThreads) || isInThread(channel, user.id)
  );
}

export const unlessMayWriteHere = (interaction: Interaction): Result =>
  mayWriteHere(interaction) ? undefined : declined('may-not-write');

/** Why the caller's words may not be posted in a table's channel. */
export async function unlessMayWrite(interaction: Interaction, place: Place): Promise<Result> {
  if (interaction.channelId === place.channelId) return unlessMayWriteHere(interaction);
  try {
    return (await mayWriteIn(interaction, place)) ? undefined : declined('may-not-write');
  } catch (error) {
    return declined(codeOf(error) === Code.UnknownMember ? 'may-not-write' : 'write-unchecked');
  }
}
