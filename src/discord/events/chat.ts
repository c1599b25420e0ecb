import { type Client, Events, type Message } from 'discord.js';
import { followRename } from '../../tables/channel-events.ts';
import { type ChatMessage, followEdit, recordChat } from '../../tables/chat.ts';
import { followDeletions } from '../../tables/line-edits.ts';
import { ProxiedChat } from '../../tables/proxied-chat.ts';
import type { TableService } from '../../tables/service.ts';
import { namesIn } from '../mentions.ts';

export const chatMessageOf = ({ id, author, content, guild, mentions, createdTimestamp }: Message): ChatMessage => ({
  messageId: id,
  authorId: author.id,
  at: createdTimestamp,
  text: content,
  mentioned: namesIn(guild, mentions),
});

/** Records ordinary chat, and has the log follow what becomes of any message. */
export function recordOrdinaryChat(client: Client, service: TableService): void {
  const proxied = new ProxiedChat(service);
  const guarded =
    <Args extends unknown[]>(work: (...args: Args) => void) =>
    (...args: Args): void => {
      try {
        work(...args);
      } catch (error) {
        service.log.error({ err: error }, 'an event could not be recorded');
      }
    };

  const created = (message: Message): void => {
    const { author, member, channelId, webhookId, applicationId } = message;
    if (webhookId && applicationId !== client.application?.id)
      proxied.onWebhookMessage(channelId, { ...chatMessageOf(message), speaker: author.username });
    if (!message.inGuild() || message.system || author.bot || webhookId) return;
    proxied.onMessage(channelId, chatMessageOf(message));
    if (member) followRename(service, channelId, { id: author.id, name: member.nickname ?? author.displayName });
    recordChat(service, channelId, chatMessageOf(message));
  };
  // Without the intent an edit arrives with no words, which is no deletion. A link's preview arrives as an edit too.
  const edited = (_before: unknown, message: Message): void => {
    const isLegible = service.canReadChat && typeof message.content === 'string' && message.editedTimestamp !== null;
    if (isLegible) followEdit(service, message.id, chatMessageOf(message));
  };
  const deleted = (channelId: string, ids: string[]): void => {
    for (const id of ids) {
      followEdit(service, id);
      proxied.onDeleted(channelId, id);
    }
    followDeletions(service, ids);
  };

  client
    .on(Events.MessageCreate, guarded(created))
    .on(Events.MessageUpdate, guarded(edited))
    .on(Events.MessageDelete, ({ channelId, id }) => guarded(deleted)(channelId, [id]))
    .on(Events.MessageBulkDelete, (messages, { id }) => guarded(deleted)(id, [...messages.keys()]));
}
