import { need, type SeatId } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import type { Aim, Campaign, Order, Table } from '../state.ts';
import { EVEN, evidentStrength, LIKELY, picksReaching, readyChance, SAFE } from './advice.ts';
import { declineChallenge, speakInDanger } from './danger.ts';
import { likelihood } from './dice.ts';
import { type DiePick, rollChallenge } from './roll.ts';
import { type ChallengeStep, challengeOf, dangerOf } from './step.ts';

export const CHANCES = { even: EVEN, likely: LIKELY, safe: SAFE };

/** A character's challenge as it would stand if it were open now, unless they have met it. */
export function comingChallenge(table: Table, seat: SeatId | null): ChallengeStep | undefined {
  const [danger, challenge] = [dangerOf(table), challengeOf(table, seat)];
  return danger && challenge && !challenge.result ? { name: 'challenge', danger, challenge } : undefined;
}

/** The fewest dice that give the chance, if those that are left can. */
export function picksAiming(table: Table, step: ChallengeStep, aim: Aim): DiePick[] | undefined {
  if (aim === 'decline') return undefined;
  const picks = picksReaching(table, step, evidentStrength(table, step), aim === 'anyway' ? EVEN : CHANCES[aim]);
  const chance = picks.length > 0 ? likelihood(readyChance(table, step, picks)) : 0;
  return chance > 0 && (aim === 'anyway' || chance >= CHANCES[aim]) ? picks : undefined;
}

/** What a character can aim for now, thriftiest first. */
export function aimsFor(table: Table, step: ChallengeStep): Aim[] {
  const isWithinReach = (aim: Aim): boolean => picksAiming(table, step, aim) !== undefined;
  const aims: Aim[] = isWithinReach('even') ? ['even', 'likely', 'safe'] : ['anyway'];
  return [...aims.filter(isWithinReach), 'decline'];
}

/** An order that the dice left cannot fill is not followed, and its player is asked as usual. */
export const canFollow = (table: Table, step: ChallengeStep, { aim }: Order): boolean =>
  aim === 'decline' || picksAiming(table, step, aim) !== undefined;

export function followOrder(campaign: Campaign, step: ChallengeStep, { aim, strength, words }: Order, ctx: Ctx): void {
  if (aim === 'decline') {
    speakInDanger(campaign, step.challenge.seat, words, ctx);
    declineChallenge(campaign, false, ctx);
  } else {
    const picks = need(picksAiming(campaign, step, aim), 'dice for the order');
    rollChallenge(campaign, { picks, claim: strength ?? evidentStrength(campaign, step), words }, ctx);
  }
}
