import { compact, filled, need, type Phrase, type Section, without } from '../../../engine/index.ts';
import type { Own, PlayerView } from '../observe.ts';
import { isAwaited } from '../prompt.ts';
import type { CardNumber } from '../rules/cards.ts';
import { obligationsOn, standingOrders } from '../rules/ledger.ts';
import { type CardBar, cardBar, offerable, takesOffers, turnBar, usualOffer } from '../rules/offers.ts';
import type { Entry } from '../rules/terms.ts';
import { findSubject, isDead, isTold } from '../state.ts';
import { ORDERS } from '../text/board.ts';
import * as handText from '../text/hand.ts';
import { entryText, ledgerExcerpt } from '../text/ledger.ts';
import { refusal } from '../text/refusals.ts';

const MOST_OBLIGATIONS = 2;

/** It is being kept from this round only. */
const isHeldUp = (bar: CardBar | undefined): boolean => bar === 'follows' || bar === 'refused';

function whyBarred(seen: PlayerView, { seat }: Own): Phrase | undefined {
  const bar = isTold(seen) ? undefined : turnBar(seen, seat);
  return bar && refusal(bar, seen).text;
}

function cardSections(seen: PlayerView, own: Own): Section[] {
  const fitting = own.hand.filter((card) => !cardBar(seen, card));
  const heldUp = own.hand.filter((card) => isHeldUp(cardBar(seen, card)));
  const spent = own.hand.filter((card) => !fitting.includes(card) && !heldUp.includes(card));
  const described = (cards: readonly CardNumber[]): Phrase[] =>
    cards.map((card) => handText.cardLine(own, card, cardBar(seen, card)));
  const mayOffer = takesOffers(seen) && !turnBar(seen, own.seat);
  return filled([
    { title: mayOffer ? handText.TITLES.offerable : handText.TITLES.later, lines: described(fitting) },
    { title: handText.TITLES.heldUp, lines: described(heldUp) },
    { title: handText.TITLES.spent, lines: spent.length > 0 ? [handText.movedPast(spent)] : [] },
  ]);
}

/** The cards alone, with a word on why none can be offered or none is advised, if that is so. */
export function cardsInHand(seen: PlayerView): Section[] {
  const own = need(seen.own, 'a hand');
  const isStuck = takesOffers(seen) && offerable(seen).length === 0;
  const why = whyBarred(seen, own) ?? (isStuck && handText.NOTHING_FITS);
  const [lowest] = takesOffers(seen) && !usualOffer(seen) ? offerable(seen) : [];
  const tooHigh = lowest && handText.tooHigh(lowest);
  const sections = filled([
    { title: handText.TITLES.nothing, lines: compact([why]) },
    ...cardSections(seen, own),
    { title: handText.TITLES.tooHigh, lines: compact([tooHigh]) },
  ]);
  return sections.length > 0 ? sections : [handText.NO_CARDS];
}

/** Whoever is awaited, or is catching up, is shown the standing orders with the question. */
function dutySections(seen: PlayerView, { seat }: Own): Section[] {
  const orders = standingOrders(seen).filter(({ bound }) => bound.includes(seat));
  const excerpt = (title: string, entries: readonly Entry[]): Section[] =>
    ledgerExcerpt(
      title,
      entries.map((entry) => entryText(entry, seen)),
      MOST_OBLIGATIONS,
    );
  const own = excerpt(handText.TITLES.obligations, without(obligationsOn(seen, seat), ...orders));
  return [...own.map((section) => ({ ...section, glance: true })), ...(isAwaited(seen) ? [] : excerpt(ORDERS, orders))];
}

export function handSections(seen: PlayerView, own: Own): Section[] {
  if (own.seat === seen.stalin) return [handText.stalin(own.preference)];
  const subject = findSubject(seen, own.seat);
  if (!subject) return [isDead(seen, own.seat) ? handText.TAKEN_AWAY : handText.OUT_OF_THE_GAME];
  const { title, lines } = handText.AIMS[subject.role];
  const notes = compact<Phrase>([seen.played.length === 0 && handText.HOW_CARDS_WORK, whyBarred(seen, own)]);
  return [{ title, lines: [...lines, ...notes] }, ...dutySections(seen, own), ...cardSections(seen, own)];
}
