import { type Client, Events, type Message } from 'discord.js';
import { follow, overhear } from '../../host/chat.ts';
import type { Host } from '../../host/host.ts';
import { followRename } from '../../host/names.ts';
import { remarkOf } from './remarks.ts';

/** Records ordinary chat. */
export function listen(client: Client, host: Host): void {
  const guarded =
    <Args extends unknown[]>(work: (...args: Args) => void) =>
    (...args: Args): void => {
      try {
        work(...args);
      } catch (error) {
        host.log.error({ err: error }, 'an event could not be recorded');
      }
    };

  const created = (message: Message): void => {
    if (!message.inGuild() || message.system || message.author.bot) return;
    const { author, member, channelId } = message;
    if (member) followRename(host, channelId, { id: author.id, name: member.nickname ?? author.displayName });
    overhear(host, channelId, remarkOf(message));
  };
  // Without the intent an edit arrives with no words, which is no deletion. A link's preview arrives as an edit too.
  const edited = (_before: unknown, message: Message): void => {
    const isLegible = host.canReadChat && typeof message.content === 'string' && message.editedTimestamp !== null;
    if (isLegible) follow(host, message.id, remarkOf(message));
  };
  const deleted = ({ id }: { id: string }): void => follow(host, id);

  client
    .on(Events.MessageCreate, guarded(created))
    .on(Events.MessageUpdate, guarded(edited))
    .on(Events.MessageDelete, guarded(deleted))
    .on(Events.MessageBulkDelete, (messages) => messages.forEach(guarded(deleted)));
}
