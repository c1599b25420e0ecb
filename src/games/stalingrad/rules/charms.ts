import { everyone, type Name, need, type SeatId } from '../../../engine/index.ts';
import { type Ctx, who, whoAt } from '../events.ts';
import { type Campaign, characterOf, type Table } from '../state.ts';
import { at, challengeOf, during, storyOf } from './step.ts';

export function workMiracle(campaign: Campaign, seat: SeatId, how: Name, ctx: Ctx): void {
  const character = characterOf(campaign, seat);
  character.charms--;
  ctx.emit({ type: 'miracle', who: who(character), how }, everyone);
}

/** The character's challenge is open, or went badly and no other has been posed since. */
export function isWithinReach(table: Table, seat: SeatId): boolean {
  const result = challengeOf(table, seat)?.result;
  return result === 'failed' || result === 'declined' || at(table, 'challenge')?.challenge.seat === seat;
}

export function answerPlea(campaign: Campaign, agreed: boolean, ctx: Ctx): void {
  const { seat, how } = during(campaign, 'plea');
  need(storyOf(campaign), 'a story').plea = null;
  if (agreed) workMiracle(campaign, seat, how, ctx);
  else ctx.emit({ type: 'plea-refused', who: whoAt(campaign, seat) }, everyone);
}
