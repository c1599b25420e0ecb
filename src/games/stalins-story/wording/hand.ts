import { bold, compact, filled, italic, listed, need, type Phrase, type Section, t } from '../../../engine/index.ts';
import { type CardNumber, cardOf } from '../cards.ts';
import { findSubject, isTold, type Own, type PlayerView, type Role } from '../court.ts';
import { obligationsOn } from '../ledger.ts';
import { type CardBar, cardBar, offerable, takesOffers, turnBar, usualOffer } from '../offers.ts';
import { barred } from './bars.ts';
import { ledgerExcerpt } from './ledger.ts';
import { cardGist, cardName, cardNames, specialText } from './names.ts';

const AIMS: Readonly<Record<Role, Section>> = {
  actor: {
    title: 'You are an actor',
    lines: ['Please Stalin, and you may take a courtier’s place. If the play goes badly, blame another actor.'],
  },
  courtier: {
    title: 'You are a courtier',
    lines: ['A good play may cost you your place. Heckle it, and bring down your rivals.'],
  },
};

const STALIN: Section = {
  title: 'You are Stalin',
  lines: [
    'You hold no cards. You pick among the others’, watch each scene, and may overrule anything.',
    t`Interrupt with ${bold('Speak')}, and give pointless orders with ${bold('Decree')}. Punish any mention of agriculture.`,
    'At the end you condemn somebody, or show mercy. All your powers are under My seat.',
  ],
};

/** A card as it is printed. */
export function cardSection(card: CardNumber): Section {
  const { scene, follows, blockedBy } = cardOf(card);
  return {
    title: cardName(card),
    lines: compact([
      italic(scene),
      `Special: ${specialText(card)}`,
      follows && t`Must come straight after ${cardNames(follows, 'or')}.`,
      blockedBy && t`Blocked by ${cardNames(blockedBy)}.`,
    ]),
  };
}

const HOW_CARDS_WORK =
  'Each card is a scene. If yours is played, you get its Special: a trick to play on the others. Offer the lowest, and save high ones for later in the tale.';

const MOST_OBLIGATIONS = 2;

/** It is being kept from this round only. */
const isHeldUp = (bar: CardBar | undefined): boolean => bar === 'follows' || bar === 'refused';

function cardLine(seen: PlayerView, { answer }: Own, card: CardNumber): Phrase {
  const bar = cardBar(seen, card);
  const notes = [
    answer !== 'pass' && answer?.card === card && 'your sealed offer',
    bar === 'refused' && 'refused by Stalin',
    bar === 'follows' && t`only straight after ${listed(cardOf(card).follows ?? [], 'or')}`,
  ];
  const note = notes.find(Boolean);
  return t`${bold(cardName(card))}${note ? t`, ${note}` : ''}: ${cardGist(card)}`;
}

function cardSections(seen: PlayerView, own: Own): Section[] {
  const fitting = own.hand.filter((card) => !cardBar(seen, card));
  const heldUp = own.hand.filter((card) => isHeldUp(cardBar(seen, card)));
  const spent = own.hand.filter((card) => !fitting.includes(card) && !heldUp.includes(card));
  const described = (cards: readonly CardNumber[]): Phrase[] => cards.map((card) => cardLine(seen, own, card));
  const mayOffer = takesOffers(seen) && !turnBar(seen, own.seat);
  return filled([
    { title: mayOffer ? 'You can offer' : 'For a later round', lines: described(fitting) },
    { title: 'Cannot be offered now', lines: described(heldUp) },
    { title: 'Too late to offer', lines: spent.length > 0 ? [t`The tale has moved past ${cardNames(spent)}.`] : [] },
  ]);
}

/** The cards alone, with a word on why none can be offered or none is advised, if that is so. */
export function cardsInHand(seen: PlayerView): Section[] {
  const own = need(seen.own, 'a hand');
  const bar = !isTold(seen) && turnBar(seen, own.seat);
  const isStuck = takesOffers(seen) && offerable(seen).length === 0;
  const why = bar ? barred(seen, bar).text : isStuck && 'None of your cards fits now, so pass. Nobody is told why.';
  const [lowest] = takesOffers(seen) && !usualOffer(seen) ? offerable(seen) : [];
  const tooHigh = lowest && `${cardName(lowest)} would skip much of the tale. Offering it costs you nothing.`;
  const sections = filled([
    { title: 'Nothing to offer', lines: compact([why]) },
    ...cardSections(seen, own),
    { title: 'Better kept for later', lines: compact([tooHigh]) },
  ]);
  return sections.length > 0 ? sections : [{ title: 'Your hand', lines: ['You have no cards left.'] }];
}

export function handSections(seen: PlayerView, own: Own): Section[] {
  if (own.seat === seen.stalin) return [STALIN];
  const subject = findSubject(seen, own.seat);
  if (!subject) return [{ title: 'You are out of the game', lines: ['Nothing more is asked of you.'] }];
  const { title, lines } = AIMS[subject.role];
  const bar = !isTold(seen) && turnBar(seen, own.seat);
  const notes = compact<Phrase>([seen.played.length === 0 && HOW_CARDS_WORK, bar && barred(seen, bar).text]);
  return [
    { title, lines: [...lines, ...notes] },
    ...ledgerExcerpt(seen, 'Yours to act out', obligationsOn(seen, own.seat), MOST_OBLIGATIONS),
    ...cardSections(seen, own),
  ];
}
