import { atSeat, everyone, only, type SeatId } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import {
  type Court,
  findSubject,
  holders,
  isInPlay,
  isPlayed,
  isTold,
  type Offer,
  type Room,
  subjects,
} from '../state.ts';
import { type CardNumber, cardOf, DECK, WEDDING } from './cards.ts';
import { holderOf } from './hands.ts';
import { binding, exileOf, gagOf, waiverOf } from './ledger.ts';
import type { Rule } from './terms.ts';

/** Why a player may offer nothing this round. Everyone can see it. */
export type TurnBar = 'no-cards' | 'out-of-room' | 'barred' | 'twice-running' | 'courtier-after-courtier';

/** Why a card may not be offered, whoever holds it. */
export type CardBar = 'succession' | 'follows' | 'blocked-by' | 'refused';

const holds = (room: Room, rule: Rule): boolean => !waiverOf(room, rule);

export const lastCard = (room: Room): CardNumber => room.played.at(-1)?.card ?? 0;

/** Offers can be queued from the moment that the last card is on the table. */
export const takesOffers = (room: Room): boolean =>
  !isTold(room) && ['preparations', 'special', 'casting', 'scene', 'offers'].includes(room.step.kind);

export function turnBar(room: Room, seat: SeatId): TurnBar | undefined {
  const subject = findSubject(room, seat);
  if (!subject?.cards) return 'no-cards';
  if (exileOf(room, seat)) return 'out-of-room';
  if (binding(room, seat, 'bar')) return 'barred';
  const last = room.played.at(-1)?.by;
  if (!last || room.reopened || holders(room).length === 1) return undefined;
  if (last.seat === seat && holds(room, 'twice-running')) return 'twice-running';
  const bothCourtiers = last.role === 'courtier' && subject.role === 'courtier';
  return bothCourtiers && holds(room, 'courtier-after-courtier') ? 'courtier-after-courtier' : undefined;
}

export function cardBar(room: Room, card: CardNumber): CardBar | undefined {
  const { follows, blockedBy } = cardOf(card);
  const last = lastCard(room);
  if (card <= last && holds(room, 'succession')) return 'succession';
  if (blockedBy?.some((other) => isPlayed(room, other)) && holds(room, 'blocked-by')) return 'blocked-by';
  if (follows && !follows.includes(last) && holds(room, 'follows')) return 'follows';
  return room.refused.includes(card) ? 'refused' : undefined;
}

/** Those who are asked for a card. It says nothing of what they hold. */
export const eligible = (room: Room): SeatId[] => subjects(room).filter((seat) => !turnBar(room, seat));

export const offerable = (seen: PlayerView): CardNumber[] =>
  seen.own && !turnBar(seen, seen.own.seat) ? seen.own.hand.filter((card) => !cardBar(seen, card)) : [];

/** A card further ahead than this skips much of the tale. */
const LONGEST_JUMP = 7;

/** The lowest card that fits, unless it is better kept for later. Once the tale has stalled, none is. */
export function usualOffer(seen: PlayerView): CardNumber | undefined {
  const [card] = offerable(seen);
  return card && (seen.reopened || card - lastCard(seen) <= LONGEST_JUMP) ? card : undefined;
}

/** Everyone can see this, since it does not depend on who holds what. */
export const isOnlyWeddingLeft = (room: Room): boolean =>
  !isTold(room) && DECK.every((card) => card === WEDDING || isPlayed(room, card) || cardBar(room, card));

/** Five higher: the offers that stand, and those that go back, each lowest first. */
export function sift(room: Room, offers: readonly Offer[]): { standing: Offer[]; dropped: Offer[] } {
  const sorted = offers.toSorted((a, b) => a.card - b.card);
  const lowest = sorted[0]?.card ?? 0;
  const stands = ({ card }: Offer): boolean => card < lowest + 5 || !holds(room, 'five-higher');
  return { standing: sorted.filter(stands), dropped: sorted.filter((offer) => !stands(offer)) };
}

/** The beats that playing this card would skip. Of two cards that exclude each other, the tale needs only one. */
export function jumpedBy(room: Room, card: CardNumber): CardNumber[] {
  const between = DECK.slice(lastCard(room), card - 1).filter((other) => !isPlayed(room, other));
  const isNeedless = (other: CardNumber): boolean =>
    Boolean(cardOf(card).blockedBy?.includes(other)) ||
    Boolean(cardOf(other).blockedBy?.some((rival) => isPlayed(room, rival) || between.includes(rival)));
  return between.filter((other) => !isNeedless(other));
}

/** Asks again of those who passed, because the rules or the last card have changed. */
export function forgetPasses(court: Court): void {
  for (const seat of subjects(court.room)) if (court.answers[seat] === 'pass') delete court.answers[seat];
}

export const offersMade = (court: Court): Offer[] =>
  subjects(court.room).flatMap((seat) => {
    const answer = court.answers[seat];
    return answer && answer !== 'pass' ? [answer] : [];
  });

export const yetToAnswer = (court: Court): SeatId[] => eligible(court.room).filter((seat) => !court.answers[seat]);

export function withdrawSpoiltOffers(court: Court, ctx: Ctx): void {
  for (const { seat, card } of offersMade(court)) {
    if (holderOf(court, card) === seat && !turnBar(court.room, seat) && !cardBar(court.room, card)) continue;
    delete court.answers[seat];
    ctx.emit({ type: 'withdrawn', card }, only([seat], 'end'));
  }
}

/** Tells the table of each offer that has been made, changed or withdrawn since it was last told. A plea is made once. */
export function showOffers(court: Court, ctx: Ctx): void {
  const { room } = court;
  const [before, made] = [room.shown, offersMade(court)];
  for (const { seat, card } of before) {
    if (isInPlay(room, seat) && !atSeat(made, seat)) ctx.emit({ type: 'offer-dropped', seat, card }, everyone);
  }
  room.shown = made.map(({ seat, card, plea: written }) => {
    const plea = gagOf(room, seat) ? undefined : written;
    const known = before.find((offer) => offer.seat === seat && offer.card === card);
    court.answers[seat] = { seat, card };
    if (plea) ctx.emit({ type: 'spoke', seat, words: plea }, everyone);
    if (!known) ctx.emit({ type: 'offered', seat, card }, everyone);
    return { seat, card, plea: plea ?? known?.plea };
  });
}

/** The offers that Stalin can pick from: those before him, or those that the current card beat. */
export function shownOffers({ step, shown, current }: Room): Offer[] {
  if (step.kind === 'offers') return shown;
  return step.kind === 'pick' ? step.offers : (current?.rivals ?? []);
}

/** The card that a player has offered for the next scene. */
export function ownOffer({ own, step }: PlayerView): CardNumber | undefined {
  if (step.kind === 'pick') return atSeat(step.offers, own?.seat)?.card;
  return own?.answer === 'pass' ? undefined : own?.answer?.card;
}

/** Those of them that are not five higher, lowest first. */
export const standingOffers = (room: Room): Offer[] => sift(room, shownOffers(room)).standing;
