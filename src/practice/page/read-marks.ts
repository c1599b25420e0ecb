import { isBefore } from '../fake-discord/snowflake.ts';
import type { Screen } from '../server/protocol.ts';

const keyOf = (personId: string, channelId: string) => `tamada.read.${personId}.${channelId}`;

export function markRead({ me, channel, messages }: Screen): void {
  const newest = messages.at(-1);
  if (channel && newest) localStorage.setItem(keyOf(me.id, channel.id), newest.id);
}

export const isUnread = (personId: string, channelId: string, latestId: string | undefined): boolean =>
  latestId !== undefined && isBefore(localStorage.getItem(keyOf(personId, channelId)) ?? '0', latestId);
