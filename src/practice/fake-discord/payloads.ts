import { bitsOf, type Permission } from './permissions.ts';
import { ChannelType } from './protocol.ts';
import type { Attachment, Channel, Command, Guild, Message, Role, TextChannel, Webhook } from './records.ts';
import type { Embed } from './schemas/message.ts';
import { timeOf } from './snowflake.ts';
import { BOT, type DiscordState, isThread } from './state.ts';

const OWNER_ID = '1000000000000000002';
const MESSAGE_CONTENT_FLAG = 1 << 19;
const MEMBER_OVERWRITE = 1;
const MessageType = { Default: 0, Reply: 19, Command: 20 } as const;

const isoTime = (id: string) => new Date(timeOf(id)).toISOString();

/** The state's records in the JSON that Discord sends. */
export class Payloads {
  constructor(
    private readonly state: DiscordState,
    private readonly origin: string,
    readonly hasMessageContent: boolean,
  ) {}

  application() {
    const { interactionsEndpoint = null, installContexts, requiresCodeGrant = false } = this.state.application;
    return {
      id: BOT.id,
      name: BOT.name,
      description: '',
      icon: null,
      bot: this.user(BOT.id),
      bot_public: true,
      bot_require_code_grant: requiresCodeGrant,
      interactions_endpoint_url: interactionsEndpoint,
      integration_types_config: Object.fromEntries(installContexts.map((context) => [context, {}])),
      flags: this.hasMessageContent ? MESSAGE_CONTENT_FLAG : 0,
      approximate_guild_count: this.state.membershipsOf(BOT.id).length,
    };
  }

  user(id: string) {
    const { name = 'Deleted User', username = name, isBot = false } = this.state.users.get(id) ?? {};
    return { id, username, global_name: isBot ? null : name, discriminator: '0', avatar: null, bot: isBot };
  }

  member(userId: string, channel?: Channel, guildId = channel?.guildId) {
    const { roleIds = [], timedOutUntil } = this.state.member(guildId ?? '', userId) ?? {};
    return {
      user: this.user(userId),
      nick: null,
      roles: roleIds,
      communication_disabled_until: timedOutUntil ? new Date(timedOutUntil).toISOString() : null,
      joined_at: isoTime(userId),
      flags: 0,
      deaf: false,
      mute: false,
      permissions: channel && this.permissions(channel, userId),
    };
  }

  permissions(channel: Channel, userId: string): string {
    return String(bitsOf(this.state.permissionsIn(channel, userId)));
  }

  role({ id, name }: Role, permissions: readonly Permission[] = []) {
    return { id, name, permissions: String(bitsOf(permissions)), position: 0, flags: 0 };
  }

  guild({ id, name, permissions, roles = [], systemChannelId }: Guild) {
    return {
      id,
      name,
      icon: null,
      owner_id: OWNER_ID,
      preferred_locale: 'en-US',
      features: [],
      system_channel_id: systemChannelId ?? null,
      roles: [this.role({ id, name: '@everyone' }, permissions), ...roles.map((role) => this.role(role))],
    };
  }

  /** As GUILD_CREATE has it: archived threads are left out, and the bot is the only member. */
  wholeGuild(guild: Guild) {
    const channels = [...this.state.channels.values()].filter((it) => it.guildId === guild.id);
    const isActiveThread = (it: Channel) => isThread(it) && !it.archived && this.state.canSee(it, BOT.id);
    return {
      ...this.guild(guild),
      unavailable: false,
      joined_at: isoTime(guild.id),
      channels: channels.filter((it) => !isThread(it)).map((it) => this.channel(it)),
      threads: channels.filter(isActiveThread).map((it) => this.channel(it)),
      members: [this.member(BOT.id)],
    };
  }

  channel(channel: Channel): object {
    const { id, type } = channel;
    if (channel.type === ChannelType.Dm) return { id, type, recipients: [this.user(channel.userId)] };
    const shared = { id, type, guild_id: channel.guildId, name: channel.name };
    if (!isThread(channel)) return { ...shared, position: 0, permission_overwrites: overwritesOf(channel) };
    const { archived, locked, parentId, ownerId } = channel;
    const metadata = { archived, locked, auto_archive_duration: 1440, archive_timestamp: isoTime(id) };
    return { ...shared, parent_id: parentId, owner_id: ownerId, thread_metadata: metadata };
  }

  attachment({ id, filename, contentType, size, description }: Attachment) {
    const url = `${this.origin}/attachments/${id}/${encodeURIComponent(filename)}`;
    return { id, filename, size, description, content_type: contentType, url, proxy_url: url };
  }

  /** Without Message Content, other people's messages in a server are blank unless they mention the bot. */
  message(message: Message, mayRead = this.hasMessageContent) {
    const { id, channelId, authorId, interaction, replyTo, pinged, editedAt } = message;
    const guildId = this.state.channels.get(channelId)?.guildId;
    const isReadable = mayRead || !guildId || authorId === BOT.id || pinged.includes(BOT.id);
    return {
      id,
      type: replyTo ? MessageType.Reply : interaction?.command ? MessageType.Command : MessageType.Default,
      channel_id: channelId,
      author: this.user(authorId),
      content: isReadable ? message.content : '',
      embeds: isReadable ? message.embeds.map((embed) => this.#embed(embed, message)) : [],
      components: isReadable ? message.components : [],
      attachments: isReadable ? message.attachments.map((it) => this.attachment(it)) : [],
      mentions: pinged.filter((it) => this.state.users.has(it)).map((it) => this.user(it)),
      mention_roles: [],
      mention_everyone: pinged.includes('everyone'),
      timestamp: isoTime(id),
      edited_timestamp: editedAt ? new Date(editedAt).toISOString() : null,
      flags: message.flags,
      nonce: message.nonce,
      pinned: false,
      tts: false,
      message_reference: replyTo && { message_id: replyTo, channel_id: channelId, guild_id: guildId },
      ...(message.webhook && {
        author: { ...this.user(authorId), username: message.webhook.name, global_name: null, bot: true },
        webhook_id: authorId,
        application_id: message.webhook.applicationId,
      }),
      ...(interaction && {
        webhook_id: BOT.id,
        application_id: BOT.id,
        interaction_metadata: {
          id: interaction.id,
          type: interaction.type,
          user: this.user(interaction.userId),
          authorizing_integration_owners: { 0: guildId ?? '0' },
        },
      }),
    };
  }

  /** Only its own application is given its token. */
  webhook({ id, name, channelId, applicationId, token }: Webhook) {
    const secret = applicationId === BOT.id ? { token } : {};
    return { id, type: 1, name, avatar: null, channel_id: channelId, application_id: applicationId, ...secret };
  }

  command(command: Command) {
    return { ...command, application_id: BOT.id, version: command.id };
  }

  #embed(embed: Embed, { attachments }: Message) {
    const resolve = (picture: Embed['image']) => {
      const file = attachments.find(({ filename }) => picture?.url === `attachment://${filename}`);
      return file ? { url: this.attachment(file).url } : picture;
    };
    return { ...embed, type: 'rich', image: resolve(embed.image), thumbnail: resolve(embed.thumbnail) };
  }
}

function overwritesOf({ overwrites }: TextChannel) {
  return Object.entries(overwrites).map(([id, settings]) => {
    const names = Object.keys(settings) as Permission[];
    const bits = (isAllowed: boolean) => String(bitsOf(names.filter((name) => settings[name] === isAllowed)));
    return { id, type: MEMBER_OVERWRITE, allow: bits(true), deny: bits(false) };
  });
}
