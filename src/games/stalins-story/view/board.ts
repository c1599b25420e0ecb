import { filled, type Section, without } from '../../../engine/index.ts';
import { castOf } from '../rules/cast.ts';
import { standingOrders } from '../rules/ledger.ts';
import { standingOffers } from '../rules/offers.ts';
import type { Entry } from '../rules/terms.ts';
import { questionOf, type Room } from '../state.ts';
import * as boardText from '../text/board.ts';
import { entryWithClock, ledgerExcerpt } from '../text/ledger.ts';
import { sentenceText } from '../text/verdict.ts';

/** More than this would push the story off a phone's screen. */
const MOST_ENTRIES = { orders: 8, others: 4 };

const linesOf = (room: Room, entries: readonly Entry[]) => entries.map((entry) => entryWithClock(entry, room));

/** What is needed to answer the present question, and no more. */
function forTheQuestion(room: Room): Section[] {
  const question = questionOf(room);
  if (question === 'offers' || question === 'pick') return filled([boardText.onOffer(standingOffers(room))]);
  if (question !== 'casting' && question !== 'scene') return [];
  return room.staged ? [boardText.onStage(room, room.staged, castOf(room))] : [];
}

export function board(room: Room): Section[] {
  const sentences = filled([{ title: boardText.SENTENCES, lines: room.sentences.map(sentenceText) }]);
  const standing = standingOrders(room);
  const orders = ledgerExcerpt(boardText.ORDERS, linesOf(room, standing), MOST_ENTRIES.orders);
  const others = without(room.ledger, ...standing);
  return [
    ...[...forTheQuestion(room), ...orders, ...sentences].map((section) => ({ ...section, glance: true })),
    boardText.theRoom(room),
    boardText.taleSoFar(room),
    ...ledgerExcerpt(boardText.LEDGER, linesOf(room, others), MOST_ENTRIES.others),
  ];
}
