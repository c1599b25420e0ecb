import { DiscordError, invalidField, parseBody } from '../errors.ts';
import { ExpiringMap } from '../expiring-map.ts';
import type { Faults } from '../faults.ts';
import type { Submission } from '../message-writer.ts';
import { ChannelType } from '../protocol.ts';
import type { Channel, Message } from '../records.ts';
import { historyQuery } from '../schemas/channels.ts';
import { channelDraft, draft } from '../schemas/message.ts';
import type { Services } from '../services.ts';
import { BOT, isThread } from '../state.ts';
import { botMay, channelFor, demand, demandUnlocked, messageFor } from './access.ts';
import type { Handlers } from './route.ts';

export function messageRoutes({ state, posts, payloads }: Services, nonceLifeMs: number, faults: Faults) {
  // Discord scopes a nonce to its author, not to a channel.
  const byNonce = new ExpiringMap<Message>(nonceLifeMs);

  function demandReachable(channel: Channel): void {
    if (channel.type !== ChannelType.Dm) {
      demand(state, channel, isThread(channel) ? 'SendMessagesInThreads' : 'SendMessages');
    } else if (!state.membershipsOf(channel.userId).some(({ guildId }) => state.member(guildId, BOT.id))) {
      throw new DiscordError('noMutualGuild');
    } else if (state.users.get(channel.userId)?.dmsClosed) {
      throw new DiscordError('dmsClosed');
    }
  }

  function demandWritable(channel: Channel, submission: Submission): void {
    demandUnlocked(state, channel);
    if (submission.draft.embeds?.length) demand(state, channel, 'EmbedLinks');
    if (submission.uploads?.size) demand(state, channel, 'AttachFiles');
  }

  function repliedTo(channel: Channel, id: string, mustExist: boolean): string | undefined {
    if (!botMay(state, channel, 'ReadMessageHistory')) throw new DiscordError('replyWithoutHistory');
    if (state.messages.get(id)?.channelId === channel.id) return id;
    if (mustExist) throw invalidField('message_reference', 'Unknown message');
    return undefined;
  }

  return {
    createMessage({ params, body, uploads }) {
      const channel = channelFor(state, params.channel);
      const submission = { draft: parseBody(channelDraft, body), uploads };
      const { enforce_nonce: isEnforced, message_reference: reference } = submission.draft;
      const nonce = submission.draft.nonce ?? undefined;
      demandReachable(channel);
      demandWritable(channel, submission);
      const earlier = isEnforced && nonce !== undefined && byNonce.get(`${faults.nonceEra} ${nonce}`);
      if (earlier) return payloads.message(state.messages.get(earlier.id) ?? earlier);

      const replyTo = reference && repliedTo(channel, reference.message_id, reference.fail_if_not_exists ?? true);
      const message = posts.create(channel, { authorId: BOT.id, nonce, replyTo: replyTo ?? undefined }, submission);
      if (nonce !== undefined) byNonce.set(`${faults.nonceEra} ${nonce}`, message);
      return payloads.message(message);
    },
    getMessages({ params, query }) {
      const channel = channelFor(state, params.channel);
      if (!botMay(state, channel, 'ReadMessageHistory')) return [];
      const messages = state.history(channel.id, parseBody(historyQuery, query), ({ onlyFor }) => !onlyFor);
      // Discord gives a nonce back when the message is made, and never afterwards.
      return messages.reverse().map((message) => payloads.message({ ...message, nonce: undefined }));
    },
    getMessage({ params }) {
      const channel = channelFor(state, params.channel);
      if (!botMay(state, channel, 'ReadMessageHistory')) throw new DiscordError('missingAccess');
      return payloads.message({ ...messageFor(state, channel, params.message), nonce: undefined });
    },
    editMessage({ params, body, uploads }) {
      const channel = channelFor(state, params.channel);
      const message = messageFor(state, channel, params.message);
      if (message.authorId !== BOT.id) throw new DiscordError('notAuthor');
      const submission = { draft: parseBody(draft, body), uploads };
      demandWritable(channel, submission);
      return payloads.message(posts.edit(message, submission));
    },
    deleteMessage({ params }) {
      const channel = channelFor(state, params.channel);
      const message = messageFor(state, channel, params.message);
      if (message.authorId !== BOT.id) demand(state, channel, 'ManageMessages');
      state.apply({ type: 'message-deleted', message });
    },
  } satisfies Handlers;
}
