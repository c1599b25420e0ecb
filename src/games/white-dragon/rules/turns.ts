import { everyone, type SeatId, type UserText } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Evening, isContest, seatsIn, type Village } from '../state.ts';
import { beginReckoning } from './ending.ts';
import { useTurn } from './proposals.ts';
import { isQuiet, newKey } from './scenes.ts';
import { sendDossier } from './secrets.ts';
import { settleScenes } from './settling.ts';
import { hasWritten, speak } from './speech.ts';
import {
  BOXES,
  type Consequences,
  doomOf,
  emptierTrack,
  fullTracks,
  isClosing,
  markTrack,
  safestFirst,
} from './tracks.ts';

const isByPost = ({ pace }: Ctx): boolean => pace === 'daily';

function beginRound(village: Village, number: number, queue: SeatId[], ctx: Ctx): void {
  village.round = { number, queue, marked: false, sideBySide: isByPost(ctx) };
  village.step = { kind: 'day' };
  village.question = newKey(village);
}

function beginDay(village: Village, ctx: Ctx): void {
  beginRound(village, village.round.number + 1, seatsIn(village), ctx);
  ctx.emit({ type: 'dawned', day: village.round.number }, everyone);
}

function beginFirstDay(village: Village, newcomers: readonly SeatId[], ctx: Ctx): void {
  const feuding = seatsIn(village).filter((seat) => newcomers.includes(seat));
  if (feuding.length > 0) ctx.emit({ type: 'feuded', seats: feuding }, everyone);
  beginDay(village, ctx);
  for (const seat of seatsIn(village)) sendDossier(seat, ctx);
}

function beginLastScenes(village: Village, ctx: Ctx): void {
  const doom = doomOf(fullTracks(village));
  if (!doom) return;
  village.doom = doom;
  beginRound(village, village.round.number, doom === 'both' ? seatsIn(village) : safestFirst(village, doom), ctx);
  const { queue, sideBySide } = village.round;
  ctx.emit({ type: 'doomed', doom }, everyone);
  ctx.emit({ type: 'last-scenes', doom, order: sideBySide ? null : queue }, everyone);
}

/** Side by side, a scene that has been answered may run on into the next day, and no further. */
function isDayOver(village: Village, ctx: Ctx): boolean {
  const { round, scenes } = village;
  if (round.queue.length > 0) return false;
  const overlaps = round.sideBySide && isByPost(ctx) && !village.doom;
  return overlaps ? scenes.every((it) => it.day === round.number && (isContest(it) || it.answer)) : isQuiet(village);
}

function endDay(village: Village, ctx: Ctx): void {
  if (!village.round.marked) {
    const track = emptierTrack(village);
    ctx.emit({ type: 'idled', track }, everyone);
    markTrack(village, track, BOXES.idleRound, ctx);
  }
  if (!isClosing(village)) beginDay(village, ctx);
}

export function consequencesOfPassing(village: Village): Consequences {
  const { step, round } = village;
  const endsIdleDay = step.kind === 'day' && round.queue.length === 1 && !round.marked;
  return endsIdleDay ? { [emptierTrack(village)]: BOXES.idleRound } : {};
}

export function passTurn(village: Village, seat: SeatId, words: UserText | undefined, ctx: Ctx): void {
  speak(village, seat, 'refusing', words, ctx);
  ctx.emit({ type: 'passed', seat, written: hasWritten(seat, words, ctx) }, everyone);
  useTurn(village, seat);
}

/** Does all that needs no decision, up to the next questions. */
export function proceed(evening: Evening, ctx: Ctx): void {
  const { step } = evening;
  if (step.kind === 'making' && step.waiting.length === 0 && isQuiet(evening))
    beginFirstDay(evening, step.newcomers, ctx);
  if (step.kind !== 'day') return;
  settleScenes(evening, ctx);
  if (!isClosing(evening) && isDayOver(evening, ctx)) (evening.doom ? beginReckoning : endDay)(evening, ctx);
  if (isClosing(evening) && isQuiet(evening)) beginLastScenes(evening, ctx);
}
