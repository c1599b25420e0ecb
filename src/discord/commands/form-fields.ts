import {
  type APILabelComponent,
  type APISelectMenuOption,
  ComponentType,
  type ModalSubmitInteraction,
  TextInputStyle,
} from 'discord.js';
import { isLong } from '../../engine/value.ts';
import { menu } from '../render/components.ts';
import { labels } from '../text/labels.ts';

// For the table's own forms. A move's form is made from its arguments, in `form.ts`.

interface TextField {
  readonly label: string;
  readonly description?: string;
  readonly max: number;
  readonly required?: boolean;
}

export const textField = (id: string, { label, description, max, required = true }: TextField): APILabelComponent => ({
  type: ComponentType.Label,
  label,
  description,
  component: {
    type: ComponentType.TextInput,
    custom_id: id,
    style: isLong(max) ? TextInputStyle.Paragraph : TextInputStyle.Short,
    max_length: max,
    required,
  },
});

export const menuField = (id: string, label: string, options: APISelectMenuOption[]): APILabelComponent => ({
  type: ComponentType.Label,
  label,
  component: menu(id, labels.pick, options),
});

/** What was typed or picked. It is empty for a field that the form did not have. */
export function entered({ fields }: ModalSubmitInteraction, id: string): string {
  const field = fields.fields.get(id);
  if (field?.type === ComponentType.TextInput) return field.value;
  return (field?.type === ComponentType.StringSelect && field.values[0]) || '';
}
