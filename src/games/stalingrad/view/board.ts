import type { Section } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { at, storyOf } from '../rules/step.ts';
import { challengeSections, diceSections, partySection, recordSections, scenarioSection } from '../text/board.ts';

export function boardOf(seen: PlayerView): Section[] {
  const step = at(seen, 'challenge');

  return [
    scenarioSection(seen),
    ...(step ? challengeSections(seen, step) : []),
    ...(storyOf(seen) ? diceSections(seen) : []),
    ...(at(seen, 'vote') || at(seen, 'tie') ? recordSections(seen) : []),
    partySection(seen),
  ];
}
