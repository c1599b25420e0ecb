import type { Payloads } from '../payloads.ts';
import { Intent } from '../protocol.ts';
import type { Channel, Member, Message } from '../records.ts';
import { BOT, type DiscordState, isThread } from '../state.ts';
import type { Gateway } from './gateway.ts';

type Verb = 'CREATE' | 'UPDATE' | 'DELETE';

/** Tells the bot of each change that Discord would tell it of. */
export function relayEvents(state: DiscordState, payloads: Payloads, gateway: Gateway): void {
  function relayMembership({ guildId, userId }: Member, verb: Verb) {
    const guild = state.guilds.get(guildId);
    if (!guild || userId !== BOT.id || verb === 'UPDATE') return;
    gateway.dispatch(`GUILD_${verb}`, guildId, Intent.Guilds, () =>
      verb === 'CREATE' ? payloads.wholeGuild(guild) : { id: guildId },
    );
  }

  function relayChannel(channel: Channel, verb: Verb) {
    if (!channel.guildId || !state.member(channel.guildId, BOT.id)) return;
    if (isThread(channel) && !state.canSee(channel, BOT.id)) return;
    const event = `${isThread(channel) ? 'THREAD' : 'CHANNEL'}_${verb}`;
    gateway.dispatch(event, channel.guildId, Intent.Guilds, () => payloads.channel(channel));
  }

  function relayMessage(message: Message, verb: Verb) {
    const channel = state.channels.get(message.channelId);
    if (!channel || message.onlyFor || !state.canSee(channel, BOT.id)) return;
    const { guildId } = channel;
    const place = { id: message.id, channel_id: channel.id, channel_type: channel.type, guild_id: guildId };
    gateway.dispatch(`MESSAGE_${verb}`, guildId, guildId ? Intent.GuildMessages : Intent.DirectMessages, (intents) =>
      verb === 'DELETE'
        ? place
        : {
            ...payloads.message(message, (intents & Intent.MessageContent) !== 0),
            ...place,
            member: message.webhook ? undefined : guildId && payloads.member(message.authorId),
          },
    );
  }

  state.onChange((change, isNew) => {
    const verb = isNew ? 'CREATE' : 'UPDATE';
    if ('guild' in change && state.member(change.guild.id, BOT.id))
      gateway.dispatch('GUILD_UPDATE', change.guild.id, Intent.Guilds, () => payloads.guild(change.guild));
    if ('member' in change) relayMembership(change.member, change.type === 'member' ? verb : 'DELETE');
    if ('channel' in change) relayChannel(change.channel, change.type === 'channel' ? verb : 'DELETE');
    if ('message' in change) relayMessage(change.message, change.type === 'message' ? verb : 'DELETE');
  });
}
