import { type APILabelComponent, ComponentType, type ModalSubmitInteraction, TextInputStyle } from 'discord.js';
import { type Input, isMenu, MENU_SIZE } from '../../engine/args.ts';
import type { Command } from '../../engine/index.ts';
import { compact, join } from '../../engine/index.ts';
import { type Field, governsLater } from '../../engine/input.ts';
import { isRefusal, type Refusal } from '../../engine/refusal.ts';
import { isLong } from '../../engine/value.ts';
import { adviceOn } from '../../screens/advice.ts';
import type { CheckedMove } from '../../tables/moves.ts';
import { menu } from '../render/components.ts';
import { clip } from '../render/markup.ts';
import { boundsOf, optionsOfField, summaryOf, valueOfOption } from '../render/menus.ts';
import { labels } from '../text/labels.ts';
import type { InteractionContext } from './context.ts';
import { receiveUpload } from './upload.ts';

type FormInput = APILabelComponent['component'];

const FORM_SIZE = 5;
const LONGEST_INPUT = 4000;

export const openFields = ({ fields }: CheckedMove): Field[] => fields.filter(({ status }) => status === 'open');

/** Whether one form can ask for all that is left: nothing in it may depend on another answer in it. */
export function fitsOneForm(checked: CheckedMove): boolean {
  const { command, seen, seat, args } = checked;
  const open = openFields(checked);
  const menus = open.filter(({ arg }) => isMenu(arg));
  if (open.length > FORM_SIZE || (open.length === menus.length && menus.length < 2)) return false;
  if (menus.length > 0 && command.preview?.(seen, seat, args) !== undefined) return false;
  return menus.every((field) => !governsLater(command, field.name) && field.legal().length <= MENU_SIZE);
}

export function formFor(context: InteractionContext, id: string, checked: CheckedMove, fields: Field[], input: Input) {
  const components = fields.slice(0, FORM_SIZE).map(
    (field): APILabelComponent => ({
      type: ComponentType.Label,
      label: clip(field.arg.label, 45),
      description: field.arg.describe ?? hintFor(field),
      component: inputFor(checked, field, input[field.name]),
    }),
  );
  // A choice with one legal answer is never asked, so this may be the player's only sight of it.
  const forced = checked.fields.filter(({ status }) => status === 'forced');
  const notes =
    components.length < FORM_SIZE
      ? compact([forced.length > 0 && summaryOf(forced, checked.args), ...adviceOn(checked)])
      : [];
  const content = context.renderer.markup.text(checked.table.show(join(notes, '\n')));
  const note = notes.length > 0 ? [{ type: ComponentType.TextDisplay, content } as const] : [];
  const title = clip(context.labelPressed ?? checked.command.label, 45);
  return { custom_id: id, title, components: [...note, ...components] };
}

function hintFor({ arg }: Field): string | undefined {
  if (arg.kind === 'duration') return labels.durationHint;
  if (arg.kind === 'number') return labels.numberHint(arg.min, arg.max);
  return arg.optional ? labels.optionalHint : undefined;
}

function inputFor({ table, seen, seat }: CheckedMove, field: Field, given: Input[string]): FormInput {
  const { name, arg, earlier } = field;
  const required = !arg.optional;
  if (isMenu(arg))
    return { ...menu(name, labels.pick, optionsOfField(table, field, given), ...boundsOf(field)), required };
  if (arg.kind === 'file')
    return { type: ComponentType.FileUpload, custom_id: name, required, min_values: Number(required), max_values: 1 };

  const max = Math.min(arg.kind === 'text' ? arg.max : 100, LONGEST_INPUT);
  const prefill = arg.kind === 'text' ? arg.prefill?.(seen, seat, earlier) : undefined;
  const value = given === undefined ? prefill && table.plain(prefill) : String(given);
  return {
    type: ComponentType.TextInput,
    custom_id: name,
    style: isLong(max) ? TextInputStyle.Paragraph : TextInputStyle.Short,
    required,
    max_length: max,
    ...(value && { value: value.slice(0, max) }),
  };
}

/** What was entered in a form. A file in it is fetched and parsed. */
export async function readForm(
  context: InteractionContext,
  form: ModalSubmitInteraction,
  command: Command,
): Promise<{ input: Input } | Refusal> {
  const input: Record<string, Input[string]> = {};
  for (const [name, entered] of form.fields.fields) {
    const arg = command.args[name];
    if (entered.type === ComponentType.TextInput) input[name] = entered.value;
    if (entered.type === ComponentType.StringSelect) {
      const values = entered.values.map(valueOfOption);
      input[name] = arg?.kind === 'list' ? values : values[0];
    }
    const attachment = entered.type === ComponentType.FileUpload ? entered.attachments?.first() : undefined;
    if (!attachment || arg?.kind !== 'file') continue;
    const upload = await receiveUpload(context, arg, attachment);
    if (isRefusal(upload)) return upload;
    input[name] = upload;
  }
  return { input };
}
