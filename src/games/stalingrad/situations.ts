import { need } from '../../engine/index.ts';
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
