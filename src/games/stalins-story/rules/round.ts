import { everyone, need, type SeatId } from '../../../engine/index.ts';
import type { Chosen, Ctx, Lapse } from '../events.ts';
import {
  type Court,
  currentOf,
  isPresent,
  isTold,
  type Offer,
  type Preference,
  type Question,
  questionOf,
  type Room,
  stepTo,
  subjectAt,
} from '../state.ts';
import { countVotes, reviewActors } from './actors.ts';
import { reviewAppointments } from './appointments.ts';
import { type CardNumber, WEDDING } from './cards.ts';
import { fillParts } from './cast.ts';
import { vacateStalin } from './departures.ts';
import { holderOf, moveCard } from './hands.ts';
import { endInterlude } from './interlude.ts';
import { awaitVerdict, reviewPleas } from './judgement.ts';
import { countDown, gagOf, isInGroup, naming, strike, waiverOf } from './ledger.ts';
import {
  forgetPasses,
  isOnlyWeddingLeft,
  jumpedBy,
  offersMade,
  shownOffers,
  showOffers,
  sift,
  standingOffers,
  withdrawSpoiltOffers,
  yetToAnswer,
} from './offers.ts';
import { beginCasting, endScene, raiseCurtain, reviewCasting, reviewScene } from './scene.ts';
import { applySpecial, hasChoice, isPossible, isStillLegal, needsWords, pendingSpecial, type Use } from './specials.ts';

export function openWindow(court: Court): void {
  stepTo(court.room, { kind: 'offers' });
}

function closeWindow(court: Court, ctx: Ctx): void {
  const { room } = court;
  showOffers(court, ctx);
  const offers = room.shown.splice(0);
  court.answers = {};
  const { dropped } = sift(room, offers);
  if (offers.length === 0) ctx.emit({ type: 'stalled' }, everyone);
  if (dropped.length > 0) ctx.emit({ type: 'too-high', offers: dropped }, everyone);
  stepTo(room, offers.length > 0 ? { kind: 'pick', offers } : { kind: 'stalled' });
}

export function reopenWindow(court: Court): void {
  court.room.reopened = true;
  openWindow(court);
}

/** `offers` are lowest first. */
function preferred(room: Room, offers: readonly Offer[], preference: Preference, ctx: Ctx): Offer | undefined {
  if (preference === 'lots') return ctx.dice.pick(offers);
  if (preference === 'highest') return offers.at(-1);
  const isGroup = preference === 'actors' || preference === 'courtiers';
  return offers.find(({ seat }) => (isGroup ? isInGroup(room, seat, preference) : seat === preference));
}

/** A shown offer goes when its card does. With one left standing, or a standing order, there is nothing to ask. */
function reviewOffers(court: Court, step: { offers: Offer[] }, ctx: Ctx): void {
  const { room, preference } = court;
  step.offers = step.offers.filter(({ seat, card }) => holderOf(court, card) === seat);
  const standing = standingOffers(room);
  const [lowest, rival] = standing;
  if (!lowest) openWindow(court);
  else if (!rival) playCard(court, lowest.card, { offers: step.offers }, ctx);
  else if (preference)
    choose(court, (preferred(room, standing, preference, ctx) ?? lowest).card, 'standing-order', ctx);
}

function choose(court: Court, card: CardNumber, how: Chosen, ctx: Ctx): void {
  ctx.emit({ type: 'chosen', card, how }, everyone);
  playCard(court, card, how === 'last-resort' ? {} : { offers: shownOffers(court.room) }, ctx);
}

interface Source {
  /** The offers that it was among. A card that nobody offered clears the turn limits. */
  readonly offers?: readonly Offer[];
  /** Whom Stalin has play it, in place of its holder. */
  readonly player?: SeatId;
}

export function playCard(court: Court, card: CardNumber, { offers, player }: Source, ctx: Ctx): void {
  const { room } = court;
  const holder = holderOf(court, card);
  const hasSpecial = !waiverOf(room, 'specials');
  const theft = hasSpecial && holder && !player ? naming(room, holder, 'theft') : undefined;
  const owner = player ?? theft?.by ?? holder;
  const rivals = offers?.filter((offer) => offer.card !== card) ?? [];

  endScene(room, ctx);
  countDown(room, 'card', ctx);
  moveCard(court, card, null, ctx);
  const spent = room.ledger.filter((entry) => entry === theft || entry.waives?.forOneCard);
  strike(room, (entry) => spent.includes(entry), ctx);
  room.current = { card, holder, owner, rivals, spent, jumped: jumpedBy(room, card) };
  room.played.push({ card, by: holder && offers ? { seat: holder, role: subjectAt(room, holder).role } : null });
  Object.assign(room, { staged: card, interlude: null, shown: [], refused: [], reopened: false });
  court.traces = [];
  forgetPasses(court);

  ctx.emit({ type: 'titled', card }, everyone);
  ctx.emit({ type: 'played', card }, everyone);
  if (theft && holder) ctx.emit({ type: 'special-stolen', owner: theft.by, from: holder }, everyone);
  if (owner && hasSpecial) stepTo(room, { kind: 'special', stage: 'aim', chooser: owner });
  else lapse(room, hasSpecial ? 'no-holder' : 'waived', ctx);
}

export function useSpecial(court: Court, use: Omit<Use, 'card'>, ctx: Ctx, special = pendingSpecial(court.room)): void {
  const { card } = currentOf(court.room);
  const further = applySpecial(court, need(special, 'a pending Special'), { ...use, card }, ctx);
  if (further) stepTo(court.room, { kind: 'special', ...further });
  else beginCasting(court.room, ctx);
}

/** Settles a pending Special that leaves its chooser nothing to choose, or that they have aimed ahead. */
function reviewSpecial(court: Court, me: SeatId, ctx: Ctx): void {
  const { room } = court;
  const pending = need(pendingSpecial(room), 'a pending Special');
  const special = isPossible(room, me, pending) ? pending : pending.otherwise;
  const isGagged = gagOf(room, me) !== undefined;
  const aim = court.aims[me]?.card === currentOf(room).card ? court.aims[me] : undefined;
  if (aim) delete court.aims[me];

  if (!isPresent(room, me)) lapse(room, 'chooser-gone', ctx);
  else if (!special) lapse(room, 'no-target', ctx);
  else if (isGagged && needsWords(special)) lapse(room, 'silenced', ctx);
  else if (aim && isStillLegal(room, me, aim))
    useSpecial(court, { ...aim, me, said: isGagged ? undefined : aim.said }, ctx);
  else if (!hasChoice(room, me, special))
    useSpecial(court, { me, targets: special.among?.(room, me) ?? [] }, ctx, special);
}

function lapse(room: Room, why: Lapse, ctx: Ctx): void {
  const current = currentOf(room);
  current.owner = null;
  ctx.emit({ type: 'lapsed', card: current.card, why }, everyone);
  beginCasting(room, ctx);
}

/** On to the next offers or, after the Wedding, to the last pleas. */
export function clearStage(court: Court, ctx: Ctx): void {
  const { room } = court;
  endScene(room, ctx);
  if (room.current) room.current.rivals = [];
  if (isTold(room)) {
    ctx.emit({ type: 'curtain-fell' }, everyone);
    stepTo(room, { kind: 'pleas', heard: [] });
  } else openWindow(court);
}

/** With only the Wedding left, every answer would lead to it, so nobody is asked. */
export function closeScene(court: Court, ctx: Ctx): void {
  endScene(court.room, ctx);
  if (endInterlude(court.room, ctx)) return;
  if (!isOnlyWeddingLeft(court.room)) clearStage(court, ctx);
  else if (offersMade(court).length > 0) closeWindow(court, ctx);
  else choose(court, WEDDING, 'last-resort', ctx);
}

function closeIfSettled(court: Court, ctx: Ctx): void {
  const { room } = court;
  const { step } = room;
  const question = questionOf(room);
  if (question === 'draft' && room.subjects.length + room.dead.length === 0) awaitVerdict(room, ctx);
  if (question !== step.kind) return;
  if (step.kind === 'offers' && yetToAnswer(court).length === 0) closeWindow(court, ctx);
  if (step.kind === 'pick') reviewOffers(court, step, ctx);
  if (step.kind === 'special') reviewSpecial(court, step.chooser, ctx);
  if (step.kind === 'casting') reviewCasting(room, ctx);
  if (step.kind === 'scene') reviewScene(room);
  if (step.kind === 'pleas') reviewPleas(court, ctx);
}

/** Runs after every move, and carries the game on until somebody has a choice to make. */
export function proceed(court: Court, ctx: Ctx): void {
  const { room } = court;
  room.isByPost = ctx.pace === 'daily';
  for (let steps = -1; steps !== room.steps && room.step.kind !== 'over'; ) {
    steps = room.steps;
    reviewAppointments(room, ctx);
    reviewActors(room, ctx);
    withdrawSpoiltOffers(court, ctx);
    if (room.step.kind === 'offers') showOffers(court, ctx);
    if (room.step.kind === 'casting' || room.step.kind === 'scene') fillParts(room, ctx);
    closeIfSettled(court, ctx);
  }
}

/** What happens to each question that goes unanswered, whether its time runs out or Stalin's patience does. */
export const WHEN_UNANSWERED: Readonly<Record<Question, (court: Court, ctx: Ctx) => void>> = {
  election: ({ room }, ctx) => countVotes(room, ctx),
  preparations: openWindow,
  offers: closeWindow,
  pick: (court, ctx) => choose(court, need(standingOffers(court.room)[0], 'an offer').card, 'lowest', ctx),
  stalled(court, ctx) {
    if (court.room.reopened) return choose(court, WEDDING, 'last-resort', ctx);
    ctx.emit({ type: 'reopened' }, everyone);
    reopenWindow(court);
  },
  special: ({ room }, ctx) => lapse(room, 'unanswered', ctx),
  casting: ({ room }, ctx) => raiseCurtain(room, ctx),
  scene: closeScene,
  pleas: ({ room }, ctx) => awaitVerdict(room, ctx),
  draft: ({ room }, ctx) => awaitVerdict(room, ctx),
  verdict: (court, ctx) => vacateStalin(court, false, ctx),
  over() {},
};
