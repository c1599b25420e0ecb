import { everyone } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import type { Evening, Meeting, SecretId } from '../state.ts';
import { beginMatch } from './drinking.ts';
import { endScene } from './scenes.ts';
import { passSecret, sizeOf } from './secrets.ts';
import { shiftFacade } from './tracks.ts';

/** Longer terms are read where they were offered, and on the board. */
const LONGEST_REPEATED = 150;

/** What losing a summons costs in Righteous Demeanour. */
export const disgraceFor = (secret: SecretId): number => (sizeOf(secret) === 'big' ? 2 : 1);

/** The proposer has won, or the other has given in. */
export function grantStakes(evening: Evening, scene: Meeting, ctx: Ctx): void {
  const { proposer, other, stakes } = scene;
  if (stakes.kind === 'invitation') beginMatch(evening, scene, ctx);
  else endScene(evening, scene);
  if (stakes.kind === 'tell') passSecret(evening, stakes.secret, proposer, other, ctx);
  if (stakes.kind === 'ask') passSecret(evening, stakes.secret, other, proposer, ctx);
  if (stakes.kind === 'summons') shiftFacade(evening, other, -disgraceFor(stakes.secret), ctx, 'disgrace');
  if (stakes.kind === 'deal') {
    evening.deals.push({ proposer, other, terms: stakes.terms });
    const terms = ctx.lengthOf(stakes.terms) <= LONGEST_REPEATED ? stakes.terms : undefined;
    ctx.emit({ type: 'agreed', proposer, other, terms }, everyone);
  }
}
