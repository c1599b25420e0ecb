import { everyone, type Name, type SeatId, withoutSeat } from '../../../engine/index.ts';
import { type Ctx, speak, whoAt } from '../events.ts';
import { type Campaign, type Challenge, characterOf, type Danger, type Help, type Result } from '../state.ts';
import { dropPlansAbout } from './plans.ts';
import { dangerOf, during, storyOf } from './step.ts';

/** Their challenge is open, or waits its turn. Only then is a ruling on their fear public. */
export const isFacing = (danger: Danger, seat: SeatId): boolean =>
  danger.challenges.some((challenge) => challenge.seat === seat && !challenge.result);

export const kills = ({ lethal }: Pick<Danger, 'lethal'>, what: 'failing' | 'declining'): boolean =>
  lethal === what || lethal === 'both';

/** A helper's die that is not rolled goes back. */
export function returnHelp(campaign: Campaign, challenge: Challenge, { seat, die }: Help): void {
  if (die) characterOf(campaign, seat).pool.push(die);
  challenge.helps = withoutSeat(challenge.helps, seat);
}

export function endChallenge(campaign: Campaign, challenge: Challenge, result: Result, fatal = false): void {
  for (const help of challenge.helps) returnHelp(campaign, challenge, help);
  const character = characterOf(campaign, challenge.seat);
  character.challenged = true;
  if (!challenge.result && result !== 'declined') character.faced = (character.faced ?? 0) + 1;
  delete challenge.order;
  challenge.result = result;
  challenge.peril = null;
  if (fatal) challenge.peril = character.charms > 0 ? 'last-chance' : 'verdict';
}

/** A character's words as they meet a danger. Once anyone has written, the bot leaves its story to the table. */
export function speakInDanger(campaign: Campaign, seat: SeatId, words: Name | undefined, ctx: Ctx): void {
  speak(ctx, words, whoAt(campaign, seat));
  if (words || ctx.hasWritten(seat) || ctx.hasWritten(campaign.referee))
    during(campaign, 'challenge').danger.written = true;
}

export function declineChallenge(campaign: Campaign, silent: boolean, ctx: Ctx): void {
  const { danger, challenge } = during(campaign, 'challenge');
  ctx.emit({ type: 'declined', who: whoAt(campaign, challenge.seat), silent }, everyone);
  endChallenge(campaign, challenge, 'declined', !silent && kills(danger, 'declining'));
}

/** Takes a character who is gone out of the danger, with every die that they had lent or been lent. */
export function removeFromDanger(campaign: Campaign, seat: SeatId): void {
  dropPlansAbout(campaign, seat);
  const story = storyOf(campaign);
  if (story?.plea?.seat === seat) story.plea = null;
  const danger = dangerOf(campaign);
  if (!danger) return;
  for (const challenge of danger.challenges) {
    const ended = challenge.helps.filter((help) => challenge.seat === seat || help.seat === seat);
    for (const help of ended) returnHelp(campaign, challenge, help);
  }
  danger.challenges = withoutSeat(danger.challenges, seat);
  danger.dreads = withoutSeat(danger.dreads, seat);
}
