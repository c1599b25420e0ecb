import { everyone, MINUTE, need, only, type SeatId } from '../../engine/index.ts';
import { type CardNumber, WEDDING } from './cards.ts';
import { type Court, isInPlay, isTold, type Offer, type Room, stepTo, subjectAt, subjects } from './court.ts';
import type { Chosen, Ctx, Lapse } from './events.ts';
import { handOf, holderOf, moveCard } from './hands.ts';
import { naming, strike } from './ledger.ts';
import { cardBar, eligible, isOnlyWeddingLeft, jumpedBy, sift, type TurnBar, turnBar } from './offers.ts';
import { isPossible, pendingSpecial, type Special, type Use } from './specials.ts';
import { isCastKept } from './troupe.ts';

export function openWindow(court: Court): void {
  stepTo(court.room, { kind: 'offers' });
}

/** Asks again of those who passed, because the rules or the last card have changed. */
export function forgetPasses(court: Court): void {
  for (const seat of subjects(court.room)) if (court.answers[seat] === 'pass') delete court.answers[seat];
}

const sealedOffers = (court: Court): Offer[] =>
  subjects(court.room).flatMap((seat) => {
    const answer = court.answers[seat];
    return answer && answer !== 'pass' ? [answer] : [];
  });

export const yetToAnswer = (court: Court): SeatId[] => eligible(court.room).filter((seat) => !court.answers[seat]);

export function withdrawSpoiltOffers(court: Court, ctx: Ctx): void {
  for (const { seat, card } of sealedOffers(court)) {
    if (holderOf(court, card) === seat && !turnBar(court.room, seat) && !cardBar(court.room, card)) continue;
    delete court.answers[seat];
    ctx.emit({ type: 'withdrawn', card }, only([seat], 'end'));
  }
}

export function closeWindow(court: Court, ctx: Ctx): void {
  const offers = sealedOffers(court);
  court.answers = {};
  if (offers.length === 0) {
    ctx.emit({ type: 'stalled' }, everyone);
    stepTo(court.room, { kind: 'stalled' });
    return;
  }
  // A lone offer is announced as it is played, unless a plea for it must be heard first.
  if (offers.length > 1 || offers[0]?.plea) ctx.emit({ type: 'unsealed', ...sift(court.room, offers) }, everyone);
  for (const { seat, plea } of offers) if (plea) ctx.emit({ type: 'spoke', seat, words: plea }, everyone);
  stepTo(court.room, { kind: 'pick', offers });
}

export function reopenWindow(court: Court, byStalin: boolean, ctx: Ctx): void {
  court.room.reopened = true;
  ctx.emit({ type: 'reopened', byStalin }, everyone);
  openWindow(court);
}

/** The offers that Stalin can pick from: those before him, or those that the current card beat. */
export const shownOffers = ({ step, current }: Room): Offer[] =>
  step.kind === 'pick' ? step.offers : (current?.rivals ?? []);

/** A shown offer goes when its card does. With one left standing, there is nothing to pick. */
export function reviewOffers(court: Court, step: { offers: Offer[] }, ctx: Ctx): void {
  step.offers = step.offers.filter(({ seat, card }) => handOf(court, seat).includes(card));
  const [lowest, rival] = sift(court.room, step.offers).standing;
  if (!lowest) openWindow(court);
  else if (!rival) playCard(court, lowest.card, 'alone', step.offers, ctx);
}

export function playCard(court: Court, card: CardNumber, how: Chosen, offers: readonly Offer[], ctx: Ctx): void {
  const { room } = court;
  const holder = holderOf(court, card);
  const theft = holder && naming(room, holder, 'theft');
  const owner = theft ? theft.by : holder;
  const wasOffered = how !== 'demanded' && how !== 'last-resort';
  const rivals = offers.filter((offer) => offer.card !== card);

  moveCard(court, card, null, ctx);
  const spent = room.ledger.filter((entry) => entry === theft || entry.waives?.forOneCard);
  strike(room, (entry) => spent.includes(entry), ctx);
  room.current = { card, holder, owner, rivals, spent, jumped: jumpedBy(room, card) };
  room.played.push({ card, by: holder && wasOffered ? { seat: holder, role: subjectAt(room, holder).role } : null });
  room.refused = [];
  room.reopened = false;
  court.traces = [];
  forgetPasses(court);

  ctx.emit({ type: 'chosen', card, holder, how }, everyone);
  ctx.emit({ type: 'titled', card }, everyone);
  ctx.emit({ type: 'played', card, holder }, everyone);
  if (owner) {
    ctx.emit(
      { type: 'special-shown', card, owner, stolenFrom: theft ? holder : null, minute: ctx.stretch(MINUTE) },
      everyone,
    );
    stepTo(room, { kind: 'special', stage: 'aim', chooser: owner });
  } else lapse(court, 'no-holder', ctx);
}

export function useSpecial(court: Court, special: Special, use: Omit<Use, 'card'>, ctx: Ctx): void {
  const { card } = need(court.room.current, 'a current card');
  const further = special.apply(court, { ...use, card }, ctx);
  if (further) stepTo(court.room, { kind: 'special', ...further });
  else beginCasting(court, ctx);
}

/** Settles a pending Special that leaves its chooser nothing to choose. */
export function reviewSpecial(court: Court, me: SeatId, ctx: Ctx): void {
  const { room } = court;
  const pending = need(pendingSpecial(room), 'a pending Special');
  const special = isInPlay(room, me) && (isPossible(room, me, pending) ? pending : pending.otherwise);
  if (!special) {
    lapse(court, isInPlay(room, me) ? 'no-target' : 'chooser-gone', ctx);
    return;
  }
  const targets = special.among?.(room, me) ?? [];
  if (!special.asks && targets.length < 2) useSpecial(court, special, { me, targets }, ctx);
}

export function lapse(court: Court, why: Lapse, ctx: Ctx): void {
  const current = need(court.room.current, 'a current card');
  current.owner = null;
  ctx.emit({ type: 'lapsed', card: current.card, why }, everyone);
  beginCasting(court, ctx);
}

export function beginCasting(court: Court, ctx: Ctx): void {
  if (isCastKept(court.room)) raiseCurtain(court, ctx);
  else stepTo(court.room, { kind: 'casting' });
}

export function raiseCurtain({ room }: Court, ctx: Ctx): void {
  ctx.emit({ type: 'curtain-rose' }, everyone);
  const { jumped } = need(room.current, 'a current card');
  if (jumped.length > 0) ctx.emit({ type: 'jumped', cards: jumped }, everyone);
  stepTo(room, { kind: 'scene' });
}

/** Whoever the last card keeps from offering is never called on, and would otherwise not learn why. */
function announceSittingOut(room: Room, ctx: Ctx): void {
  const barredBy = (...bars: TurnBar[]): SeatId[] =>
    subjects(room).filter((seat) => bars.some((bar) => bar === turnBar(room, seat)));
  const seats = barredBy('twice-running', 'courtier-after-courtier');
  const asCourtiers = barredBy('courtier-after-courtier').length > 0;
  if (seats.length > 0) ctx.emit({ type: 'sat-out', seats, asCourtiers }, everyone);
}

/** On to the next offers or, after the Wedding, to the last pleas. */
export function clearStage(court: Court, ctx: Ctx): void {
  const { room } = court;
  if (room.current) room.current.rivals = [];
  if (isTold(room)) {
    ctx.emit({ type: 'curtain-fell' }, everyone);
    stepTo(room, { kind: 'pleas', heard: [] });
  } else {
    announceSittingOut(room, ctx);
    openWindow(court);
  }
}

/** With only the Wedding left, every answer would lead to it, so nobody is asked. */
export function closeScene(court: Court, ctx: Ctx): void {
  if (!isOnlyWeddingLeft(court.room)) clearStage(court, ctx);
  else if (sealedOffers(court).length > 0) closeWindow(court, ctx);
  else playCard(court, WEDDING, 'last-resort', [], ctx);
}

export const yetToPlead = (room: Room): SeatId[] =>
  subjects(room).filter((seat) => room.step.kind === 'pleas' && !room.step.heard.includes(seat));

export function awaitVerdict({ room }: Court, ctx: Ctx): void {
  ctx.emit({ type: 'verdict-awaited' }, everyone);
  stepTo(room, { kind: 'verdict' });
}
