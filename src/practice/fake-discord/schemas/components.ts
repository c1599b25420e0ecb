import { z } from 'zod';
import { ButtonStyle, ComponentType } from '../protocol.ts';
import { integer, isDistinct, snowflake, text } from './fields.ts';

const customId = text(1, 100);
const DUPLICATE_ID = 'Component custom id cannot be duplicated.';

const emoji = z
  .object({ id: snowflake.nullish(), name: z.string() })
  .refine(({ id, name }) => id || /^(\p{Extended_Pictographic}|\p{Regional_Indicator}|.\ufe0f?\u20e3)/u.test(name), {
    error: 'Invalid emoji.',
  });

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.enum(ButtonStyle),
    label: text(1, 80).nullish(),
    emoji: emoji.nullish(),
    custom_id: customId.optional(),
    url: text(1, 512)
      .regex(/^(https?|discord):\/\//)
      .optional(),
    disabled: z.boolean().nullish(),
  })
  .refine((it) => it.label || it.emoji, 'A button needs a label or an emoji.')
  .refine(
    (it) => (it.style === ButtonStyle.Link ? it.url && !it.custom_id : it.custom_id && !it.url),
    'A link button takes a url and no custom id; any other takes a custom id and no url.',
  );

const selectFields = {
  custom_id: customId,
  placeholder: text(0, 150).nullish(),
  min_values: integer(0, 25).default(1),
  max_values: integer(1, 25).default(1),
  disabled: z.boolean().nullish(),
  required: z.boolean().nullish(),
};

const hasRange = (it: { min_values: number; max_values: number }) => it.min_values <= it.max_values;
const BAD_RANGE = 'min_values cannot exceed max_values.';

const selectOption = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  emoji: emoji.nullish(),
  default: z.boolean().nullish(),
});

const stringSelect = z
  .object({
    type: z.literal(ComponentType.StringSelect),
    ...selectFields,
    options: z.array(selectOption).min(1).max(25),
  })
  .refine(hasRange, BAD_RANGE)
  .refine((it) => isDistinct(it.options.map(({ value }) => value)), 'The specified option value is already used.')
  .refine((it) => it.max_values <= it.options.length, 'max_values cannot exceed the number of options.')
  .refine((it) => it.options.filter((option) => option.default).length <= it.max_values, 'Too many default options.');

const userSelect = z.object({ type: z.literal(ComponentType.UserSelect), ...selectFields }).refine(hasRange, BAD_RANGE);

const withDefaults = <Kind extends string>(kind: Kind) => ({
  ...selectFields,
  default_values: z.array(z.object({ id: snowflake, type: z.literal(kind) })).optional(),
});

const guildSelect = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal(ComponentType.RoleSelect), ...withDefaults('role') }),
    z.object({
      type: z.literal(ComponentType.ChannelSelect),
      ...withDefaults('channel'),
      channel_types: z.array(z.int()).optional(),
    }),
  ])
  .refine(hasRange, BAD_RANGE)
  .refine((it) => (it.default_values?.length ?? 0) <= it.max_values, 'Too many default values.');

const row = z.object({
  type: z.literal(ComponentType.Row),
  components: z
    .array(z.discriminatedUnion('type', [button, stringSelect, userSelect, guildSelect]))
    .min(1)
    .max(5)
    .refine(
      (controls) => controls.length === 1 || controls.every(({ type }) => type === ComponentType.Button),
      'A select menu takes a whole row.',
    ),
});

export const rows = z
  .array(row)
  .max(5)
  .refine((all) => isDistinct(all.flatMap((it) => it.components.flatMap((one) => one.custom_id ?? []))), DUPLICATE_ID);

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    custom_id: customId,
    style: z.literal([1, 2]),
    label: z.null('A text input inside a Label has no label of its own.').optional(),
    min_length: integer(0, 4000).default(0),
    max_length: integer(1, 4000).default(4000),
    required: z.boolean().nullish(),
    value: text(0, 4000).nullish(),
    placeholder: text(0, 100).nullish(),
  })
  .refine((it) => it.min_length <= it.max_length, 'min_length cannot exceed max_length.')
  .refine((it) => (it.value?.length ?? 0) <= it.max_length, 'value cannot be longer than max_length.');

const fileUpload = z
  .object({
    type: z.literal(ComponentType.FileUpload),
    custom_id: customId,
    min_values: integer(0, 10).default(1),
    max_values: integer(1, 10).default(1),
    required: z.boolean().nullish(),
  })
  .refine(hasRange, BAD_RANGE);

const label = z.object({
  type: z.literal(ComponentType.Label),
  label: text(1, 45),
  description: text(0, 100).nullish(),
  component: z
    .discriminatedUnion('type', [textInput, stringSelect, userSelect, fileUpload])
    .refine((it) => !('disabled' in it && it.disabled), 'A component in a modal cannot be disabled.')
    .refine(
      (it) => !('min_values' in it) || it.required === false || it.min_values > 0,
      'A required component needs min_values of 1 or more.',
    ),
});

const textDisplay = z.object({ type: z.literal(ComponentType.TextDisplay), content: text(1, 4000) });

export const modal = z.object({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay]))
    .min(1)
    .max(5)
    .refine((all) => isDistinct(all.flatMap((it) => ('component' in it ? it.component.custom_id : []))), DUPLICATE_ID),
});

export type Button = z.output<typeof button>;
export type Select = z.output<typeof stringSelect | typeof userSelect | typeof guildSelect>;
export type Control = Button | Select;
export type Row = z.output<typeof row>;
export type Label = z.output<typeof label>;
export type Modal = z.output<typeof modal>;
