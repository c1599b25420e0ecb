import { ascending, everyone } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Court, isInPlay, playedCards, type Room, type Staged, type Step, stepTo } from '../state.ts';
import type { CardNumber } from './cards.ts';
import { moveCard } from './hands.ts';
import { forgetPasses } from './offers.ts';
import { beginCasting, endScene } from './scene.ts';

// A scene that Stalin has played again, or made up. It has no Special, and leaves the succession as it was.

/** What is left to do of the step that it interrupts. */
function unfinished({ step, staged, interlude }: Room, card: Staged): Step | null {
  if (interlude) return interlude.resume;
  if (step.kind === 'casting' || step.kind === 'scene') {
    const isPlayed = card === staged || (step.kind === 'scene' && step.mayClose);
    return isPlayed ? null : { kind: 'casting' };
  }
  return step.kind === 'offers' || step.kind === 'stalled' ? null : step;
}

export function beginInterlude(room: Room, card: Staged, ctx: Ctx): void {
  room.interlude = { resume: unfinished(room, card) };
  endScene(room, ctx);
  room.staged = structuredClone(card);
  ctx.emit({ type: 'titled', card }, everyone);
  if (typeof card === 'number') ctx.emit({ type: 'played-again', card }, everyone);
  beginCasting(room, ctx);
}

/** The tale goes on from this card, once it has been played again. Later ones go back, and what their Specials did stays. */
export function rewindTo(court: Court, card: CardNumber, ctx: Ctx): void {
  const { room } = court;
  const later = room.played.splice(playedCards(room).indexOf(card) + 1);
  for (const play of later) {
    const to = play.by && isInPlay(room, play.by.seat) ? play.by.seat : null;
    moveCard(court, play.card, to, ctx);
    if (!to) court.undealt = ascending([...court.undealt, play.card]);
  }
  Object.assign(room, { current: null, interlude: { resume: null }, refused: [], reopened: false });
  forgetPasses(court);
  beginInterlude(room, card, ctx);
}

/** Says whether there was a step to go back to. */
export function endInterlude(room: Room, ctx: Ctx): boolean {
  const resume = room.interlude?.resume;
  room.interlude = null;
  if (!resume) return false;
  room.staged = room.played.at(-1)?.card ?? null;
  if (resume.kind === 'casting') beginCasting(room, ctx);
  else stepTo(room, resume);
  return true;
}
