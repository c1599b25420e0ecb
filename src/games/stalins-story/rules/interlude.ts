import { everyone } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Room, type Staged, type Step, stepTo } from '../state.ts';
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
