import type { Table } from './campaign.ts';
import { storyOf } from './step.ts';

export const USUAL_DANGERS = 5;
const FEWEST_DANGERS = 3;

export const isBowlLow = ({ bowl, spent }: Table): boolean => spent.length > bowl.length;

/** Advice, never a rule: one danger in the first Scenario, and later about five, or fewer once the bowl is empty. */
export function hasRunItsCourse(table: Table): boolean {
  const posed = storyOf(table)?.posed ?? 0;
  if (table.scenario === 1) return posed > 0;
  return posed >= (table.bowl.length > 0 ? USUAL_DANGERS : FEWEST_DANGERS);
}
