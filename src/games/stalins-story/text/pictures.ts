import { listed, type Text, t } from '../../../engine/index.ts';
import type { CardNumber } from '../rules/cards.ts';
import { cardText } from './cards.ts';

const titled = (card: CardNumber): string => `${card} ${cardText(card).title}`;

export const PICTURE_TITLES = { hand: 'Your hand', path: 'The path of the tale' };

export const cardAlt = (card: CardNumber): Text => t`Card ${titled(card)}: ${cardText(card).beat}.`;

export const cardsAlt = (kind: 'hand' | 'path', cards: readonly CardNumber[]): Text =>
  t`${PICTURE_TITLES[kind]}: ${listed(cards.map(titled))}.`;
