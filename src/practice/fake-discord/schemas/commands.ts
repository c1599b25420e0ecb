import { z } from 'zod';
import { CommandType, isBranch, OptionType } from '../protocol.ts';
import { integer, isDistinct, text, totalLength } from './fields.ts';

const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;
const isName = (value: string) => NAME.test(value) && value === value.toLowerCase();
const BAD_NAME = 'A name is 1 to 32 lower-case letters, digits, hyphens or underscores.';

const named = { name: z.string().refine(isName, BAD_NAME), description: text(1, 100) };

export const choices = z.array(z.object({ name: text(1, 100), value: z.union([text(0, 100), z.number()]) })).max(25);

const level = <Option extends z.ZodType<{ name: string }>>(option: Option) =>
  z
    .array(option)
    .max(25)
    .refine((all) => isDistinct(all.map(({ name }) => name)), 'Option names must be unique.');

const parameter = z
  .object({
    type: z.literal([
      OptionType.String,
      OptionType.Integer,
      OptionType.Boolean,
      OptionType.User,
      OptionType.Number,
      OptionType.Attachment,
    ]),
    ...named,
    required: z.boolean().optional(),
    choices: choices.optional(),
    autocomplete: z.boolean().optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: integer(0, 6000).optional(),
    max_length: integer(1, 6000).optional(),
  })
  .refine((it) => !(it.autocomplete && it.choices?.length), 'Autocomplete cannot be combined with choices.')
  .refine(
    (it) => (it.choices ?? []).every(({ value }) => (typeof value === 'string') === (it.type === OptionType.String)),
    "A choice's value must be of its option's type.",
  );

const requiredComeFirst = (options: readonly object[]) => {
  const required = options.map((option) => 'required' in option && option.required === true);
  return required.every((isRequired, index) => !isRequired || index === 0 || required[index - 1]);
};
const REQUIRED_LATE = 'Required options must be placed before non-required options.';

const subcommand = z.object({
  type: z.literal(OptionType.Subcommand),
  ...named,
  options: level(parameter).refine(requiredComeFirst, REQUIRED_LATE).optional(),
});

const group = z.object({ type: z.literal(OptionType.Group), ...named, options: level(subcommand).optional() });

export type Choice = z.output<typeof choices>[number];
export type Parameter = z.output<typeof parameter>;
export type Branch = z.output<typeof subcommand | typeof group>;

interface Described {
  name: string;
  description: string;
  choices?: Choice[];
  options?: Described[];
}

const textsOf = (node: Described): string[] => [
  node.name,
  node.description,
  ...(node.choices ?? []).flatMap(({ name, value }) => [name, String(value)]),
  ...(node.options ?? []).flatMap(textsOf),
];

const command = z
  .object({
    type: z.enum(CommandType).default(CommandType.Slash),
    name: text(1, 32),
    description: text(0, 100).default(''),
    options: level(z.discriminatedUnion('type', [parameter, subcommand, group]))
      .refine(requiredComeFirst, REQUIRED_LATE)
      .refine((all) => all.every(isBranch) || !all.some(isBranch), 'Subcommands cannot stand beside other options.')
      .optional(),
    default_member_permissions: z
      .union([z.string().regex(/^\d+$/), z.int().transform(String)])
      .nullable()
      .default(null),
    contexts: z.array(integer(0, 2)).min(1).nullish(),
    integration_types: z.array(integer(0, 1)).min(1).nullish(),
    nsfw: z.boolean().default(false),
    handler: integer(1, 2).optional(),
  })
  .refine((it) => it.type !== CommandType.Slash || isName(it.name), BAD_NAME)
  .refine(
    (it) =>
      it.type === CommandType.EntryPoint ||
      (it.type === CommandType.Slash ? it.description : !it.description && !it.options?.length),
    'A slash command needs a description; a context-menu command takes no description and no options.',
  )
  .refine((it) => totalLength(textsOf(it)) <= 8000, 'Command exceeds maximum size (8000).');

export const commands = z
  .array(command)
  .refine((all) => isDistinct(all.map(({ type, name }) => `${type} ${name}`)), 'Command names must be unique.');

export type CommandDefinition = z.output<typeof command>;
