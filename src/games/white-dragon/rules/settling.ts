import { compact } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Contest, type Evening, type Scene, sideOf, type Village } from '../state.ts';
import { characterToPlay, isStuck, seatToPlay, sideToPlay } from './contest.ts';
import { dropHint, hintsFor, loseConversation, talkPlainly } from './conversation.ts';
import { drinkPlainly, loseMatch, SPILLS, stageOn } from './drinking.ts';
import { acceptLove, isWorthRolling, possibleGivers } from './love.ts';
import { isPlayedFor, ordersOn, playFor } from './orders.ts';
import { keepPledge } from './pledges.ts';
import { hasSavingPower, usable } from './powers.ts';
import { actOnAnswer } from './proposals.ts';
import { leversFor } from './reports.ts';
import { askAgain, headingOf, isHeldUp, pollIn, within } from './scenes.ts';

// All that happens in a scene with nobody's decision.

export function loseContest(evening: Evening, contest: Contest, ctx: Ctx): void {
  if (contest.kind === 'match') loseMatch(evening, contest, sideToPlay(contest), ctx);
  else loseConversation(evening, contest, ctx);
}

/** The highest lead, or the cheapest answer. */
export function playPlainly(evening: Evening, contest: Contest, ctx: Ctx): void {
  if (isStuck(contest)) loseContest(evening, contest, ctx);
  else if (contest.kind === 'match') drinkPlainly(evening, contest, ctx);
  else talkPlainly(contest, ctx);
}

export type WayOut = 'hint' | 'love' | 'tongue' | 'lever' | 'stop';

/**
 * What could save the side to play, if it ran short of dice. Stopping an argument is no help to its proposer, and
 * side by side nobody waits for Love that was not pledged.
 */
export function waysOut(village: Village, contest: Contest): WayOut[] {
  if (characterToPlay(contest) === 'chairman') return [];
  const seat = seatToPlay(contest);
  const canStop = (contest.kind === 'match' || contest.other === seat) && hasSavingPower(village, contest, seat);
  return compact<WayOut>([
    hintsFor(village, contest, seat).length > 0 && 'hint',
    !village.round.sideBySide && possibleGivers(village, contest).length > 0 && 'love',
    leversFor(village, contest, seat).length > 0 && 'lever',
    usable(village, contest, seat).includes('tongue') ? 'tongue' : canStop && 'stop',
  ]);
}

/** Whether losing would spill a secret, or cost Righteous. */
const isCostly = (village: Village, contest: Contest): boolean =>
  contest.kind === 'match'
    ? stageOn(village, contest, sideToPlay(contest)) in SPILLS
    : contest.stakes.kind === 'summons';

function isAskedBeforeLosing(evening: Evening, contest: Contest): boolean {
  const ways = waysOut(evening, contest);
  const isWorthStopping = ways.length > 0 && isCostly(evening, contest);
  return {
    hand: ways.length > 0,
    losing: isWorthStopping || ways.some((way) => way !== 'stop'),
    spilling: isWorthStopping,
    never: false,
  }[ordersOn(evening, contest, sideToPlay(contest))];
}

/** The side to play is short of dice. Orders drop the one hint that costs nothing. */
function saveOrLose(evening: Evening, contest: Contest, ctx: Ctx): boolean {
  const seat = seatToPlay(contest);
  const hasOrders = ordersOn(evening, contest, sideToPlay(contest)) !== 'hand';
  if (hasOrders && contest.kind === 'conversation' && hintsFor(evening, contest, seat).includes('little'))
    dropHint(evening, contest, seat, 'little', ctx);
  else if (keepPledge(evening, contest, ctx)) return true;
  else if (isAskedBeforeLosing(evening, contest)) return false;
  else loseContest(evening, contest, ctx);
  return true;
}

/** Takes one step, and says whether there was one to take. */
function advance(evening: Evening, scene: Scene, ctx: Ctx): boolean {
  if (pollIn(evening, scene.id)) return false;
  if (scene.kind === 'proposal') {
    if (!scene.answer || isHeldUp(evening, scene)) return false;
    actOnAnswer(evening, scene, ctx);
  } else if (scene.gift) {
    const orders = ordersOn(evening, scene, sideOf(scene, scene.gift.to) ?? 'other');
    if (orders === 'hand' || orders === 'losing') return false;
    acceptLove(evening, scene, isWorthRolling(evening, scene), undefined, ctx);
  } else if (isStuck(scene)) return saveOrLose(evening, scene, ctx);
  else if (isPlayedFor(evening, scene, sideToPlay(scene))) playFor(evening, scene, ctx);
  else return false;
  return true;
}

/** Plays every scene up to its next question, the oldest first. */
export function settleScenes(evening: Evening, ctx: Ctx): void {
  const next = () => evening.scenes.find((scene) => advance(evening, scene, within(evening, headingOf(scene), ctx)));
  for (let moved = next(); moved; moved = next()) askAgain(evening, moved.id);
}
