import { type Client, Events, type Message, MessageType } from 'discord.js';
import { followRename } from '../../tables/channel-events.ts';
import { type ChatMessage, followEdit, recordChat } from '../../tables/chat.ts';
import type { PostedPicture } from '../../tables/chat-pictures.ts';
import { followDeletions } from '../../tables/line-edits.ts';
import { ProxiedChat } from '../../tables/proxied-chat.ts';
import type { TableService } from '../../tables/service.ts';
import { namesIn } from '../mentions.ts';
import type { PictureFetcher } from './picture-fetcher.ts';

/** Its type only says which to fetch: what is kept goes by the bytes. */
const picturesIn = ({ attachments }: Message): PostedPicture[] =>
  attachments
    .filter(({ contentType }) => /^image\/(png|jpeg|gif|webp)\b/.test(contentType ?? ''))
    .map(({ id, url, size, name, description, spoiler }) => ({
      id,
      url,
      size,
      alt: description,
      isSpoiler: spoiler || name.startsWith('SPOILER_'),
    }));

export const chatMessageOf = (message: Message): ChatMessage => ({
  messageId: message.id,
  authorId: message.author.id,
  at: message.createdTimestamp,
  text: message.content,
  mentioned: namesIn(message.guild, message.mentions),
  pictures: picturesIn(message),
  repliesTo: message.type === MessageType.Reply ? message.reference?.messageId : undefined,
});

/** Records ordinary chat, and has the log follow what becomes of any message. */
export function recordOrdinaryChat(client: Client, service: TableService, pictures: PictureFetcher): void {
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
    if (message.attachments.size > 0) pictures.wake();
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
    // A proxy bot's copy may have been waiting for this.
    pictures.wake();
  };

  client
    .on(Events.MessageCreate, guarded(created))
    .on(Events.MessageUpdate, guarded(edited))
    .on(Events.MessageDelete, ({ channelId, id }) => guarded(deleted)(channelId, [id]))
    .on(Events.MessageBulkDelete, (messages, { id }) => guarded(deleted)(id, [...messages.keys()]));
}
