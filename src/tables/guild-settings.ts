import type { GuildSettings } from '../store/guild-settings.ts';
import type { Actor, Result } from './guards.ts';
import type { TableService } from './service.ts';
import { refused } from './text/refusals.ts';

export type { GuildSettings };

/** Someone who wants to open a table. */
export interface Opener extends Actor {
  /** Missing where they ask from a DM. */
  readonly member?: {
    readonly roleIds: readonly string[];
    /** Where they ask from. For a thread, its parent. */
    readonly channelId: string;
    /** Of a role, or of a channel that they can see. */
    nameOf(id: string): string | undefined;
  };
}

const UNSET = { hostRoleId: null, channelIds: null, games: null, pace: 'live', recordsChat: true } as const;

export const settingsOf = ({ store }: TableService, guildId: string): GuildSettings =>
  store.guildSettings.get(guildId) ?? { guildId, ...UNSET };

export function changeSettings(service: TableService, guildId: string, changes: Partial<GuildSettings>): void {
  service.store.guildSettings.save({ ...settingsOf(service, guildId), ...changes });
}

/** Why the server's settings do not let this person open this game where they are. */
export function unlessAllowed(service: TableService, opener: Opener, guildId: string, game: string): Result {
  const { hostRoleId, channelIds, games } = settingsOf(service, guildId);
  const { member, isManager } = opener;
  if (!member && (hostRoleId || channelIds)) return refused('not-from-dm');
  if (member && hostRoleId && !isManager && !member.roleIds.includes(hostRoleId))
    return refused('may-not-host', member.nameOf(hostRoleId));
  if (member && channelIds?.includes(member.channelId) === false)
    return refused(
      'not-this-channel',
      channelIds.flatMap((id) => member.nameOf(id) ?? []),
    );
  if (games?.includes(game) === false)
    return refused(
      'not-this-game',
      games.flatMap((id) => service.games.get(id)?.title ?? []),
    );
  return undefined;
}
