import { type Name, need } from '../../../engine/index.ts';
import type { SheetField } from '../events.ts';
import type { Sheet, Trait } from '../state.ts';

export const LONGEST = { name: 40, trait: 60, goal: 150, personality: 150, background: 1000, notes: 1000 };

const PLAIN_FIELDS = ['name', 'personality', 'background', 'notes'] as const;
const TRAIT_FIELDS = ['strength1', 'strength2', 'strength3', 'fear1', 'fear2', 'goal'] as const;
export const FIELDS: readonly SheetField[] = [...PLAIN_FIELDS, ...TRAIT_FIELDS];

export const isPlain = (field: SheetField): field is (typeof PLAIN_FIELDS)[number] =>
  PLAIN_FIELDS.some((each) => each === field);

export function traitAt({ goal, strengths, fears }: Sheet, field: SheetField): Trait<null> {
  if (field === 'goal') return goal;
  return need((field.startsWith('fear') ? fears : strengths)[Number(field.at(-1)) - 1], 'a trait');
}

export const entryAt = (sheet: Sheet, field: SheetField): Name | undefined =>
  (isPlain(field) ? sheet[field] : traitAt(sheet, field).words) ?? undefined;
