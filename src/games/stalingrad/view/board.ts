import { filled, type Section } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { at, storyOf } from '../rules/step.ts';
import {
  ballotSection,
  challengeSections,
  diceSections,
  partySection,
  recordSections,
  scenarioSection,
} from '../text/board.ts';

export function boardOf(seen: PlayerView): Section[] {
  const step = at(seen, 'challenge');
  const vote = at(seen, 'vote');

  return [
    scenarioSection(seen),
    ...(step ? challengeSections(seen, step) : []),
    ...(storyOf(seen) ? diceSections(seen) : []),
    ...(vote || at(seen, 'tie') ? recordSections(seen) : []),
    ...(vote ? filled([ballotSection(seen, vote)]) : []),
    partySection(seen),
  ];
}
