import { everyone, need, type SeatId, seatsOf, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Doom, seatsIn, type Village } from '../state.ts';
import { purchaseFor } from './advice.ts';
import { newKey } from './scenes.ts';
import { deciderOf, endangered, pursuer } from './tracks.ts';

/**
 * After the last scenes, whoever still holds Love may spend it. If everyone is doomed, it buys nothing. Side by side
 * it could be spent at any time, so only those whom a purchase would help are waited for.
 */
export function beginReckoning(village: Village, ctx: Ctx, seats: readonly SeatId[] = seatsIn(village)): void {
  const track = pursuer(village);
  const holders = seatsOf(village.villagers.filter(({ seat, love }) => seats.includes(seat) && love.received > 0));
  const isAsked = (seat: SeatId) => track && (!village.round.sideBySide || purchaseFor(village, seat, track));
  const waiting = holders.filter(isAsked);
  village.question = newKey(village);
  if (waiting.length > 0) village.step = { kind: 'reckoning', waiting, unasked: without(holders, ...waiting) };
  else takeVictim(village, ctx);
}

/** These seats have nothing to add to the reckoning or the epilogue. */
export function finishWith(village: Village, seats: readonly SeatId[], ctx: Ctx): void {
  const { step } = village;
  if (step.kind !== 'reckoning' && step.kind !== 'epilogue') return;
  step.waiting = without(step.waiting, ...seats);
  if (step.waiting.length > 0) return;
  if (step.kind === 'reckoning') beginReckoning(village, ctx, step.unasked ?? []);
  else endEvening(village, 'both', seatsIn(village), ctx);
}

function endEvening(village: Village, doom: Doom, victims: SeatId[], ctx: Ctx): void {
  village.step = { kind: 'ended', doom, victims };
  ctx.emit({ type: 'tallied' }, everyone);
}

function takeVictim(village: Village, ctx: Ctx): void {
  const doom = need(village.doom, 'a full track');
  ctx.emit({ type: 'closing', doom }, everyone);
  if (doom === 'both') {
    ctx.emit({ type: 'razed' }, everyone);
    village.step = { kind: 'epilogue', waiting: seatsIn(village) };
    return;
  }
  const victim = ctx.dice.pick(endangered(village, doom));
  ctx.emit({ type: 'taken', track: doom, victim, by: deciderOf(village, doom) }, everyone);
  endEvening(village, doom, [victim], ctx);
}
