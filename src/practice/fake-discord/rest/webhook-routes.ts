import { randomUUID } from 'node:crypto';
import { DiscordError, invalidField, parseBody } from '../errors.ts';
import { ChannelType } from '../protocol.ts';
import type { Channel, Emoji, Webhook } from '../records.ts';
import { draft } from '../schemas/message.ts';
import { newEmoji, newWebhook, webhookDraft, webhookQuery } from '../schemas/webhooks.ts';
import type { Services } from '../services.ts';
import { BOT, isThread } from '../state.ts';
import { channelFor, messageFor, requirePermission } from './access.ts';
import type { Handlers, RouteRequest } from './route.ts';

const WEBHOOKS_PER_CHANNEL = 15;
const MAX_EMOJIS = 2000;

/** Webhooks, and the application's emojis, which give them their pictures. */
export function webhookRoutes({ state, writer, payloads }: Services) {
  function webhooksIn(channelId: string): Webhook[] {
    const channel = channelFor(state, channelId);
    if (channel.type !== ChannelType.Text) throw new DiscordError('wrongChannelType');
    requirePermission(state, channel, 'ManageWebhooks');
    return [...state.webhooks.values()].filter((it) => it.channelId === channelId);
  }

  function target({ params, query }: RouteRequest): { webhook: Webhook; channel: Channel } {
    const webhook = state.webhooks.get(params.webhook);
    if (!webhook || !state.channels.has(webhook.channelId)) throw new DiscordError('unknownWebhook');
    if (webhook.token !== params.token) throw new DiscordError('expiredToken');
    const channel = state.channels.get(parseBody(webhookQuery, query).thread_id ?? webhook.channelId);
    if (!channel || (isThread(channel) ? channel.parentId : channel.id) !== webhook.channelId)
      throw new DiscordError('unknownChannel');
    if (isThread(channel) && channel.locked) throw new DiscordError('threadLocked');
    return { webhook, channel };
  }

  function ownMessage(request: RouteRequest) {
    const { webhook, channel } = target(request);
    const message = messageFor(state, channel, request.params.message);
    if (message.authorId !== webhook.id) throw new DiscordError('unknownMessage');
    return message;
  }

  const emojiPayload = ({ id, name }: Emoji) => ({ id, name, animated: false, available: true });

  return {
    getWebhooks: ({ params }) => webhooksIn(params.channel).map((it) => payloads.webhook(it)),
    createWebhook({ params, body }) {
      if (webhooksIn(params.channel).length >= WEBHOOKS_PER_CHANNEL) throw new DiscordError('tooManyWebhooks');
      const identity = { id: state.ids.next(), token: randomUUID(), applicationId: BOT.id };
      const webhook = { ...identity, channelId: params.channel, ...parseBody(newWebhook, body) };
      state.apply({ type: 'webhook', webhook });
      return payloads.webhook(webhook);
    },
    executeWebhook(request) {
      const { webhook, channel } = target(request);
      const { username, avatar_url: avatarUrl, ...rest } = parseBody(webhookDraft, request.body);
      const emojiId = /^https:\/\/cdn\.discordapp\.com\/emojis\/(\d+)\.(?:png|webp)$/.exec(avatarUrl ?? '')?.[1];
      const avatarId = state.emojis.get(emojiId ?? '')?.id;
      const author = { name: username?.trim() ?? webhook.name, avatarId, applicationId: webhook.applicationId };
      const submission = { draft: rest, uploads: request.uploads };
      const message = writer.create(channel, { authorId: webhook.id, webhook: author }, submission);
      return parseBody(webhookQuery, request.query).wait ? payloads.message(message, true) : undefined;
    },
    editWebhookMessage: (request) =>
      payloads.message(writer.edit(ownMessage(request), { draft: parseBody(draft, request.body) }), true),
    deleteWebhookMessage(request) {
      state.apply({ type: 'message-deleted', message: ownMessage(request) });
    },
    getEmojis: () => ({ items: [...state.emojis.values()].map(emojiPayload) }),
    createEmoji({ body }) {
      const { name, image } = parseBody(newEmoji, body);
      if (state.emojis.size >= MAX_EMOJIS) throw new DiscordError('tooManyEmojis');
      if ([...state.emojis.values()].some((it) => it.name === name)) throw invalidField('name', 'Name is taken.');
      const emoji = { id: state.ids.next(), name };
      state.apply({ type: 'file', id: emoji.id, data: image });
      state.apply({ type: 'emoji', emoji });
      return emojiPayload(emoji);
    },
  } satisfies Handlers;
}
