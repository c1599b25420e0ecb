import { count, type Text, t } from '../../../engine/index.ts';
import type { Table } from '../state.ts';
import { diceList } from './phrases.ts';
import { scenarioTitle, sceneOf } from './scenarios.ts';

const SCENE_DESCRIPTIONS = [
  'A few people by the river, and the city still whole',
  'Bombers over the burning city',
  'Two arrows fail against a black line, over the ruins',
  'Snow falls on the ruins at night',
  'Two arrows close a ring over the ruins',
  'Sunrise over the ruins, and a boat on the river',
];

export const sceneAlt = (scenario: number): Text =>
  t`${scenarioTitle(scenario)}, ${sceneOf(scenario).date}. ${SCENE_DESCRIPTIONS[scenario - 1] ?? 'The city'}.`;

export const bowlAlt = ({ bowl, spent }: Table): Text =>
  t`The bowl holds ${diceList(bowl)}, with ${count(spent.length, 'die', 'dice')} spent.`;

export const leftCaption = (left: number): string => (left > 0 ? `${left} in the bowl` : 'The bowl is empty');

export const spentCaption = (spent: number): string => `${spent} spent`;
