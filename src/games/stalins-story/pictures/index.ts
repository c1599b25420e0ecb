import { listed, type Picture, type Pictures, t } from '../../../engine/index.ts';
import { type CardNumber, cardOf } from '../cards.ts';
import type { PlayerView } from '../court.ts';
import type { Event } from '../events.ts';
import { drawCard, drawHand } from './cards.ts';
import { drawPath } from './path.ts';

type Subject =
  | { readonly kind: 'card'; readonly card: CardNumber }
  | { readonly kind: 'hand' | 'path'; readonly cards: readonly CardNumber[] };

const titled = (card: CardNumber): string => `${card} ${cardOf(card).title}`;

export const ofCard = (card: CardNumber): Picture<Subject> => ({
  subject: { kind: 'card', card },
  captions: [],
  alt: t`Card ${titled(card)}: ${cardOf(card).beat}.`,
});

function ofCards(kind: 'hand' | 'path', what: string, cards: readonly CardNumber[]): Picture<Subject> | undefined {
  if (cards.length === 0) return undefined;
  return { subject: { kind, cards: [...cards] }, captions: [], alt: t`${what}: ${listed(cards.map(titled))}.` };
}

const ofPath = ({ played }: PlayerView) =>
  ofCards(
    'path',
    'The path of the tale',
    played.map(({ card }) => card),
  );

export const pictures: Pictures<PlayerView, Event, Subject> = {
  ofEvent(event, seen) {
    if (event.type === 'played') return ofCard(event.card);
    return event.type === 'curtain-fell' ? ofPath(seen) : undefined;
  },
  ofHand: ({ own }) => ofCards('hand', 'Your hand', own?.hand ?? []),
  ofBoard: ofPath,
  draw(subject) {
    if (subject.kind === 'card') return drawCard(subject.card);
    return subject.kind === 'hand' ? drawHand(subject.cards) : drawPath(subject.cards);
  },
};
