import { type Choice, type Random, type SeatId, sum, vary } from '../../../engine/index.ts';
import { asClaimed } from '../actions/builders.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { bestChance, EVEN, fittingStrength, isBestDeclined, picksReaching, sensibleChance } from '../rules/advice.ts';
import { isFacing, kills } from '../rules/danger.ts';
import { likelihood } from '../rules/dice.ts';
import { rulingOn } from '../rules/fears.ts';
import { aimsFor } from '../rules/orders.ts';
import { chanceFor, modifiersCount } from '../rules/roll.ts';
import { isBowlLow } from '../rules/scenario.ts';
import type { ChallengeStep } from '../rules/step.ts';
import { characterOf } from '../state.ts';
import { LINES } from '../text/understudy.ts';

const wouldRefill = (seen: PlayerView, step: ChallengeStep, me: SeatId): boolean =>
  characterOf(seen, me).charms > 0 && isBowlLow(seen) && bestChance(seen, step) < EVEN;

export function face(seen: PlayerView, step: ChallengeStep, me: SeatId, random: Random): Choice<ActionKey> {
  const { danger } = step;
  if (isBestDeclined(step)) return { action: 'decline' };
  if (wouldRefill(seen, step, me)) return { action: 'refill' };
  const strength = fittingStrength(seen, me, 'all');
  const dice = picksReaching(seen, step, strength, sensibleChance(step));
  const odds = dice.length > 0 ? likelihood(chanceFor(step, dice, strength)) : 0;
  const isRash = odds < EVEN && kills(danger, 'failing') && !kills(danger, 'declining');
  if (odds === 0 || isRash) return { action: 'decline' };
  const mayPocket = characterOf(seen, me).pool.length === 0 && seen.bowl.includes(4) && !dice.includes('d4');
  const pocket = mayPocket && random.chance(1, 2) ? 4 : undefined;
  return { action: 'roll', args: { dice, strength: asClaimed(strength), pocket } };
}

export function assist(
  seen: PlayerView,
  step: ChallengeStep,
  me: SeatId,
  random: Random,
): Choice<ActionKey> | undefined {
  const { danger, challenge } = step;
  if (challenge.seat === me || isBestDeclined(step)) return undefined;
  if (danger.lethal && wouldRefill(seen, step, me)) return { action: 'refill' };
  const isBarred = isFacing(danger, me) || rulingOn(danger, me) || challenge.vetoed.includes(me);
  if (isBarred || !modifiersCount(seen) || challenge.helps.length > 0) return undefined;

  const [die] = characterOf(seen, me).pool;
  const strength = fittingStrength(seen, me, 'all');
  const helped = { ...step, challenge: { ...challenge, helps: [{ seat: me, die: die ?? null, strength }] } };
  if (bestChance(seen, helped) < EVEN) return undefined;
  const isNeeded = bestChance(seen, step) < sensibleChance(step);
  if (!isNeeded && !random.chance(kills(danger, 'failing') ? 2 : 1, 5)) return undefined;
  return lend(seen, me);
}

export const helpLine = (seen: PlayerView): string =>
  vary(sum(seen.characters.map((each) => each.helped ?? 0)) + seen.scenario, LINES.help);

export function lend(seen: PlayerView, me: SeatId): Choice<ActionKey> {
  const [die] = characterOf(seen, me).pool;
  return { action: 'help', args: { die, strength: asClaimed(fittingStrength(seen, me, 'all')), how: helpLine(seen) } };
}

/** The chance that it would take dice for if its turn were now, or the best that there is. */
export function planRoll(seen: PlayerView, step: ChallengeStep, me: SeatId, random: Random): Choice<ActionKey> {
  const aims = aimsFor(seen, step).filter(
    (aim) => aim !== 'decline' && (aim !== 'safe' || kills(step.danger, 'failing')),
  );
  const aim = face(seen, step, me, random).action === 'decline' ? 'decline' : (aims.at(-1) ?? 'decline');
  return { action: 'plan', args: { aim, strength: asClaimed(fittingStrength(seen, me, 'all')) } };
}
