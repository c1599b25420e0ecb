import { need, type Phrase } from '../../engine/index.ts';
import type { Table } from './campaign.ts';
import { dangerOf, storyOf } from './step.ts';
import { SITUATIONS, type Situation as Written } from './wording/situations.ts';

export interface Situation extends Written {
  readonly id: string;
}

const BY_SCENARIO: readonly Situation[][] = SITUATIONS.map((written, index) =>
  written.map((situation, place) => ({ ...situation, id: `${index + 1}-${place + 1}` })),
);

export const situationsFor = (scenario: number): Situation[] => BY_SCENARIO[scenario - 1] ?? [];

export const situationById = (id: string): Situation =>
  need(
    BY_SCENARIO.flat().find((situation) => situation.id === id),
    `situation ${id}`,
  );

export const unplayed = (table: Table): Situation[] =>
  situationsFor(table.scenario).filter(({ id }) => !storyOf(table)?.played.includes(id));

export const findUnplayed = (table: Table, id: string | undefined) =>
  unplayed(table).find((situation) => situation.id === id);

/** Only a ready-made character's strengths are recognised, and only in the prompter's situations. */
export function suitsDanger(table: Table, strength: Phrase | null): boolean {
  const id = dangerOf(table)?.situation;
  return id ? situationById(id).suits.some((suited) => suited === strength) : false;
}
