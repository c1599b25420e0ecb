import { everyone, MINUTE, need, type SeatId } from '../../../engine/index.ts';
import type { Chosen, Ctx, Lapse } from '../events.ts';
import {
  type Court,
  currentOf,
  isInPlay,
  isTold,
  type Offer,
  type Question,
  questionOf,
  type Room,
  stepTo,
  subjectAt,
  subjects,
} from '../state.ts';
import { countVotes, isCastKept, reviewActors } from './actors.ts';
import { type CardNumber, WEDDING } from './cards.ts';
import { vacateStalin } from './departures.ts';
import { handOf, holderOf, moveCard } from './hands.ts';
import { naming, strike } from './ledger.ts';
import {
  forgetPasses,
  isOnlyWeddingLeft,
  jumpedBy,
  sealedOffers,
  shownOffers,
  sift,
  standingOffers,
  type TurnBar,
  turnBar,
  withdrawSpoiltOffers,
  yetToAnswer,
} from './offers.ts';
import { isPossible, pendingSpecial, type Use } from './specials.ts';

export function openWindow(court: Court): void {
  stepTo(court.room, { kind: 'offers' });
}

function closeWindow(court: Court, ctx: Ctx): void {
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

/** A shown offer goes when its card does. With one left standing, there is nothing to pick. */
function reviewOffers(court: Court, step: { offers: Offer[] }, ctx: Ctx): void {
  step.offers = step.offers.filter(({ seat, card }) => handOf(court, seat).includes(card));
  const [lowest, rival] = standingOffers(court.room);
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
    const stolenFrom = theft ? holder : null;
    ctx.emit({ type: 'special-shown', card, owner, stolenFrom, minute: ctx.stretch(MINUTE) }, everyone);
    stepTo(room, { kind: 'special', stage: 'aim', chooser: owner });
  } else lapse(court, 'no-holder', ctx);
}

export function useSpecial(court: Court, use: Omit<Use, 'card'>, ctx: Ctx, special = pendingSpecial(court.room)): void {
  const { card } = currentOf(court.room);
  const further = need(special, 'a pending Special').apply(court, { ...use, card }, ctx);
  if (further) stepTo(court.room, { kind: 'special', ...further });
  else beginCasting(court, ctx);
}

/** Settles a pending Special that leaves its chooser nothing to choose. */
function reviewSpecial(court: Court, me: SeatId, ctx: Ctx): void {
  const { room } = court;
  const pending = need(pendingSpecial(room), 'a pending Special');
  const special = isInPlay(room, me) && (isPossible(room, me, pending) ? pending : pending.otherwise);
  if (!special) {
    lapse(court, isInPlay(room, me) ? 'no-target' : 'chooser-gone', ctx);
    return;
  }
  const targets = special.among?.(room, me) ?? [];
  if (!special.asks && targets.length < 2) useSpecial(court, { me, targets }, ctx, special);
}

function lapse(court: Court, why: Lapse, ctx: Ctx): void {
  const current = currentOf(court.room);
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
  const { jumped } = currentOf(room);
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

function awaitVerdict({ room }: Court, ctx: Ctx): void {
  ctx.emit({ type: 'verdict-awaited' }, everyone);
  stepTo(room, { kind: 'verdict' });
}

function closeIfSettled(court: Court, ctx: Ctx): void {
  const { room } = court;
  const { step } = room;
  const question = questionOf(room);
  if (question === 'draft' && room.subjects.length === 0) awaitVerdict(court, ctx);
  if (question !== step.kind) return;
  if (step.kind === 'offers' && yetToAnswer(court).length === 0) closeWindow(court, ctx);
  if (step.kind === 'pick') reviewOffers(court, step, ctx);
  if (step.kind === 'special') reviewSpecial(court, step.chooser, ctx);
  if (step.kind === 'pleas' && yetToPlead(room).length === 0) awaitVerdict(court, ctx);
}

/** Runs after every move, and carries the game on until somebody has a choice to make. */
export function proceed(court: Court, ctx: Ctx): void {
  const { room } = court;
  for (let steps = -1; steps !== room.steps && room.step.kind !== 'over'; ) {
    steps = room.steps;
    reviewActors(room, ctx);
    withdrawSpoiltOffers(court, ctx);
    closeIfSettled(court, ctx);
  }
}

/** What happens to each question that goes unanswered, whether its time runs out or Stalin's patience does. */
export const WHEN_UNANSWERED: Readonly<Record<Question, (court: Court, ctx: Ctx) => void>> = {
  election: ({ room }, ctx) => countVotes(room, ctx),
  preparations: openWindow,
  offers: closeWindow,
  pick: (court, ctx) =>
    playCard(court, need(standingOffers(court.room)[0], 'an offer').card, 'lowest', shownOffers(court.room), ctx),
  stalled(court, ctx) {
    if (court.room.reopened) playCard(court, WEDDING, 'last-resort', [], ctx);
    else reopenWindow(court, false, ctx);
  },
  special: (court, ctx) => lapse(court, 'unanswered', ctx),
  casting: raiseCurtain,
  scene: closeScene,
  pleas: awaitVerdict,
  draft: awaitVerdict,
  verdict: (court, ctx) => vacateStalin(court, false, ctx),
  over() {},
};
