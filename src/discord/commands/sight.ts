import { ChannelType, type Interaction, PermissionFlagsBits } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { SECOND } from '../../engine/index.ts';
import { isInThread } from './permissions.ts';

export type CanSee = (channelId: string) => boolean;

/** Each costs up to two requests, so a list asks about only its latest. */
const MOST_ASKED = 20;

/** Undefined where only Discord can say: for a private thread, or one that is archived and so not cached. */
export function sightOf(interaction: Interaction, channelId: string): boolean | undefined {
  if (channelId === interaction.channelId) return true;
  if (!interaction.inCachedGuild()) return false;
  if (interaction.memberPermissions.has(PermissionFlagsBits.Administrator)) return true;
  const channel = interaction.guild.channels.cache.get(channelId);
  if (!channel) return undefined;
  const held = channel.permissionsFor(interaction.member);
  if (!held?.has(PermissionFlagsBits.ViewChannel)) return false;
  return channel.type !== ChannelType.PrivateThread || held.has(PermissionFlagsBits.ManageThreads) || undefined;
}

/** Which of their server's channels and threads a person can read. */
export class Sight {
  /** Autocomplete would otherwise ask at every keystroke. */
  readonly #asked = new LRUCache<string, Promise<boolean>>({ max: 10_000, ttl: 30 * SECOND });

  /** Runs `read`, and again if it had to know of channels that Discord must be asked about. */
  async use<T>(interaction: Interaction, read: (canSee: CanSee) => T): Promise<T> {
    const unknown = new Set<string>();
    const first = read((id) => sightOf(interaction, id) ?? !unknown.add(id));
    if (unknown.size === 0) return first;
    const asking = [...unknown].slice(0, MOST_ASKED).map(async (id) => ((await this.#ask(interaction, id)) ? id : ''));
    const seen = await Promise.all(asking);
    return read((id) => sightOf(interaction, id) ?? seen.includes(id));
  }

  /** What Discord will not tell counts as hidden. */
  #ask(interaction: Interaction, channelId: string): Promise<boolean> {
    const key = `${channelId} ${interaction.user.id}`;
    const ask = async (): Promise<boolean> => {
      const channel = await interaction.client.channels.fetch(channelId);
      return (
        sightOf(interaction, channelId) ?? (channel?.isThread() === true && isInThread(channel, interaction.user.id))
      );
    };
    const answer = this.#asked.get(key) ?? ask().catch(() => false);
    if (!this.#asked.has(key)) this.#asked.set(key, answer);
    return answer;
  }
}
