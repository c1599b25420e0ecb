import { z } from 'zod';
import { snowflake, text } from './fields.ts';
import { channelDraft } from './message.ts';

const name = text(1, 80).refine(
  (it) => it.trim() !== '' && !/clyde|discord|[@#:]|```|^(everyone|here)$/i.test(it),
  'Username is not allowed.',
);

export const newWebhook = z.object({ name });

export const webhookDraft = channelDraft
  .omit({ nonce: true, enforce_nonce: true, message_reference: true })
  .extend({ username: name.nullish(), avatar_url: z.url({ protocol: /^https?$/ }).nullish() });

export const webhookQuery = z.object({ wait: z.stringbool().optional(), thread_id: snowflake.optional() });

const PNG = 'data:image/png;base64,';

export const newEmoji = z.object({
  name: z.string().regex(/^\w{2,32}$/, 'Not a name for an emoji.'),
  image: z
    .string()
    .startsWith(PNG, 'Only PNG is simulated.')
    .transform((uri) => Buffer.from(uri.slice(PNG.length), 'base64'))
    .refine((bytes) => bytes.length <= 256 * 1024, 'File cannot be larger than 256.0 kb.'),
});
