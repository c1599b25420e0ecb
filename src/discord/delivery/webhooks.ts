import {
  type APIMessage,
  type APIWebhook,
  type Client,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  PermissionFlagsBits,
  RateLimitError,
  type REST,
  Routes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Face } from '../../engine/art/faces.ts';
import { MINUTE } from '../../engine/index.ts';
import { looksLike } from '../../engine/lookalikes.ts';
import type { Place } from '../../tables/table.ts';
import { breakInvites } from '../render/markup.ts';
import { asDeliveryError, codeOf, rethrow } from './errors.ts';
import type { FaceEmojis } from './face-emojis.ts';

const WEBHOOK_NAME = 'Tamada';
const BARRED_NAME = /clyde|discord|[@#:]|```|^(everyone|here)$/i;
const LONGEST_NAME = 80;
/** Discord takes about 30 a minute from all of a channel's webhooks, and gives no warning. */
const MESSAGES_A_MINUTE = 28;
/** How long a channel that has no room for a webhook is left alone. */
const AFTER_REFUSAL = 10 * MINUTE;

const NEEDED = [PermissionFlagsBits.ManageWebhooks, PermissionFlagsBits.ReadMessageHistory];
const GONE: readonly unknown[] = [Code.UnknownWebhook, Code.InvalidWebhookToken];

interface Webhook {
  readonly id: string;
  readonly token: string;
  /** When it posted, within the last minute. */
  sentAt: number[];
}

export interface Speaker {
  readonly name: string;
  readonly face: Face;
}

/** Posts under characters' names, through one webhook for a channel and its threads. Tokens are kept only in memory. */
export class Webhooks {
  readonly #byChannel: LRUCache<string, Webhook>;
  /** By channel, until when it is not worth trying. */
  readonly #resting = new LRUCache<string, number>({ max: 5000 });

  /** `rest` must never retry, since a webhook takes no nonce. */
  constructor(
    private readonly client: Client,
    private readonly rest: REST,
    private readonly emojis: FaceEmojis,
    private readonly now: () => number,
  ) {
    this.#byChannel = new LRUCache({ max: 5000, fetchMethod: (channelId) => this.#findOrCreate(channelId) });
  }

  isUsable(place: Place): boolean {
    return this.#isPermitted(place) && this.now() >= (this.#resting.get(this.#route(place.channelId).parentId) ?? 0);
  }

  /** Only the channel's history can tell whether a line in doubt has arrived, so that is needed too. */
  #isPermitted({ guildId, channelId }: Place): boolean {
    const guild = this.client.guilds.cache.get(guildId);
    const held = guild?.members.me && guild.channels.cache.get(channelId)?.permissionsFor(guild.members.me);
    return held?.has(NEEDED) === true;
  }

  isOwn({ webhook_id, application_id }: Pick<APIMessage, 'webhook_id' | 'application_id'>): boolean {
    return application_id === this.client.application?.id && Boolean(webhook_id) && webhook_id !== application_id;
  }

  /** Resolves to the message's id, or to nothing if it is certain that none was made. */
  async post(place: Place, { name, face }: Speaker, content: string): Promise<string | undefined> {
    if (!this.isUsable(place) || !this.#isAllowed(place, name)) return undefined;
    const { parentId, query } = this.#route(place.channelId);
    const webhook = await this.#byChannel.fetch(parentId).catch((error: unknown) => {
      if (error instanceof DiscordAPIError) this.#resting.set(parentId, this.now() + AFTER_REFUSAL);
    });
    if (!webhook) return undefined;
    webhook.sentAt = [...webhook.sentAt.filter((at) => this.now() - at < MINUTE), this.now()];
    if (webhook.sentAt.length >= MESSAGES_A_MINUTE) this.#resting.set(parentId, (webhook.sentAt[0] ?? 0) + MINUTE);

    const avatar = await this.emojis.addressOf(face);
    const body = { content, username: breakInvites(name), avatar_url: avatar, allowed_mentions: { parse: [] } };
    query.set('wait', 'true');
    try {
      const route = Routes.webhook(webhook.id, webhook.token);
      return ((await this.rest.post(route, { body, query, auth: false })) as APIMessage).id;
    } catch (error) {
      const failure = asDeliveryError(error);
      if (error instanceof RateLimitError) this.#resting.set(parentId, this.now() + (failure.retryAfter ?? 0));
      else if (GONE.includes(codeOf(error))) this.#byChannel.delete(parentId);
      else if (!(error instanceof DiscordAPIError) || failure.fault === 'censored') throw failure;
      return undefined;
    }
  }

  /** Changes one of its messages or, with no content, deletes it. One whose webhook has gone stays as it is. */
  async rewrite({ id, channel_id, webhook_id }: APIMessage, content: string | undefined): Promise<void> {
    const { parentId, query } = this.#route(channel_id);
    if (this.#isBarred(channel_id) && !this.#byChannel.has(parentId)) return;
    try {
      const webhook = await this.#byChannel.fetch(parentId);
      if (!webhook || webhook.id !== webhook_id) return;
      const route = Routes.webhookMessage(webhook.id, webhook.token, id);
      if (content === undefined) await this.rest.delete(route, { query, auth: false });
      else await this.rest.patch(route, { body: { content, allowed_mentions: { parse: [] } }, query, auth: false });
    } catch (error) {
      if (GONE.includes(codeOf(error))) this.#byChannel.delete(parentId);
      else if (!(error instanceof DiscordAPIError)) await rethrow(error);
    }
  }

  /** Whether the webhook that posted a message has been deleted, or its token can no longer be had. */
  async isLost({ channel_id, webhook_id }: APIMessage): Promise<boolean> {
    const { parentId } = this.#route(channel_id);
    if (this.#isBarred(channel_id)) return this.#byChannel.get(parentId)?.id !== webhook_id;
    const all = (await this.client.rest.get(Routes.channelWebhooks(parentId))) as APIWebhook[];
    return !all.some(({ id }) => id === webhook_id);
  }

  #isBarred(channelId: string): boolean {
    const channel = this.client.channels.cache.get(channelId);
    return channel !== undefined && !channel.isDMBased() && !this.#isPermitted({ guildId: channel.guildId, channelId });
  }

  /** A character never takes the bot's own name. */
  #isAllowed({ guildId }: Place, name: string): boolean {
    const own = [WEBHOOK_NAME, this.client.user?.username, this.client.guilds.cache.get(guildId)?.members.me?.nickname];
    return name.length <= LONGEST_NAME && !BARRED_NAME.test(name) && !own.some((it) => it && looksLike(it, name));
  }

  #route(channelId: string): { parentId: string; query: URLSearchParams } {
    const channel = this.client.channels.cache.get(channelId);
    const parentId = channel?.isThread() ? channel.parentId : null;
    return { parentId: parentId ?? channelId, query: new URLSearchParams(parentId ? { thread_id: channelId } : {}) };
  }

  async #findOrCreate(channelId: string): Promise<Webhook> {
    const route = Routes.channelWebhooks(channelId);
    const all = (await this.client.rest.get(route)) as APIWebhook[];
    const own = all.find(({ application_id, token }) => token && application_id === this.client.application?.id);
    const { id, token = '' } =
      own ?? ((await this.client.rest.post(route, { body: { name: WEBHOOK_NAME } })) as APIWebhook);
    return { id, token, sentAt: [] };
  }
}
