import { everyone, need, type SeatId } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Contest, type Evening, isContest, seatsIn, type Village } from '../state.ts';
import { characterToPlay, isStuck, seatToPlay, sideToPlay } from './contest.ts';
import { hintsFor, loseConversation } from './conversation.ts';
import { continueDrinkingOn } from './drink-on.ts';
import { loseMatch } from './drinking.ts';
import { beginReckoning, checkTracks } from './ending.ts';
import { possibleGivers } from './love.ts';
import { hasSavingPower } from './powers.ts';
import { BOXES, type Consequences, emptierTrack, markTrack } from './tracks.ts';

export const whoseTurn = ({ round }: Village): SeatId => need(round.queue[0], 'someone whose turn it is');

export function awaited(village: Village): SeatId[] {
  const { step, interlude } = village;
  if (interlude) return interlude.kind === 'gift' ? [interlude.to] : interlude.waiting;
  if ('waiting' in step) return step.waiting;
  if (isContest(step)) return [seatToPlay(step)];
  if (step.kind === 'proposal') return [step.other];
  return step.kind === 'turn' ? [whoseTurn(village)] : [];
}

export function beginRound(village: Village, ctx: Ctx): void {
  village.round = { number: village.round.number + 1, queue: seatsIn(village), marked: false };
  village.step = { kind: 'turn' };
  ctx.emit({ type: 'dawned', day: village.round.number }, everyone);
}

export const consequencesOfPassing = (village: Village): Consequences =>
  village.round.queue.length === 1 && !village.round.marked ? { [emptierTrack(village)]: BOXES.idleRound } : {};

export function passTurn(village: Village, ctx: Ctx): void {
  ctx.emit({ type: 'passed', seat: whoseTurn(village) }, everyone);
  village.step = { kind: 'aftermath' };
}

/** The side to play loses. It has conceded only if it could have played on. */
export function giveUp(evening: Evening, contest: Contest, ctx: Ctx): void {
  if (contest.kind === 'match') loseMatch(evening, contest, sideToPlay(contest), !isStuck(contest), ctx);
  else loseConversation(evening, contest, ctx);
}

/** Whether the side to play has a hint to drop, or a power that would help. */
export function canSaveThemselves(village: Village, contest: Contest): boolean {
  const seat = seatToPlay(contest);
  return hintsFor(village, contest, seat).length > 0 || hasSavingPower(village, contest, seat);
}

/** Nobody loses before being offered the extra dice, or a power that would end the scene. */
const canBeSaved = (village: Village, contest: Contest): boolean =>
  characterToPlay(contest) !== 'chairman' &&
  (possibleGivers(village, contest).length > 0 || canSaveThemselves(village, contest));

/** Does all that needs no decision, up to the next question. */
export function proceed(evening: Evening, ctx: Ctx): void {
  evening.beat++;
  if (evening.interlude) return;
  if (evening.step.kind === 'match') continueDrinkingOn(evening, evening.step, ctx);
  const { step } = evening;
  if (isContest(step) && isStuck(step) && !canBeSaved(evening, step)) giveUp(evening, step, ctx);
  if (evening.step.kind === 'aftermath') endTurn(evening, ctx);
  else if (evening.step.kind === 'turn') checkTracks(evening, ctx);
}

function endTurn(village: Village, ctx: Ctx): void {
  village.round.queue.shift();
  village.step = { kind: 'turn' };
  if (checkTracks(village, ctx) || village.round.queue.length > 0) return;
  if (village.doom) {
    beginReckoning(village, ctx);
    return;
  }
  if (!village.round.marked) {
    const track = emptierTrack(village);
    ctx.emit({ type: 'idled', track }, everyone);
    markTrack(village, track, BOXES.idleRound, ctx);
  }
  if (!checkTracks(village, ctx)) beginRound(village, ctx);
}
