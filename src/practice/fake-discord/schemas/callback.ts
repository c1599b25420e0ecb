import { z } from 'zod';
import { CallbackType } from '../protocol.ts';
import { choices } from './commands.ts';
import { modal } from './components.ts';
import { deferral, draft } from './message.ts';

export const callback = z.discriminatedUnion('type', [
  z.object({ type: z.literal(CallbackType.Reply), data: draft }),
  z.object({ type: z.literal(CallbackType.DeferReply), data: deferral.nullish() }),
  z.object({ type: z.literal(CallbackType.DeferUpdate) }),
  z.object({ type: z.literal(CallbackType.Update), data: draft.nullish() }),
  z.object({ type: z.literal(CallbackType.Choices), data: z.object({ choices }) }),
  z.object({ type: z.literal(CallbackType.Form), data: modal }),
]);

export type Callback = z.output<typeof callback>;
