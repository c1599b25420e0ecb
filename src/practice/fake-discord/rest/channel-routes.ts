import { DiscordError, parseBody } from '../errors.ts';
import { ChannelType } from '../protocol.ts';
import type { Channel, Thread } from '../records.ts';
import { newDm, newThread, threadEdit } from '../schemas/channels.ts';
import type { Services } from '../services.ts';
import { BOT, isThread } from '../state.ts';
import { channelFor, messageFor, requirePermission, requireUnlocked } from './access.ts';
import type { Handlers } from './route.ts';

export function channelRoutes({ state, payloads }: Services) {
  function save(channel: Thread) {
    state.apply({ type: 'channel', channel });
    return payloads.channel(channel);
  }

  function startThread(parent: Channel, { id, name, type }: Pick<Thread, 'id' | 'name' | 'type'>) {
    if (parent.type !== ChannelType.Text) throw new DiscordError('wrongChannelType');
    requirePermission(
      state,
      parent,
      type === ChannelType.PublicThread ? 'CreatePublicThreads' : 'CreatePrivateThreads',
    );
    const place = { guildId: parent.guildId, parentId: parent.id };
    return save({ id, name, type, ...place, ownerId: BOT.id, memberIds: [BOT.id], archived: false, locked: false });
  }

  function threadFor(id: string): Thread {
    const channel = channelFor(state, id);
    if (!isThread(channel)) throw new DiscordError('wrongChannelType');
    requireUnlocked(state, channel);
    return channel;
  }

  return {
    getChannel: ({ params }) => payloads.channel(channelFor(state, params.channel)),
    openDm({ body }) {
      const user = state.users.get(parseBody(newDm, body).recipient_id);
      if (!user || user.isBot) throw new DiscordError('invalidRecipient');
      return payloads.channel(state.openDm(user.id));
    },
    createThread: ({ params, body }) =>
      startThread(channelFor(state, params.channel), { ...parseBody(newThread, body), id: state.ids.next() }),
    createMessageThread({ params, body }) {
      const parent = channelFor(state, params.channel);
      const { id } = messageFor(state, parent, params.message);
      if (state.channels.has(id)) throw new DiscordError('threadExists');
      return startThread(parent, { id, name: parseBody(newThread, body).name, type: ChannelType.PublicThread });
    },
    editThread({ params, body }) {
      const thread = threadFor(params.channel);
      const { name = thread.name, archived = thread.archived, locked = thread.locked } = parseBody(threadEdit, body);
      if (thread.archived && archived) throw new DiscordError('threadArchived');
      const needsOwner = name !== thread.name || archived;
      if (locked !== thread.locked || (needsOwner && thread.ownerId !== BOT.id))
        requirePermission(state, thread, 'ManageThreads');
      return save({ ...thread, name, archived, locked });
    },
    getThreadMember({ params }) {
      const thread = channelFor(state, params.channel);
      if (!isThread(thread)) throw new DiscordError('wrongChannelType');
      if (!thread.memberIds.includes(params.user)) throw new DiscordError('unknownMember');
      return { id: thread.id, user_id: params.user, flags: 0 };
    },
    addThreadMember({ params }) {
      const thread = threadFor(params.channel);
      const userId = params.user === '@me' ? BOT.id : params.user;
      if (thread.archived) throw new DiscordError('threadArchived');
      if (!state.member(thread.guildId, userId)) throw new DiscordError('unknownMember');
      if (!thread.memberIds.includes(userId)) save({ ...thread, memberIds: [...thread.memberIds, userId] });
    },
  } satisfies Handlers;
}
