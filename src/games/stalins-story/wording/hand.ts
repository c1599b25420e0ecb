import { bold, command, italic, type Phrase, type Section, t } from '../../../engine/index.ts';
import { type CardNumber, cardOf } from '../cards.ts';
import { findSubject, type Own, type Role, type Seen } from '../court.ts';
import { cardBar, lastCard, takesOffers, turnBar } from '../offers.ts';
import { cardName, cardNames } from './names.ts';
import { barred, whyNot } from './refusals.ts';

const AIMS: Readonly<Record<Role, Section>> = {
  actor: {
    title: 'You are an actor',
    lines: ['Please Stalin, and you may take a courtier’s place. If the play goes badly, blame another actor.'],
  },
  courtier: {
    title: 'You are a courtier',
    lines: ['A good play may cost you your place. Spoil it without being seen to, and bring down your rivals.'],
  },
};

const STALIN: Section = {
  title: 'You are Stalin',
  lines: [
    'You hold no cards, and need none: you may overrule anything, and your orders must be obeyed.',
    t`Interrupt with ${command('say')}. Give pointless orders with ${command('stalin decree')}. Punish anachronisms, and any mention of agriculture.`,
    t`By the end you must ${command('stalin sentence')} somebody, unless you show mercy. Type /stalin to see all your powers.`,
  ],
};

const face = (card: CardNumber): Phrase[] => [italic(cardOf(card).scene), `Special: ${cardOf(card).special}`];

/** A card as it is printed. */
export function cardSection(card: CardNumber): Section {
  const { follows, blockedBy } = cardOf(card);
  return {
    title: cardName(card),
    lines: [
      ...face(card),
      ...(follows ? [t`Must come straight after ${cardNames(follows, 'or')}.`] : []),
      ...(blockedBy ? [t`Blocked by ${cardNames(blockedBy)}.`] : []),
    ],
  };
}

const HOW_CARDS_WORK =
  'Each card is a scene, numbered in the order of the tale. Offer one: if it is played, you get its Special. Low cards have the best chance.';

/** What is true of this card alone. Whatever bars the whole hand is said once, above it. */
function status(seen: Seen, { seat, answer }: Own, card: CardNumber): Phrase[] {
  const bar = cardBar(seen, card);
  if (bar) return [t`Cannot be offered: it ${whyNot(seen, card, bar)}.`];
  if (answer !== 'pass' && answer?.card === card) return [bold('This is your sealed offer.')];
  return takesOffers(seen) && !turnBar(seen, seat) ? [bold('Can be offered now.')] : [];
}

function cardSections(seen: Seen, own: Own): Section[] {
  const behind = own.hand.filter((card) => cardBar(seen, card) === 'succession');
  const ahead = own.hand
    .filter((card) => !behind.includes(card))
    .map((card) => ({ title: cardName(card), lines: [...face(card), ...status(seen, own, card)] }));
  if (behind.length === 0) return ahead;
  const why = t`The tale has passed ${cardNames(behind)}. A card must be higher than the last, which was ${cardName(lastCard(seen))}.`;
  return [...ahead, { title: 'Too late to offer', lines: [why] }];
}

export function hand(seen: Seen, own: Own): Section[] {
  if (own.seat === seen.stalin) return [STALIN];
  const subject = findSubject(seen, own.seat);
  if (!subject) return [{ title: 'You are out of the game', lines: ['Nothing more is asked of you.'] }];
  const { title, lines } = AIMS[subject.role];
  const bar = turnBar(seen, own.seat);
  const notes = [...(seen.played.length === 0 ? [HOW_CARDS_WORK] : []), ...(bar ? [barred(seen, bar).text] : [])];
  return [{ title, lines: [...lines, ...notes] }, ...cardSections(seen, own)];
}
