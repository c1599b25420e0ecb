import { count, howMany, type Picture, type Pictures, t } from '../../../engine/index.ts';
import type { PlayerView } from '../campaign.ts';
import { SIDES } from '../dice.ts';
import type { Event } from '../events.ts';
import { heap } from '../wording/phrases.ts';
import { scenarioTitle, sceneOf } from '../wording/scenes.ts';
import { drawBowl, type Heap } from './bowl.ts';
import { drawPlate } from './plates.ts';

type Subject =
  | { readonly kind: 'plate'; readonly scenario: number }
  | { readonly kind: 'bowl'; readonly heaps: readonly Heap[]; readonly spent: number };

const SIGHTS = [
  'A few people by the river, and the city still whole',
  'Bombers over the burning city',
  'Two arrows fail against a black line, over the ruins',
  'Snow falls on the ruins at night',
  'Two arrows close a ring over the ruins',
  'Sunrise over the ruins, and a boat on the river',
];

const ofScenario = (scenario: number): Picture<Subject> => ({
  subject: { kind: 'plate', scenario },
  captions: [],
  alt: t`${scenarioTitle(scenario)}, ${sceneOf(scenario).date}. ${SIGHTS[scenario - 1] ?? 'The city'}.`,
});

/** Between Scenarios the dice are put away, and there is no bowl to show. */
function ofBowl({ phase, bowl, spent }: PlayerView): Picture<Subject> | undefined {
  if (phase.name !== 'story') return undefined;
  const heaps = SIDES.map((sides) => ({ sides, left: howMany(bowl, sides) }));
  return {
    subject: { kind: 'bowl', heaps, spent: spent.length },
    captions: [],
    alt: t`The bowl holds ${heap(bowl)}, with ${count(spent.length, 'die', 'dice')} spent.`,
  };
}

export const pictures: Pictures<PlayerView, Event, Subject> = {
  ofEvent(event, seen) {
    if (event.type === 'scene-set') return ofScenario(event.scenario);
    const isFilled = event.type === 'pools-filled' || event.type === 'refilled';
    return isFilled || (event.type === 'took' && event.emptied) ? ofBowl(seen) : undefined;
  },
  ofBoard: (seen) => ofBowl(seen) ?? ofScenario(seen.scenario),
  draw(subject) {
    if (subject.kind === 'bowl') return drawBowl(subject.heaps, subject.spent);
    const { title, date } = sceneOf(subject.scenario);
    return drawPlate(subject.scenario, title, date);
  },
};
