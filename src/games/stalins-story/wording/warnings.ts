import { player, type SeatId, t } from '../../../engine/index.ts';
import type { CardNumber } from '../cards.ts';
import { cardName } from './names.ts';

/** What a player must confirm before it happens. */
export const WARNINGS = {
  hastyWedding: 'If nobody offers a lower card, the Wedding is played at once, and the tale is over.',
  secondThoughts: (card: CardNumber) => `${cardName(card)} goes back to its hand, and its Special is undone.`,
  atOnce: (seat: SeatId) => t`${player(seat)} will be out of the game for good. No pardon or undo brings them back.`,
  earlyVerdict: 'The tale has not reached its Wedding. A verdict ends the game now.',
};
