import { DiscordError, invalidField, parseBody } from '../errors.ts';
import { ExpiringMap } from '../expiring-map.ts';
import type { Faults } from '../faults.ts';
import type { Submission } from '../posts.ts';
import { ChannelType } from '../protocol.ts';
import type { Channel, Message } from '../records.ts';
import { historyQuery } from '../schemas/channels.ts';
import { channelDraft, draft } from '../schemas/message.ts';
import type { Services } from '../services.ts';
import { BOT, isThread } from '../world.ts';
import { botMay, channelFor, demand, demandUnlocked, messageFor } from './access.ts';
import type { Handlers } from './route.ts';

export function messageRoutes({ world, posts, payloads }: Services, nonceLifeMs: number, faults: Faults) {
  // Discord scopes a nonce to its author, not to a channel.
  const byNonce = new ExpiringMap<Message>(nonceLifeMs);

  function demandReachable(channel: Channel): void {
    if (channel.type !== ChannelType.Dm) {
      demand(world, channel, isThread(channel) ? 'SendMessagesInThreads' : 'SendMessages');
    } else if (!world.membershipsOf(channel.userId).some(({ guildId }) => world.member(guildId, BOT.id))) {
      throw new DiscordError('noMutualGuild');
    } else if (world.users.get(channel.userId)?.dmsClosed) {
      throw new DiscordError('dmsClosed');
    }
  }

  function demandWritable(channel: Channel, submission: Submission): void {
    demandUnlocked(world, channel);
    if (submission.draft.embeds?.length) demand(world, channel, 'EmbedLinks');
    if (submission.uploads?.size) demand(world, channel, 'AttachFiles');
  }

  function repliedTo(channel: Channel, id: string, mustExist: boolean): string | undefined {
    if (!botMay(world, channel, 'ReadMessageHistory')) throw new DiscordError('replyWithoutHistory');
    if (world.messages.get(id)?.channelId === channel.id) return id;
    if (mustExist) throw invalidField('message_reference', 'Unknown message');
    return undefined;
  }

  return {
    createMessage({ params, body, uploads }) {
      const channel = channelFor(world, params.channel);
      const submission = { draft: parseBody(channelDraft, body), uploads };
      const { enforce_nonce: isEnforced, message_reference: reference } = submission.draft;
      const nonce = submission.draft.nonce ?? undefined;
      demandReachable(channel);
      demandWritable(channel, submission);
      const earlier = isEnforced && nonce !== undefined && byNonce.get(`${faults.nonceEra} ${nonce}`);
      if (earlier) return payloads.message(world.messages.get(earlier.id) ?? earlier);

      const replyTo = reference && repliedTo(channel, reference.message_id, reference.fail_if_not_exists ?? true);
      const message = posts.create(channel, { authorId: BOT.id, nonce, replyTo: replyTo ?? undefined }, submission);
      if (nonce !== undefined) byNonce.set(`${faults.nonceEra} ${nonce}`, message);
      return payloads.message(message);
    },
    getMessages({ params, query }) {
      const channel = channelFor(world, params.channel);
      if (!botMay(world, channel, 'ReadMessageHistory')) return [];
      const messages = world.history(channel.id, parseBody(historyQuery, query), ({ onlyFor }) => !onlyFor);
      // Discord gives a nonce back when the message is made, and never afterwards.
      return messages.reverse().map((message) => payloads.message({ ...message, nonce: undefined }));
    },
    getMessage({ params }) {
      const channel = channelFor(world, params.channel);
      if (!botMay(world, channel, 'ReadMessageHistory')) throw new DiscordError('missingAccess');
      return payloads.message({ ...messageFor(world, channel, params.message), nonce: undefined });
    },
    editMessage({ params, body, uploads }) {
      const channel = channelFor(world, params.channel);
      const message = messageFor(world, channel, params.message);
      if (message.authorId !== BOT.id) throw new DiscordError('notAuthor');
      const submission = { draft: parseBody(draft, body), uploads };
      demandWritable(channel, submission);
      return payloads.message(posts.edit(message, submission));
    },
    deleteMessage({ params }) {
      const channel = channelFor(world, params.channel);
      const message = messageFor(world, channel, params.message);
      if (message.authorId !== BOT.id) demand(world, channel, 'ManageMessages');
      world.apply({ type: 'message-deleted', message });
    },
  } satisfies Handlers;
}
