import { type Client, Events, type Message } from 'discord.js';
import { followRename } from '../../tables/channel-events.ts';
import { type ChatMessage, followEdit, recordChat } from '../../tables/chat.ts';
import type { TableService } from '../../tables/service.ts';
import { namesIn } from '../mentions.ts';

export const chatMessageOf = ({ id, author, content, guild, mentions, createdTimestamp }: Message): ChatMessage => ({
  messageId: id,
  authorId: author.id,
  at: createdTimestamp,
  text: content,
  mentioned: namesIn(guild, mentions),
});

/** Records ordinary chat. */
export function recordOrdinaryChat(client: Client, service: TableService): void {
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
    if (!message.inGuild() || message.system || message.author.bot) return;
    const { author, member, channelId } = message;
    if (member) followRename(service, channelId, { id: author.id, name: member.nickname ?? author.displayName });
    recordChat(service, channelId, chatMessageOf(message));
  };
  // Without the intent an edit arrives with no words, which is no deletion. A link's preview arrives as an edit too.
  const edited = (_before: unknown, message: Message): void => {
    const isLegible = service.canReadChat && typeof message.content === 'string' && message.editedTimestamp !== null;
    if (isLegible) followEdit(service, message.id, chatMessageOf(message));
  };
  const deleted = ({ id }: { id: string }): void => followEdit(service, id);

  client
    .on(Events.MessageCreate, guarded(created))
    .on(Events.MessageUpdate, guarded(edited))
    .on(Events.MessageDelete, guarded(deleted))
    .on(Events.MessageBulkDelete, (messages) => messages.forEach(guarded(deleted)));
}
