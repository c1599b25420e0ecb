import type { CommandInteractionResolvedData, Guild, Message } from 'discord.js';
import { tidy } from '../engine/value.ts';
import type { NameOf } from '../tables/guards.ts';

type Mentioned = Pick<CommandInteractionResolvedData, 'users' | 'members'> | Message['mentions'];

/** Names the people that came with a message or a command, and the server's roles and channels. */
export const namesIn =
  (guild: Guild | null, mentioned: Mentioned | null | undefined): NameOf =>
  (id) => {
    const member = mentioned?.members?.get(id) ?? guild?.members.cache.get(id);
    const person = member && 'displayName' in member ? member : mentioned?.users?.get(id);
    const name = person?.displayName ?? (guild?.roles.cache.get(id) ?? guild?.channels.cache.get(id))?.name;
    return name && tidy(name, 'one');
  };
