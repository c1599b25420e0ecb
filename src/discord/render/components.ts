import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APISelectMenuOption,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import type { Button } from '../../screens/screen.ts';
import { clip } from './markup.ts';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export const MAX_ROWS = 5;
export const ROW_SIZE = 5;

const STYLES = { primary: ButtonStyle.Primary, danger: ButtonStyle.Danger, plain: ButtonStyle.Secondary } as const;

export const row = (...components: APIComponentInMessageActionRow[]): Row => ({
  type: ComponentType.ActionRow,
  components,
});

export const button = (id: string, label: string, style?: Button['style']): APIButtonComponent => ({
  type: ComponentType.Button,
  custom_id: id,
  label: clip(label, 80),
  style: STYLES[style ?? 'plain'],
});

export const menuOption = (value: string, label: string, hint?: string, isChosen?: boolean): APISelectMenuOption => ({
  value,
  label: clip(label, 100),
  ...(hint && { description: clip(hint, 100) }),
  ...(isChosen && { default: true }),
});

export const menu = (
  id: string,
  placeholder: string,
  options: APISelectMenuOption[],
  min = 1,
  max = 1,
): APIStringSelectComponent => ({
  type: ComponentType.StringSelect,
  custom_id: id,
  placeholder: clip(placeholder, 150),
  options,
  min_values: Math.min(min, options.length),
  max_values: Math.min(max, options.length),
});

export const chunks = <T>(items: readonly T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size));
