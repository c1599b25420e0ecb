import { atSeat, everyone, type Name, type SeatId } from '../../../engine/index.ts';
import { type Ctx, who, whoAt } from '../events.ts';
import { type Campaign, characterOf, type Help, type Table } from '../state.ts';
import { isFacing, speakInDanger } from './danger.ts';
import { kindsOf, take } from './dice.ts';
import { rulingOn } from './fears.ts';
import { dropPlan } from './plans.ts';
import { modifiersCount } from './roll.ts';
import { type ChallengeStep, during, storyOf } from './step.ts';

/** Why a character who is present cannot help with this challenge, if they cannot. */
export function barToHelp(table: Table, { danger, challenge }: ChallengeStep, seat: SeatId) {
  if (challenge.seat === seat) return 'own-challenge';
  if (rulingOn(danger, seat)) return 'afraid';
  if (challenge.vetoed.includes(seat)) return 'vetoed';
  if (atSeat(challenge.helps, seat)) return 'has-helped';
  const addsNothing = characterOf(table, seat).pool.length === 0 || challenge.helps.length > 0;
  return !modifiersCount(table) && addsNothing ? 'one-die-will-do' : undefined;
}

export function lendHand(campaign: Campaign, help: Help, how: Name | undefined, ctx: Ctx): void {
  const { challenge } = during(campaign, 'challenge');
  const { seat, die, strength } = help;
  const helper = characterOf(campaign, seat);
  if (die) take(helper.pool, die);
  challenge.helps.push(help);
  speakInDanger(campaign, seat, how, ctx);
  const helped = whoAt(campaign, challenge.seat);
  ctx.emit({ type: 'helped', who: who(helper), helped, die, strong: strength !== null }, everyone);
}

/**
 * A pledge lends its giver's smallest die, and waits while they must face the danger themselves. One to anyone goes to
 * a character who has no other help, so that a party's pledges are not all spent on one roll.
 */
export function keepPledges(campaign: Campaign, step: ChallengeStep, ctx: Ctx): void {
  const { danger, challenge } = step;
  const pledges = storyOf(campaign)?.pledges ?? [];
  for (const meant of [challenge.seat, 'anyone']) {
    for (const { seat, words } of pledges.filter(({ to }) => to === meant)) {
      if (meant === 'anyone' && challenge.helps.length > 0) return;
      if (isFacing(danger, seat) || barToHelp(campaign, step, seat)) continue;
      dropPlan(campaign, seat, 'help');
      const [die = null] = kindsOf(characterOf(campaign, seat).pool);
      lendHand(campaign, { seat, die, strength: null }, words, ctx);
    }
  }
}
