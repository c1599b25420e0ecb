import type { User } from '../fake-discord/records.ts';
import { useClient } from './client.ts';

const TINTS = 4;

export function Avatar({ user, fileId }: { user: User; fileId?: string }) {
  const { players } = useClient().screen;
  if (fileId) return <img class="avatar" src={`/attachments/${fileId}/avatar.png`} alt="" />;
  if (user.isBot) return <img class="avatar" src="/icon.svg" alt="" />;
  const tint = players.findIndex(({ id }) => id === user.id) % TINTS;
  const [initial] = user.name;
  return <span class={`avatar tint-${tint}`} data-initial={initial} aria-hidden="true" />;
}
