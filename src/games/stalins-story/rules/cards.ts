import { need, type UserText } from '../../../engine/index.ts';

/** From 1 to 31: the card's place among Vladimir Propp's functions of the folk tale. */
export type CardNumber = number;

export const STOCK_PARTS = ['hero', 'dragon', 'false-hero', 'princess', 'king', 'helper', 'narrator'] as const;

export type StockPart = (typeof STOCK_PARTS)[number];

export type Part = StockPart | 'extra' | UserText;

interface Card {
  /** Whom the scene most needs. It is advice to the leader, not a rule. */
  readonly parts: readonly StockPart[];
  /** The only cards that may come immediately before it. */
  readonly follows?: readonly CardNumber[];
  /** It is barred once any of these has been played. */
  readonly blockedBy?: readonly CardNumber[];
}

const CARDS: Readonly<Record<CardNumber, Card>> = {
  1: { parts: ['hero'] },
  2: { parts: ['hero', 'narrator'] },
  3: { parts: ['hero'], follows: [2] },
  4: { parts: ['dragon'] },
  5: { parts: ['dragon'], follows: [4] },
  6: { parts: ['dragon', 'hero'] },
  7: { parts: ['hero', 'dragon'], follows: [6] },
  8: { parts: ['dragon'] },
  9: { parts: ['narrator'], blockedBy: [8] },
  10: { parts: ['hero'] },
  11: { parts: ['hero'] },
  12: { parts: ['helper', 'hero'] },
  13: { parts: ['hero', 'helper'], follows: [12] },
  14: { parts: ['hero', 'helper'], follows: [12], blockedBy: [13] },
  15: { parts: ['helper', 'hero'], follows: [11, 12, 13, 14] },
  16: { parts: ['hero', 'dragon'] },
  17: { parts: ['hero'] },
  18: { parts: ['hero', 'dragon'] },
  19: { parts: ['hero'] },
  20: { parts: ['hero'] },
  21: { parts: ['false-hero', 'hero'] },
  22: { parts: ['hero', 'helper'], follows: [21] },
  23: { parts: ['hero', 'king'] },
  24: { parts: ['false-hero', 'hero'] },
  25: { parts: ['king', 'hero'] },
  26: { parts: ['hero', 'king'] },
  27: { parts: ['princess', 'hero'] },
  28: { parts: ['false-hero', 'princess'] },
  29: { parts: ['hero'] },
  30: { parts: ['king', 'false-hero'] },
  31: { parts: ['hero', 'princess'] },
};

export const DECK: readonly CardNumber[] = Object.keys(CARDS).map(Number);

export const VICTORY = 18;
export const WEDDING = 31;

export const cardOf = (number: CardNumber): Card => need(CARDS[number], `card ${number}`);
