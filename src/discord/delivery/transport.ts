import {
  type APIMessage,
  type Client,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  PermissionFlagsBits,
  type REST,
  type RouteLike,
  Routes,
} from 'discord.js';
import { withoutCodes } from '../../engine/prose.ts';
import type { Shown } from '../../engine/text.ts';
import type { Screen } from '../../screens/screen.ts';
import type { Place } from '../../tables/table.ts';
import { type Attachment, bodyOf, isEmpty, withFiles } from '../render/body.ts';
import type { PictureAttachments } from '../render/pictures.ts';
import type { Part, Renderer } from '../render/renderer.ts';
import { asDeliveryError, codeOf, DeliveryError, mayBeForPictures, rethrow } from './errors.ts';
import type { MessageTokens } from './message-tokens.ts';
import type { Webhooks } from './webhooks.ts';

const PAGE = 100;
/** How far past the last message seen a message in doubt is looked for. */
const MAX_PAGES = 10;

export const idOf = (response: unknown): string => (response as { id: string }).id;

const unlessForbidden = (error: unknown): Promise<undefined> =>
  error instanceof DiscordAPIError && error.status === 403 ? Promise.resolve(undefined) : Promise.reject(error);

/** Discord turns an emoji that the bot may not use into its name. */
const beginsWith = (content: string, text: string): boolean =>
  `${withoutCodes(content)}\n\n`.startsWith(`${withoutCodes(text)}\n\n`);

/** Lets a screen that needs several messages go on from where it stopped, and never repeat one. */
export interface Progress {
  readonly nonce: string;
  readonly partsSent: number;
  /** The next part may have arrived already, though nothing says so. If it has, it is later than the message `after`. */
  readonly doubt?: { readonly after: string | undefined };
  onPartSent(partsSent: number, messageId: string): void;
  /** For a line of speech: posts a part under its speaker's name, or else resolves to nothing. */
  voice?(content: string): Promise<string | undefined>;
}

/** Sends the outbox's messages through Discord's REST API. Every failure is a `DeliveryError`. */
export class DiscordTransport {
  private readonly rest: REST;

  constructor(
    private readonly client: Client,
    readonly renderer: Renderer,
    private readonly attachments: PictureAttachments,
    readonly webhooks: Webhooks,
    private readonly tokens: MessageTokens,
    readonly checkConnection: () => Promise<void>,
  ) {
    this.rest = client.rest;
  }

  /** False where it is known, without trying, that nothing can be posted. */
  canPost({ guildId, channelId }: Place): boolean {
    return this.client.guilds.cache.get(guildId)?.available !== false && !this.isForbidden(channelId);
  }

  /** The gateway has said that the bot lacks a permission that every post needs. */
  isForbidden(channelId: string): boolean {
    const { ViewChannel, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;
    const isThread = this.client.channels.cache.get(channelId)?.isThread();
    return this.#lacks(channelId, ViewChannel | (isThread ? SendMessagesInThreads : SendMessages));
  }

  #lacks(channelId: string, permissions: bigint): boolean {
    const channel = this.client.channels.cache.get(channelId);
    if (!channel || channel.isDMBased() || !channel.guild.members.me) return false;
    return channel.permissionsFor(channel.guild.members.me)?.has(permissions) === false;
  }

  /** Whether the gateway lists the channel, or cannot say. After an outage, Discord has called listed ones unknown. */
  mayExist({ guildId, channelId }: Place): boolean {
    const guild = this.client.guilds.cache.get(guildId);
    return guild !== undefined && (!guild.available || guild.channels.cache.has(channelId));
  }

  /** Resolves to the id of the last message, which has the buttons. */
  async send(channelId: string, screen: Screen, progress: Progress): Promise<string> {
    const { nonce, partsSent, doubt, onPartSent, voice } = progress;
    const parts = this.partsOf(screen);
    const next = Math.min(partsSent, parts.length - 1);
    let messageId = '';
    for (const [index, part] of parts.entries()) {
      if (index < next) continue;
      const isInDoubt = doubt && index === next;
      messageId =
        (isInDoubt && (await this.#find(channelId, this.#stableText(screen, index), doubt.after, Boolean(voice)))) ||
        (await voice?.(part.content)) ||
        (await this.#post(channelId, screen.game, part, `${nonce}-${index}`));
      if (index < parts.length - 1) onPartSent(index + 1, messageId);
    }
    return messageId;
  }

  /** Rewrites that last message. One with nothing left to show is deleted. */
  edit(channelId: string, messageId: string, screen: Screen): Promise<void> {
    return this.#replace(channelId, messageId, this.renderer.render(screen, { isStatusMessage: true }).at(-1));
  }

  /** Gives a message another part or, with none, deletes it. `speaker` is for one that a webhook posted. */
  async rewrite(channelId: string, messageId: string, part: Part | undefined, speaker: Shown = []): Promise<void> {
    const message = (await this.#read(channelId, Routes.channelMessage(channelId, messageId))) as
      | APIMessage
      | undefined;
    if (!message || !this.webhooks.isOwn(message)) return this.#replace(channelId, messageId, part);
    return this.webhooks.rewrite(message, part && this.renderer.markup.unquoted(part.content, speaker));
  }

  /** False if Discord says that a message is beyond the bot's reach, with the webhook that posted it. */
  async canRewrite(channelId: string, messageId: string): Promise<boolean> {
    try {
      const message = (await this.#read(channelId, Routes.channelMessage(channelId, messageId))) as
        | APIMessage
        | undefined;
      return !(message && this.webhooks.isOwn(message) && (await this.webhooks.isLost(message)));
    } catch {
      // The outbox will try until it is answered.
      return true;
    }
  }

  /** Undefined where the bot may not read the channel's history. */
  async #read(channelId: string, route: RouteLike, query?: URLSearchParams): Promise<unknown> {
    if (this.#lacks(channelId, PermissionFlagsBits.ReadMessageHistory)) return undefined;
    return this.rest.get(route, { query }).catch(unlessForbidden).catch(rethrow);
  }

  async #replace(channelId: string, messageId: string, part: Part | undefined): Promise<void> {
    const route = Routes.channelMessage(channelId, messageId);
    const body = part && !isEmpty(part) ? bodyOf(part) : undefined;
    if (await this.tokens.replace(messageId, body)) return;
    const request = body ? this.rest.patch(route, { body }) : this.rest.delete(route);
    await request.catch((error: unknown) => {
      // Only a new message reopens an archived thread, so the old one counts as lost.
      const isArchived = codeOf(error) === Code.InvalidActionOnArchivedThread;
      throw isArchived ? new DeliveryError('no-message', 'the thread is archived') : asDeliveryError(error);
    });
  }

  /** Resolves to the channel's id. */
  async openDm(userId: string): Promise<string> {
    return idOf(await this.rest.post(Routes.userChannels(), { body: { recipient_id: userId } }).catch(rethrow));
  }

  /** True unless Discord says that they are not. */
  async isMember(guildId: string, userId: string): Promise<boolean> {
    return this.rest.get(Routes.guildMember(guildId, userId)).then(
      () => true,
      (error: unknown) => codeOf(error) !== Code.UnknownMember,
    );
  }

  async #post(channelId: string, game: string, part: Part, nonce: string): Promise<string> {
    const post = (files: Attachment[]): Promise<unknown> =>
      this.rest.post(
        Routes.channelMessages(channelId),
        withFiles({ ...bodyOf(part, files), nonce, enforce_nonce: true }, files),
      );
    const mayAttach = part.pictures && !this.#lacks(channelId, PermissionFlagsBits.AttachFiles);
    const pictures = mayAttach ? await this.attachments.draw(game, part.pictures) : [];
    const posted = post(pictures).catch((error: unknown) => {
      if (pictures.length > 0 && mayBeForPictures(error)) return post([]);
      throw error;
    });
    return idOf(await posted.catch(rethrow));
  }

  partsOf(screen: Screen): Part[] {
    return this.renderer.render(screen, { isStatusMessage: true }).filter((part) => !isEmpty(part));
  }

  /** The text of a part that is the same at every attempt: all but the status message. */
  #stableText(screen: Screen, index: number): string {
    const { tableId, game, lines, prompt } = screen;
    return this.partsOf(prompt ? { tableId, game, lines } : screen)[index]?.content.trim() ?? '';
  }

  /**
   * Looks for a message that may have been sent already, since a nonce lasts only minutes and a reply has none.
   * Without Read Message History, Discord shows nothing, and the nonce is all that there is.
   */
  async #find(channelId: string, text: string, lastSeenId: string | undefined, isSpeech: boolean) {
    // Discord may keep a webhook's words from the bot, but only one message is ever in doubt.
    const isVoiced = (message: APIMessage): boolean => isSpeech && this.webhooks.isOwn(message);
    const isIt = (message: APIMessage): boolean =>
      isVoiced(message) || (text ? beginsWith(message.content, text) : Boolean(message.components?.length));
    let after = lastSeenId;
    for (let page = 0; page < MAX_PAGES; page++) {
      const query = new URLSearchParams({ limit: String(PAGE), ...(after && { after }) });
      const newestFirst = ((await this.#read(channelId, Routes.channelMessages(channelId), query)) ??
        []) as APIMessage[];
      const own = newestFirst.filter((message) => message.author.id === this.client.user?.id || isVoiced(message));
      // With no last message seen, any but the latest could be an older message that says the same.
      const found = (lastSeenId ? own : own.slice(0, 1)).findLast(isIt);
      if (found || !lastSeenId || newestFirst.length < PAGE) return found?.id;
      after = newestFirst[0]?.id;
    }
    return undefined;
  }
}
