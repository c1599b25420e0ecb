import type { Choice, Random } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { DIFFICULT } from '../rules/difficulty.ts';
import { fearsTouched } from '../rules/fears.ts';
import { isTimeToClose } from '../rules/scenario.ts';
import { isLargeParty, nextInLine, unplayed } from '../rules/situations.ts';
import { LAST_SCENARIO } from '../rules/themes.ts';
import { type Challenge, present } from '../state.ts';
import { LINES } from '../text/understudy.ts';

/** Poses the next danger, or ends the Scenario. */
export function runStory(seen: PlayerView, random: Random): Choice<ActionKey> {
  if (seen.isDangerHeld) return { action: 'poseWaiting' };
  if (seen.scenario === LAST_SCENARIO) return { action: 'sumUp', args: { words: LINES.summing } };
  if (present(seen).length === 0 || isTimeToClose(seen)) return { action: 'close' };
  return nextDanger(seen, random);
}

export function nextDanger(seen: PlayerView, random: Random): Choice<ActionKey> {
  // The first danger of a campaign teaches the dice, so it is an ordinary one.
  const fitting = unplayed(seen).filter(({ difficulty }) => seen.scenario > 1 || difficulty === DIFFICULT);
  const toAll = fitting.filter(({ group }) => group);
  const situation = random.pick(isLargeParty(seen) && toAll.length > 0 && random.chance(1, 3) ? toAll : fitting);
  const who = nextInLine(seen, situation, random.shuffle(present(seen)));
  const fears = fearsTouched(seen, situation);
  return { action: 'pose', args: { situation: situation.id, who, fears: fears.length > 0 ? fears : undefined } };
}

const NARROW_MISS = -2;

export const verdictOn = ({ margin }: Challenge): Choice<ActionKey> => ({
  action: 'verdict',
  args: { fate: margin !== null && margin >= NARROW_MISS ? 'lives' : 'dies' },
});
