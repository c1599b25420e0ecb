import type { Permission } from './permissions.ts';
import type { ChannelType } from './protocol.ts';
import type { Choice, CommandDefinition } from './schemas/commands.ts';
import type { Modal, Row } from './schemas/components.ts';
import type { Embed } from './schemas/message.ts';

/** Records are immutable snapshots, so the API takes any of them as a mere reference. */
export interface Ref {
  readonly id: string;
}

export interface User extends Ref {
  name: string;
  /** The name of their account, where it is not the one that they go by. */
  username?: string;
  isBot?: boolean;
  dmsClosed?: boolean;
  /** They have turned link previews off, which hides a bot's embeds too. */
  hidesEmbeds?: boolean;
}

/** What the developer portal sets. */
export interface Application {
  /** While it is set, interactions go there and not to the gateway. */
  interactionsEndpoint?: string;
  installContexts: number[];
  requiresCodeGrant?: boolean;
}

export interface Role extends Ref {
  name: string;
}

export interface Guild extends Ref {
  name: string;
  /** Those beyond @everyone. They give no permissions of their own. */
  roles?: Role[];
  systemChannelId?: string;
  /** What the @everyone role may do. */
  permissions: Permission[];
}

export interface Member {
  guildId: string;
  userId: string;
  roleIds?: string[];
  /** Until then they may only read. */
  timedOutUntil?: number;
  /** Held through roles, beyond those of @everyone. */
  permissions: Permission[];
}

export interface TextChannel extends Ref {
  type: typeof ChannelType.Text;
  guildId: string;
  name: string;
  /** By user id: true allows a permission here, false denies it. */
  overwrites: Record<string, Partial<Record<Permission, boolean>>>;
}

export interface Thread extends Ref {
  type: typeof ChannelType.PublicThread | typeof ChannelType.PrivateThread;
  guildId: string;
  parentId: string;
  name: string;
  ownerId: string;
  memberIds: string[];
  archived: boolean;
  locked: boolean;
}

export interface Dm extends Ref {
  type: typeof ChannelType.Dm;
  guildId?: undefined;
  userId: string;
}

export type Channel = TextChannel | Thread | Dm;

export interface Attachment extends Ref {
  filename: string;
  contentType: string;
  size: number;
  description?: string;
}

export interface Webhook extends Ref {
  channelId: string;
  name: string;
  token: string;
  applicationId: string;
}

/** One of the application's. Its picture is the file with the same id. */
export interface Emoji extends Ref {
  name: string;
}

export interface Message extends Ref {
  channelId: string;
  authorId: string;
  /** How it is signed, if its author is a webhook. Only an emoji's address gives it a picture. */
  webhook?: { name: string; applicationId: string; avatarId?: string };
  content: string;
  embeds: Embed[];
  components: Row[];
  attachments: Attachment[];
  flags: number;
  /** Whom it really notified, and still mentions: user and role ids, or `everyone`. */
  pinged: string[];
  /** Whom it pinged when it was sent, which no edit takes back. */
  notified?: string[];
  /** The users that it came with. The app can put no name to a mention of anyone else. */
  mentioned?: string[];
  /** The one reader of an ephemeral message. */
  onlyFor?: string;
  editedAt?: number;
  replyTo?: string;
  nonce?: string | number;
  interaction?: { id: string; type: number; userId: string; command?: string };
}

export interface Command extends CommandDefinition, Ref {
  guild_id?: string;
}

export interface Upload {
  name: string;
  data: Uint8Array | string;
}

/** A modal as it was opened for one person. */
export interface Form extends Modal {
  channelId: string;
  /** The message whose control opened it. */
  message?: Message;
}

export type Outcome =
  | { kind: 'message' | 'update'; message: Message }
  | { kind: 'form'; form: Form }
  | { kind: 'choices'; choices: Choice[] }
  | { kind: 'acknowledged' | 'none' };

/** What the bot did about an interaction. A deferred reply counts once it is filled in. */
export type Answer = Outcome & { interactionId: string };

export type Change =
  | { type: 'user'; user: User }
  | { type: 'guild'; guild: Guild }
  | { type: 'member' | 'member-left'; member: Member }
  | { type: 'channel' | 'channel-deleted'; channel: Channel }
  | { type: 'message' | 'message-deleted'; message: Message }
  | { type: 'webhook' | 'webhook-deleted'; webhook: Webhook }
  | { type: 'emoji'; emoji: Emoji }
  | { type: 'file'; id: string; data: Uint8Array }
  | { type: 'commands'; guildId?: string; commands: Command[] };
