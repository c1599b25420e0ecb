import { z } from 'zod';
import { MAX_CONTENT, MessageFlag } from '../protocol.ts';
import { rows } from './components.ts';
import { integer, snowflake, text, totalLength } from './fields.ts';

const picture = z.object({ url: text(1, 2048).regex(/^(https?|attachment):\/\//, 'Not a well formed URL.') });

const embedFields = z.object({
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  url: text(1, 2048).nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  color: integer(0, 0xffffff).nullish(),
  author: z.object({ name: text(1, 256) }).nullish(),
  footer: z.object({ text: text(1, 2048) }).nullish(),
  image: picture.nullish(),
  thumbnail: picture.nullish(),
  fields: z
    .array(z.object({ name: text(0, 256), value: text(0, 1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
});

export type Embed = z.output<typeof embedFields>;

export const textsOf = ({ title, description, author, footer, fields }: Embed): string[] =>
  [
    author?.name,
    title,
    description,
    ...(fields ?? []).flatMap(({ name, value }) => [name, value]),
    footer?.text,
  ].flatMap((value) => value || []);

const embeds = z
  .array(embedFields.refine((it) => textsOf(it).length > 0 || it.image || it.thumbnail, 'An embed cannot be empty.'))
  .max(10)
  .refine((all) => totalLength(all.flatMap(textsOf)) <= 6000, 'Embed size exceeds maximum size of 6000.');

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
    replied_user: z.boolean().nullish(),
  })
  .refine(
    (it) => (['users', 'roles'] as const).every((kind) => !(it.parse?.includes(kind) && it[kind]?.length)),
    'parse is mutually exclusive with a list of the same kind.',
  );

const attachment = z.object({
  id: z.union([z.string(), z.int()]).transform(String),
  filename: text(1, 1024).nullish(),
  description: text(0, 1024).nullish(),
});

const flags = (allowed: number) =>
  z
    .int()
    .refine((value) => (value & ~allowed) === 0, 'A flag is not allowed here, or is not simulated.')
    .nullish();

const QUIET_FLAGS = MessageFlag.SuppressEmbeds | MessageFlag.Silent;

/** The body of an interaction's reply or follow-up, and of any edit. */
export const draft = z.object({
  content: text(0, MAX_CONTENT).nullish(),
  embeds: embeds.nullish(),
  components: rows.nullish(),
  allowed_mentions: allowedMentions.nullish(),
  attachments: z.array(attachment).max(10).nullish(),
  flags: flags(QUIET_FLAGS | MessageFlag.Ephemeral),
});

export const channelDraft = draft.extend({
  flags: flags(QUIET_FLAGS),
  nonce: z.union([text(0, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() }).nullish(),
});

export const deferral = z.object({ flags: flags(MessageFlag.Ephemeral) });

export type Draft = z.output<typeof draft>;
export type AllowedMentions = z.output<typeof allowedMentions>;
