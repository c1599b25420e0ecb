import { howMany, type Picture, type Pictures } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import { SIDES } from '../rules/dice.ts';
import { bowlAlt, sceneAlt } from '../text/pictures.ts';
import { type DieCount, drawBowl } from './bowl.ts';
import { drawScene } from './scenes.ts';

type Subject =
  | { readonly kind: 'plate'; readonly scenario: number }
  | { readonly kind: 'bowl'; readonly heaps: readonly DieCount[]; readonly spent: number };

const ofScenario = (scenario: number): Picture<Subject> => ({
  subject: { kind: 'plate', scenario },
  captions: [],
  alt: sceneAlt(scenario),
});

/** Between Scenarios the dice are put away, and there is no bowl to show. */
function ofBowl(seen: PlayerView): Picture<Subject> | undefined {
  const { phase, bowl, spent } = seen;
  if (phase.name !== 'story') return undefined;
  const heaps = SIDES.map((sides) => ({ sides, left: howMany(bowl, sides) }));
  return { subject: { kind: 'bowl', heaps, spent: spent.length }, captions: [], alt: bowlAlt(seen) };
}

export const pictures: Pictures<PlayerView, Event, Subject> = {
  ofEvent(event, seen) {
    if (event.type === 'scene-set') return ofScenario(event.scenario);
    return ['pools-filled', 'refilled', 'emptied'].includes(event.type) ? ofBowl(seen) : undefined;
  },
  ofBoard: (seen) => ofBowl(seen) ?? ofScenario(seen.scenario),
  draw: (subject) => (subject.kind === 'bowl' ? drawBowl(subject.heaps, subject.spent) : drawScene(subject.scenario)),
};
