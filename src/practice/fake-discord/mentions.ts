import type { Message } from './records.ts';
import type { AllowedMentions } from './schemas/message.ts';

export const PING_ANYONE: AllowedMentions = { parse: ['users', 'roles', 'everyone'] };
export const PING_USERS: AllowedMentions = { parse: ['users'] };

/** Who is notified by this text. Backslashes and code spans are not trusted to prevent a ping. */
export function pingsIn(content: string, allowed: AllowedMentions): string[] {
  const pinged = new Set<string>();
  for (const [, sigil, id = ''] of content.matchAll(/<@([!&]?)(\d{17,20})>/g)) {
    const kind = sigil === '&' ? 'roles' : 'users';
    if (allowed.parse?.includes(kind) || allowed[kind]?.includes(id)) pinged.add(id);
  }
  if (allowed.parse?.includes('everyone') && /@(everyone|here)/.test(content)) pinged.add('everyone');
  return [...pinged];
}

/** A message's content, less the mentions that the app cannot put a name to. */
export const withUnknownUsers = ({ content, pinged, mentioned = pinged }: Message): string =>
  content.replace(/(?<!\\)<@!?(\d+)>/g, (mention, id) => (mentioned.includes(id) ? mention : '@unknown-user'));
