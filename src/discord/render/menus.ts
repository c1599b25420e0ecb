import type { APISelectMenuOption } from 'discord.js';
import type { Args, Input } from '../../engine/args.ts';
import { bold, isUserText, join, type Phrase, t } from '../../engine/index.ts';
import type { Field } from '../../engine/input.ts';
import { distinctLabels } from '../../engine/names.ts';
import type { Table } from '../../tables/table.ts';
import { menuOption } from './components.ts';

/**
 * A field's legal options, with those in `given` chosen. A menu's values must differ, so each is numbered among its
 * equals. It names a value rather than a position, and so still means the same if the options have changed.
 */
export function optionsOfField(table: Table, field: Field, given: Input[string]): APISelectMenuOption[] {
  const chosen = field.status === 'given' ? [given].flat().map(String) : [];
  const met = new Map<string, number>();
  const options = field.legal();
  const labels = distinctLabels(options.map(({ value, label }) => ({ value, label: table.unmarked(label) })));
  return options.map(({ value, hint = '' }, index) => {
    const key = String(value);
    const nth = (met.get(key) ?? 0) + 1;
    met.set(key, nth);
    const isChosen = chosen.filter((each) => each === key).length >= nth;
    return menuOption(`${key}#${nth}`, labels[index] ?? '', table.unmarked(hint), isChosen);
  });
}

export const valueOfOption = (picked: string): string => picked.replace(/#\d+$/, '');

/** How many of its options a field takes. */
export function boundsOf({ arg }: Field): [min: number, max: number] {
  if (arg.kind !== 'list') return [arg.optional ? 0 : 1, 1];
  return [arg.optional ? 0 : (arg.min ?? 1), arg.max ?? Number.POSITIVE_INFINITY];
}

/** Each of these menus' questions, with its answer. */
export function summaryOf(fields: readonly Field[], args: Args): Phrase {
  const lines = fields.map(({ name, arg, legal }) => {
    const options = legal();
    const labelOf = (value: unknown): Phrase =>
      isUserText(value) ? value : (options.find((it) => it.value === value)?.label ?? String(value));
    const labels = [args[name]].flat().map(labelOf);
    return t`${arg.label}${/[?:…]$/.test(arg.label) ? '' : ':'} ${bold(join(labels))}`;
  });
  return join(lines, '\n');
}
