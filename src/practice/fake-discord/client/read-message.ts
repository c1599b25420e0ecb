import { withUnknownUsers } from '../mentions.ts';
import type { Message } from '../records.ts';
import type { Control } from '../schemas/components.ts';
import { textsOf } from '../schemas/message.ts';

/** Every button and menu of a message, in reading order. */
export const controlsOf = (message: Message): Control[] => message.components.flatMap((row) => row.components);

/** A button's label, or a menu's placeholder. */
export const nameOf = (control: Control): string =>
  ('style' in control ? (control.label ?? control.emoji?.name) : control.placeholder) ?? '';

/** A message's content and its embeds' words, as one text. */
export const textOf = (message: Message): string =>
  [withUnknownUsers(message), ...message.embeds.flatMap(textsOf)].filter(Boolean).join('\n');
