import { everyone, type Outcome, type Refusal, type SeatId, type Setup, type Voice } from '../../engine/index.ts';
import type { Ctx } from './events.ts';
import type { PlayerView } from './observe.ts';
import { continueWithout, playPlainly, removeVillager } from './rules/absence.ts';
import { beginConversation } from './rules/conversation.ts';
import { finishWith } from './rules/ending.ts';
import { finishMaking, newEvening } from './rules/evening.ts';
import { acceptLove } from './rules/love.ts';
import { closePoll } from './rules/polls.ts';
import { isWritten, redealWords, wordsOf } from './rules/redeal.ts';
import { sendDossier } from './rules/secrets.ts';
import { passTurn, proceed } from './rules/turns.ts';
import { characterOn, type Evening, isBeingMade, isContest, isScene, SEATS, seatsIn, type Village } from './state.ts';
import { nameOf } from './text/names.ts';
import { summaryOf } from './text/narration/index.ts';
import { refusal } from './text/refusals.ts';

export function setup(given: Setup<Evening>, ctx: Ctx): Evening {
  const evening = newEvening(given, ctx);
  ctx.emit({ type: 'opened', sequel: given.previous !== undefined }, everyone);
  onErasure(evening, ctx);
  finishMaking(evening, [], ctx);
  return evening;
}

const ENDINGS = { dragon: 'eaten', nkvd: 'arrested', both: 'razed' };

export function outcome(village: Village): Outcome | undefined {
  if (village.step.kind !== 'ended') return undefined;
  const { doom, victims } = village.step;
  return { ending: ENDINGS[doom], losers: victims, summary: summaryOf(village, doom, victims) };
}

export function voice(seen: PlayerView, me: SeatId): Voice {
  const { step } = seen;
  const speaker = isScene(step) && step.proposer === me ? characterOn(step, 'proposer') : me;
  return { name: nameOf(seen, speaker), to: everyone };
}

/** A missed deadline never spends a power or Love. */
export function onDeadline(evening: Evening, ctx: Ctx): void {
  const { step, interlude } = evening;
  if (interlude?.kind === 'gift') acceptLove(evening, interlude, false, undefined, ctx);
  else if (interlude) closePoll(evening, interlude, ctx);
  else if (step.kind === 'making') finishMaking(evening, step.waiting, ctx);
  else if ('waiting' in step) finishWith(evening, step.waiting, ctx);
  else if (step.kind === 'proposal') beginConversation(evening, step, ctx);
  else if (isContest(step)) playPlainly(evening, step, ctx);
  else passTurn(evening, ctx);
  proceed(evening, ctx);
}

export const refuseLeave = ({ villagers }: PlayerView): Refusal | undefined =>
  villagers.length > SEATS.min ? undefined : refusal('too-few', SEATS.min);

export function onLeave(evening: Evening, seat: SeatId, ctx: Ctx): void {
  removeVillager(evening, seat);
  ctx.emit({ type: 'left', seat }, everyone);
  continueWithout(evening, seat, ctx);
}

/** Until a villager is introduced, whatever was written for them is a draft, and its author's own. */
export function onHandover(evening: Evening, seat: SeatId, ctx: Ctx): void {
  if (isBeingMade(evening, seat)) redealWords(evening, seat, (parts) => !parts.some(isWritten), ctx);
}

export function onErasure(evening: Evening, ctx: Ctx): void {
  const erased = seatsIn(evening).filter((seat) => wordsOf(evening, seat).some(ctx.isErased));
  for (const seat of erased) {
    redealWords(evening, seat, (parts) => !parts.some(ctx.isErased), ctx);
    if (!isBeingMade(evening, seat)) ctx.emit({ type: 'redealt', seat }, everyone);
  }
  if (erased.length > 0 && evening.step.kind !== 'making') for (const seat of seatsIn(evening)) sendDossier(seat, ctx);
}
