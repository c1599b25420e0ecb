import { everyone, MINUTE, type SeatId, type UserText } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Room, type SceneStep, stepTo } from '../state.ts';
import { leading } from './actors.ts';
import { type CardNumber, VICTORY } from './cards.ts';
import { fillParts, isCastByStalin, isCastKept, partOf, performers, recast, suggestedCasting } from './cast.ts';
import { countDown, gagOf, strike } from './ledger.ts';

// A scene, from its casting to its close.

export const SCENE_TIMER = 'scene';

export const sceneOf = ({ step }: Room): SceneStep | undefined => (step.kind === 'scene' ? step : undefined);

/** The beats that the scene on the stage must work in. */
export const skippedBeats = ({ current, interlude }: Room): readonly CardNumber[] =>
  current && !interlude ? current.jumped : [];

export const isUnheard = (room: Room, seat: SeatId): boolean =>
  sceneOf(room)?.heard.includes(seat) === false && !gagOf(room, seat);

export const yetToPlay = (room: Room): SeatId[] => performers(room).filter((seat) => isUnheard(room, seat));

export function beginCasting(room: Room, ctx: Ctx): void {
  if (room.nextCast.length === 0 && isCastKept(room)) raiseCurtain(room, ctx);
  else stepTo(room, { kind: 'casting' });
}

/** The leader is not asked if they have cast ahead, nor by post, where they can recast when they come by. */
export function reviewCasting(room: Room, ctx: Ctx): void {
  const isCastAhead = room.nextCast.length > 0;
  const chosen = room.nextCast
    .splice(0)
    .filter(({ seat }) => performers(room).includes(seat) && !isCastByStalin(room, seat));
  if (!isCastAhead && !room.isByPost && leading(room)) return;
  recast(room, chosen.length > 0 ? chosen : suggestedCasting(room), ctx);
  raiseCurtain(room, ctx);
}

export function raiseCurtain(room: Room, ctx: Ctx): void {
  fillParts(room, ctx);
  if (skippedBeats(room).includes(VICTORY)) ctx.emit({ type: 'dragon-skipped' }, everyone);
  ctx.schedule(SCENE_TIMER, ctx.now + ctx.stretch(MINUTE));
  stepTo(room, { kind: 'scene', heard: [], mayClose: false });
}

export function allowClosing(room: Room, ctx: Ctx): void {
  const scene = sceneOf(room);
  if (scene) scene.mayClose = true;
  ctx.cancel(SCENE_TIMER);
}

/** A player has their say in the scene: in these words, in what they have just said, or in mime. */
export function hear(room: Room, seat: SeatId, words: UserText | undefined, ctx: Ctx): void {
  const part = partOf(room, seat);
  const heard = sceneOf(room)?.heard;
  if (heard && !heard.includes(seat)) heard.push(seat);
  if (words) ctx.emit({ type: 'spoke', seat, words, as: part }, everyone);
  if (!words && !ctx.hasWritten(seat)) ctx.emit({ type: part ? 'mimed' : 'kept-silent', seat }, everyone);
  else if (part) allowClosing(room, ctx);
}

/** Leaves the scene open for Stalin to react to. */
export function turnToStalin(room: Room): void {
  const scene = sceneOf(room);
  if (scene) stepTo(room, { ...scene, bowed: true });
}

/** Once every part is played, only a leader at a live table has anything left to decide. */
export function reviewScene(room: Room): void {
  const isPlayed = !sceneOf(room)?.bowed && yetToPlay(room).length === 0;
  if (isPlayed && (room.isByPost || !leading(room))) turnToStalin(room);
}

/** Ends the scene, if one is on, and the orders that were given for it. Offers are next, unless the caller goes on. */
export function endScene(room: Room, ctx: Ctx): void {
  if (!sceneOf(room)) return;
  ctx.cancel(SCENE_TIMER);
  strike(room, ({ term }) => term === 'limit', ctx);
  countDown(room, 'scene', ctx);
  stepTo(room, { kind: 'offers' });
}
