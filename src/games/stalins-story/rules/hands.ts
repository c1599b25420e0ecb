import { ascending, type SeatId, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Court, subjectAt, subjects } from '../state.ts';
import type { CardNumber } from './cards.ts';

export const handOf = (court: Court, seat: SeatId): readonly CardNumber[] => court.hands[seat] ?? [];

export const holderOf = (court: Court, card: CardNumber): SeatId | null =>
  subjects(court.room).find((seat) => handOf(court, seat).includes(card)) ?? null;

/** Every change to a hand passes through here, so its owner is always sent the new one. Stalin holds none. */
export function setHand(court: Court, seat: SeatId, cards: readonly CardNumber[], ctx: Ctx): void {
  if (seat === court.room.stalin) return;
  court.hands[seat] = ascending(cards);
  subjectAt(court.room, seat).cards = cards.length;
  ctx.sendHand(seat, 'end');
}

/** Takes a card from wherever it lies, and puts it in a hand or nowhere. */
export function moveCard(court: Court, card: CardNumber, to: SeatId | null, ctx: Ctx): void {
  const from = holderOf(court, card);
  if (from) setHand(court, from, without(handOf(court, from), card), ctx);
  court.undealt = without(court.undealt, card);
  for (const { seat } of court.room.dead) court.hands[seat] = without(handOf(court, seat), card);
  if (to) setHand(court, to, [...handOf(court, to), card], ctx);
}
