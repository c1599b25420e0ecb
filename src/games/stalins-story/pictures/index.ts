import type { Picture, Pictures } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import type { CardNumber } from '../rules/cards.ts';
import { playedCards } from '../state.ts';
import { cardAlt, cardsAlt } from '../text/pictures.ts';
import { drawCard, drawHand } from './cards.ts';
import { drawPath } from './path.ts';

type Subject =
  | { readonly kind: 'card'; readonly card: CardNumber }
  | { readonly kind: 'hand' | 'path'; readonly cards: readonly CardNumber[] };

export const ofCard = (card: CardNumber): Picture<Subject> => ({
  subject: { kind: 'card', card },
  captions: [],
  alt: cardAlt(card),
});

function ofCards(kind: 'hand' | 'path', cards: readonly CardNumber[]): Picture<Subject> | undefined {
  if (cards.length === 0) return undefined;
  return { subject: { kind, cards: [...cards] }, captions: [], alt: cardsAlt(kind, cards) };
}

const ofPath = (seen: PlayerView) => ofCards('path', playedCards(seen));

export const pictures: Pictures<PlayerView, Event, Subject> = {
  ofEvent(event, seen) {
    if (event.type === 'played') return ofCard(event.card);
    return event.type === 'curtain-fell' ? ofPath(seen) : undefined;
  },
  ofHand: ({ own }) => ofCards('hand', own?.hand ?? []),
  ofBoard: ofPath,
  draw(subject) {
    if (subject.kind === 'card') return drawCard(subject.card);
    return subject.kind === 'hand' ? drawHand(subject.cards) : drawPath(subject.cards);
  },
};
