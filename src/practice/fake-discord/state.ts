import { ALL_PERMISSIONS, DEFAULT_PERMISSIONS, type Permission } from './permissions.ts';
import { ChannelType, InstallContext } from './protocol.ts';
import type {
  Application,
  Change,
  Channel,
  Command,
  Dm,
  Emoji,
  Guild,
  Member,
  Message,
  Thread,
  User,
  Webhook,
} from './records.ts';
import type { HistoryQuery } from './schemas/channels.ts';
import { isBefore, Snowflakes } from './snowflake.ts';

/** The bot's id is its application's too, and is the same on every run. */
export const BOT: User = { id: '1000000000000000001', name: 'Tamada', isBot: true };

export type Listener = (change: Change, isNew: boolean) => void;

export const isThread = (channel: Channel): channel is Thread => 'parentId' in channel;

/** All that this Discord knows. Apart from the application, it changes only through `apply`, so a list of changes rebuilds it. */
export class DiscordState {
  readonly application: Application = { installContexts: [InstallContext.Guild, InstallContext.User] };
  readonly ids = new Snowflakes();
  readonly users = new Map<string, User>([[BOT.id, BOT]]);
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly messages = new Map<string, Message>();
  readonly webhooks = new Map<string, Webhook>();
  readonly emojis = new Map<string, Emoji>();
  readonly files = new Map<string, Uint8Array>();
  /** By guild id; the global ones are under `undefined`. */
  readonly commands = new Map<string | undefined, Command[]>();
  readonly #memberships = new Map<string, Map<string, Member>>();
  readonly #dms = new Map<string, Dm>();
  /** Each channel's message ids in order, deleted ones included. */
  readonly #timelines = new Map<string, string[]>();
  readonly #listeners = new Set<Listener>();

  onChange(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  apply(change: Change): void {
    const isNew = this.#store(change);
    for (const listener of this.#listeners) listener(change, isNew);
  }

  /** The fewest changes that rebuild the state as it is now. */
  *snapshot(): Generator<Change> {
    for (const user of this.users.values()) yield { type: 'user', user };
    for (const guild of this.guilds.values()) yield { type: 'guild', guild };
    for (const userId of this.#memberships.keys()) {
      for (const member of this.membershipsOf(userId)) yield { type: 'member', member };
    }
    for (const [guildId, commands] of this.commands) yield { type: 'commands', guildId, commands };
    for (const channel of this.channels.values()) yield { type: 'channel', channel };
    for (const webhook of this.webhooks.values()) yield { type: 'webhook', webhook };
    for (const emoji of this.emojis.values()) yield { type: 'emoji', emoji };
    for (const [id, data] of this.files) yield { type: 'file', id, data };
    for (const message of this.messages.values()) yield { type: 'message', message };
  }

  member(guildId: string, userId: string): Member | undefined {
    return this.#memberships.get(userId)?.get(guildId);
  }

  membershipsOf(userId: string): Member[] {
    return [...(this.#memberships.get(userId)?.values() ?? [])];
  }

  guildsOf(userId: string): Guild[] {
    return this.membershipsOf(userId).flatMap(({ guildId }) => this.guilds.get(guildId) ?? []);
  }

  openDm(userId: string): Dm {
    const known = this.#dms.get(userId);
    if (known) return known;
    const channel: Dm = { id: this.ids.next(), type: ChannelType.Dm, userId };
    this.apply({ type: 'channel', channel });
    return channel;
  }

  /** Empty for someone who cannot see the channel at all. */
  permissionsIn(channel: Channel, userId: string): Permission[] {
    if (channel.type === ChannelType.Dm) {
      return userId === BOT.id || userId === channel.userId ? DEFAULT_PERMISSIONS : [];
    }
    const member = this.member(channel.guildId, userId);
    const guild = this.guilds.get(channel.guildId);
    const parent = isThread(channel) ? this.channels.get(channel.parentId) : channel;
    if (!member || !guild || parent?.type !== ChannelType.Text) return [];
    if (member.permissions.includes('Administrator')) return ALL_PERMISSIONS;

    const held = ALL_PERMISSIONS.filter(
      (it) => parent.overwrites[userId]?.[it] ?? (guild.permissions.includes(it) || member.permissions.includes(it)),
    );
    const isShutOut =
      channel.type === ChannelType.PrivateThread &&
      !channel.memberIds.includes(userId) &&
      !held.includes('ManageThreads');
    if (!held.includes('ViewChannel') || isShutOut) return [];
    const isTimedOut = (member.timedOutUntil ?? 0) > Date.now();
    return isTimedOut ? held.filter((it) => it === 'ViewChannel' || it === 'ReadMessageHistory') : held;
  }

  canSee(channel: Channel, userId: string): boolean {
    return this.permissionsIn(channel, userId).length > 0;
  }

  /** Oldest first: the messages just after `after`, or else the last ones before `before`. */
  history(channelId: string, { before, after, limit }: HistoryQuery, isShown: (it: Message) => boolean): Message[] {
    const ids = this.#timelines.get(channelId) ?? [];
    const step = after ? 1 : -1;
    let index = after
      ? countWhile(ids, (id) => !isBefore(after, id))
      : countWhile(ids, (id) => !before || isBefore(id, before)) - 1;
    const found: Message[] = [];
    for (; index >= 0 && index < ids.length && found.length < limit; index += step) {
      const message = this.messages.get(ids[index] ?? '');
      if (message && isShown(message)) found.push(message);
    }
    return after ? found : found.reverse();
  }

  /** Returns whether the change made something that did not exist. */
  #store(change: Change): boolean {
    switch (change.type) {
      case 'user':
        return put(this.users, change.user.id, change.user);
      case 'guild':
        return put(this.guilds, change.guild.id, change.guild);
      case 'webhook':
        return put(this.webhooks, change.webhook.id, change.webhook);
      case 'webhook-deleted':
        this.webhooks.delete(change.webhook.id);
        return false;
      case 'emoji':
        return put(this.emojis, change.emoji.id, change.emoji);
      case 'file':
        return put(this.files, change.id, change.data);
      case 'commands':
        return put(this.commands, change.guildId, change.commands);
      case 'member': {
        const { userId, guildId } = change.member;
        const memberships = this.#memberships.get(userId) ?? new Map<string, Member>();
        this.#memberships.set(userId, memberships);
        return put(memberships, guildId, change.member);
      }
      case 'member-left':
        this.#memberships.get(change.member.userId)?.delete(change.member.guildId);
        return false;
      case 'channel': {
        const { channel } = change;
        if (channel.type === ChannelType.Dm) this.#dms.set(channel.userId, channel);
        if (!this.#timelines.has(channel.id)) this.#timelines.set(channel.id, []);
        return put(this.channels, channel.id, channel);
      }
      case 'channel-deleted':
        for (const id of this.#timelines.get(change.channel.id) ?? []) this.#forgetMessage(id);
        this.#timelines.delete(change.channel.id);
        this.channels.delete(change.channel.id);
        return false;
      case 'message': {
        const { message } = change;
        const previous = this.messages.get(message.id);
        if (!previous) this.#timelines.get(message.channelId)?.push(message.id);
        for (const { id } of previous?.attachments ?? []) {
          if (!message.attachments.some((kept) => kept.id === id)) this.files.delete(id);
        }
        return put(this.messages, message.id, message);
      }
      case 'message-deleted':
        this.#forgetMessage(change.message.id);
        return false;
    }
  }

  #forgetMessage(id: string): void {
    for (const attachment of this.messages.get(id)?.attachments ?? []) this.files.delete(attachment.id);
    this.messages.delete(id);
  }
}

function put<Key, Value>(map: Map<Key, Value>, key: Key, value: Value): boolean {
  const isNew = !map.has(key);
  map.set(key, value);
  return isNew;
}

/** Binary search for the length of the prefix that passes the test. */
function countWhile(ids: readonly string[], test: (id: string) => boolean): number {
  let [low, high] = [0, ids.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(ids[middle] ?? '')) low = middle + 1;
    else high = middle;
  }
  return low;
}
