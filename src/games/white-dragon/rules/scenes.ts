import { everyone, type SeatId, type UserText } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import type { Character, Evening, Meeting, Occasion, Stakes, Village } from '../state.ts';
import { beginMatch } from './drinking.ts';
import { passSecret, sizeOf } from './secrets.ts';
import { shiftFacade } from './tracks.ts';

/** What losing a summons costs in Righteous Demeanour. */
export const DISGRACE = { little: 1, big: 2 } as const;

export function speak(
  village: Village,
  by: Character,
  occasion: Occasion,
  words: UserText | undefined,
  ctx: Ctx,
): void {
  if (!words) return;
  village.speeches[occasion] = (village.speeches[occasion] ?? 0) + 1;
  ctx.emit({ type: 'spoke', by, words }, everyone);
}

export function propose(
  village: Village,
  proposer: SeatId,
  stakes: Stakes,
  { other, place, words }: { other: SeatId; place?: UserText; words?: UserText },
  ctx: Ctx,
): void {
  village.step = { kind: 'proposal', proposer, other, stakes, givers: [], bonus: 0 };
  ctx.emit({ type: 'proposed', proposer, other, stakes, place }, everyone);
  speak(village, proposer, 'opening', words, ctx);
}

/** The proposer has won, or the other has given in. */
export function grantStakes(evening: Evening, scene: Meeting, ctx: Ctx): void {
  const { proposer, other, stakes } = scene;
  evening.step = { kind: 'aftermath' };
  switch (stakes.kind) {
    case 'tell':
      passSecret(evening, stakes.secret, proposer, other, ctx);
      break;
    case 'ask':
      passSecret(evening, stakes.secret, other, proposer, ctx);
      break;
    case 'deal':
      evening.deals.push({ proposer, other, terms: stakes.terms });
      ctx.emit({ type: 'agreed', proposer, other, terms: stakes.terms }, everyone);
      break;
    case 'invitation':
      beginMatch(evening, scene, ctx);
      break;
    case 'summons':
      shiftFacade(evening, other, -DISGRACE[sizeOf(stakes.secret)], ctx, 'disgrace');
  }
}
