import { compact, listed, type Phrase, t } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { advisedRoll, bestChance, EVEN, isBestDeclined } from '../rules/advice.ts';
import { kills } from '../rules/danger.ts';
import { isTimeToClose } from '../rules/scenario.ts';
import { byStep, type ChallengeStep } from '../rules/step.ts';
import { LAST_SCENARIO } from '../rules/themes.ts';
import { characterOf, present } from '../state.ts';
import { rollText } from './odds.ts';
import { closingStrand, sceneOf } from './scenarios.ts';

/** What could still save a character whose dice are too few. */
function remedies(seen: PlayerView, { challenge }: ChallengeStep): Phrase {
  const party = present(seen);
  const ways = compact([
    party.some(({ seat, pool }) => seat !== challenge.seat && pool.length > 0) && 'lend a die',
    party.some(({ charms }) => charms > 0) && 'spend a Charm',
  ]);
  return ways.length > 0 ? t`, unless someone will ${listed(ways, 'or')}` : '';
}

function advice(seen: PlayerView, step: ChallengeStep): Phrase {
  const { danger } = step;
  const best = bestChance(seen, step);
  if (isBestDeclined(step)) return 'It would take many dice, so declining is usually wise.';
  if (best === 0) {
    const course = danger.lethal === 'declining' ? 'It is safer to roll one and fail' : 'Decline';
    return t`The dice that are left cannot do it. ${course}${remedies(seen, step)}.`;
  }
  if (best < EVEN) {
    const course = kills(danger, 'declining') ? 'Roll all that you can' : 'It is wise to decline';
    return t`The odds are poor. ${course}${remedies(seen, step)}.`;
  }
  const advised = advisedRoll(seen, step);
  return advised ? `A sensible roll is ${rollText(seen, step, advised)}.` : 'It takes many dice: press Choose dice.';
}

function challengeTip(seen: PlayerView, step: ChallengeStep): Phrase {
  const isInsured = step.danger.lethal && characterOf(seen, step.challenge.seat).charms > 0;
  return t`${advice(seen, step)}${isInsured ? ' If it comes to that, a Charm can still save you.' : ''}`;
}

/** How to answer well, for the private step of whoever is awaited. */
export const tipText = (seen: PlayerView) =>
  byStep<Phrase | undefined>(seen, {
    casting: () =>
      seen.me === seen.referee ? 'A line on how they met is written for you, to keep or change.' : undefined,
    opening: () => `${sceneOf(seen.scenario).text} ${sceneOf(seen.scenario).more}`,
    story({ posed }) {
      if (seen.scenario === 1 && posed === 0) return 'One danger teaches everyone the dice.';
      return isTimeToClose(seen) && !seen.isDangerHeld ? closingStrand(seen) : undefined;
    },
    challenge: (step) => challengeTip(seen, step),
    'last-chance': () => undefined,
    verdict: () => 'You may always spare them. If they die, their player goes on with a new character.',
    plea: () => 'If it may not, they keep the Charm.',
    epilogues: () => undefined,
    closing: () => closingStrand(seen),
    vote: () =>
      `If in doubt, pick the one ${seen.scenario === LAST_SCENARIO ? 'whose ending moved you' : 'who did most'}.`,
    tie: () => undefined,
    over: () => undefined,
  });
