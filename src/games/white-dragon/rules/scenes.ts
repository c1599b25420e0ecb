import { everyone, type SeatId, type UserText } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import type { Evening, Meeting, SecretId, Stakes, Village } from '../state.ts';
import { beginMatch } from './drinking.ts';
import { passSecret, sizeOf } from './secrets.ts';
import { speak } from './speech.ts';
import { shiftFacade } from './tracks.ts';

/** What losing a summons costs in Righteous Demeanour. */
export const disgraceFor = (secret: SecretId): number => (sizeOf(secret) === 'big' ? 2 : 1);

type Opening = { other: SeatId; place?: UserText; words?: UserText };

export function propose(village: Village, proposer: SeatId, stakes: Stakes, opening: Opening, ctx: Ctx): void {
  const { other, place, words } = opening;
  village.step = { kind: 'proposal', proposer, other, stakes, givers: [], bonus: 0 };
  ctx.emit({ type: 'proposed', proposer, other, stakes, place }, everyone);
  speak(village, proposer, 'opening', words, ctx);
}

/** The proposer has won, or the other has given in. */
export function grantStakes(evening: Evening, scene: Meeting, ctx: Ctx): void {
  const { proposer, other, stakes } = scene;
  evening.step = { kind: 'aftermath' };
  if (stakes.kind === 'tell') passSecret(evening, stakes.secret, proposer, other, ctx);
  if (stakes.kind === 'ask') passSecret(evening, stakes.secret, other, proposer, ctx);
  if (stakes.kind === 'invitation') beginMatch(evening, scene, ctx);
  if (stakes.kind === 'summons') shiftFacade(evening, other, -disgraceFor(stakes.secret), ctx, 'disgrace');
  if (stakes.kind === 'deal') {
    evening.deals.push({ proposer, other, terms: stakes.terms });
    ctx.emit({ type: 'agreed', proposer, other, terms: stakes.terms }, everyone);
  }
}
