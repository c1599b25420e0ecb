import { everyone, need, type SeatId, seatsOf, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { seatsIn, type Village } from '../state.ts';
import { deciderOf, doomOf, endangered, fullTracks, safestFirst } from './tracks.ts';

/** Begins the last scenes if a track has filled, and says whether it did. */
export function checkTracks(village: Village, ctx: Ctx): boolean {
  const doom = village.doom ? undefined : doomOf(fullTracks(village));
  if (!doom) return false;
  village.doom = doom;
  village.round.queue = doom === 'both' ? seatsIn(village) : safestFirst(village, doom);
  village.step = { kind: 'turn' };
  village.beat++;
  ctx.emit({ type: 'doomed', doom }, everyone);
  ctx.emit({ type: 'last-scenes', doom, order: village.round.queue }, everyone);
  return true;
}

/** After the last scenes, whoever still holds Love may spend it. If everyone is doomed, it buys nothing. */
export function beginReckoning(village: Village, ctx: Ctx): void {
  const waiting = seatsOf(village.villagers.filter(({ love }) => love.received > 0));
  if (waiting.length > 0 && village.doom !== 'both') village.step = { kind: 'reckoning', waiting };
  else takeVictim(village, ctx);
}

/** These seats have nothing to add to the reckoning or the epilogue. */
export function finishWith(village: Village, seats: readonly SeatId[], ctx: Ctx): void {
  const { step } = village;
  if (step.kind !== 'reckoning' && step.kind !== 'epilogue') return;
  step.waiting = without(step.waiting, ...seats);
  if (step.waiting.length > 0) return;
  if (step.kind === 'reckoning') takeVictim(village, ctx);
  else village.step = { kind: 'ended', doom: 'both', victims: seatsIn(village) };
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
  village.step = { kind: 'ended', doom, victims: [victim] };
}
