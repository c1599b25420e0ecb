import { filled, type Section } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { draftOf, findCharacter } from '../state.ts';
import { draftSection, plansSection, refereeSections, sheetSection } from '../text/hand.ts';

export function handOf(seen: PlayerView): Section[] {
  const draft = draftOf(seen, seen.me);
  const sheet = findCharacter(seen, seen.me);
  const own = draft ? [draftSection(draft)] : sheet ? [sheetSection(seen, sheet)] : [];
  return filled([...(seen.me === seen.referee ? refereeSections(seen) : []), ...own, plansSection(seen)]);
}
