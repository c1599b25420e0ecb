import { DiscordError, invalidField, parseBody } from '../errors.ts';
import type { Submission } from '../message-writer.ts';
import { ChannelType } from '../protocol.ts';
import type { Channel } from '../records.ts';
import { historyQuery } from '../schemas/channels.ts';
import { channelDraft, draft } from '../schemas/message.ts';
import type { Services } from '../services.ts';
import { BOT, isThread } from '../state.ts';
import { botMay, channelFor, messageFor, requirePermission, requireUnlocked } from './access.ts';
import type { Handlers } from './route.ts';

export function messageRoutes({ state, writer, payloads }: Services) {
  function requireReachable(channel: Channel): void {
    if (channel.type !== ChannelType.Dm) {
      requirePermission(state, channel, isThread(channel) ? 'SendMessagesInThreads' : 'SendMessages');
    } else if (!state.membershipsOf(channel.userId).some(({ guildId }) => state.member(guildId, BOT.id))) {
      throw new DiscordError('noMutualGuild');
    } else if (state.users.get(channel.userId)?.dmsClosed) {
      throw new DiscordError('dmsClosed');
    }
  }

  function requireWritable(channel: Channel, submission: Submission): void {
    requireUnlocked(state, channel);
    if (submission.draft.embeds?.length) requirePermission(state, channel, 'EmbedLinks');
    if (submission.uploads?.size) requirePermission(state, channel, 'AttachFiles');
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
      requireReachable(channel);
      requireWritable(channel, submission);
      const earlier = isEnforced && nonce !== undefined && writer.byNonce.get(String(nonce));
      if (earlier) return payloads.message(state.messages.get(earlier.id) ?? earlier);

      const replyTo = reference && repliedTo(channel, reference.message_id, reference.fail_if_not_exists ?? true);
      const message = writer.create(channel, { authorId: BOT.id, nonce, replyTo: replyTo ?? undefined }, submission);
      if (nonce !== undefined) writer.byNonce.set(String(nonce), message);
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
      requireWritable(channel, submission);
      return payloads.message(writer.edit(message, submission));
    },
    deleteMessage({ params }) {
      const channel = channelFor(state, params.channel);
      const message = messageFor(state, channel, params.message);
      if (message.authorId !== BOT.id) requirePermission(state, channel, 'ManageMessages');
      state.apply({ type: 'message-deleted', message });
    },
  } satisfies Handlers;
}
