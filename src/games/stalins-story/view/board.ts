import { filled, type Section } from '../../../engine/index.ts';
import { castOf } from '../rules/cast.ts';
import { standingOffers } from '../rules/offers.ts';
import { type Entry, natureOf } from '../rules/terms.ts';
import { questionOf, type Room } from '../state.ts';
import * as boardText from '../text/board.ts';
import { entryWithClock, ledgerExcerpt } from '../text/ledger.ts';
import { sentenceText } from '../text/verdict.ts';

/** More than this would push the story off a phone's screen. */
const MOST_ENTRIES = { atAGlance: 2, onTheBoard: 4 };

const linesOf = (room: Room, entries: readonly Entry[]) => entries.map((entry) => entryWithClock(entry, room));

/** What is needed to answer the present question, and no more. */
function atAGlance(room: Room): Section[] {
  const question = questionOf(room);
  if (question === 'offers' || question === 'pick') return filled([boardText.onOffer(standingOffers(room))]);
  if (question === 'verdict') return filled([{ title: boardText.SENTENCES, lines: room.sentences.map(sentenceText) }]);
  if ((question !== 'casting' && question !== 'scene') || !room.staged) return [];
  const orders = room.ledger.filter((entry) => entry.term === 'decree' || natureOf(entry).bindsActors);
  return [
    boardText.onStage(room, room.staged, castOf(room)),
    ...ledgerExcerpt(boardText.ORDERS, linesOf(room, orders), MOST_ENTRIES.atAGlance),
  ];
}

export const board = (room: Room): Section[] => [
  ...atAGlance(room).map((section) => ({ ...section, glance: true })),
  boardText.theRoom(room),
  boardText.taleSoFar(room),
  ...ledgerExcerpt(boardText.LEDGER, linesOf(room, room.ledger), MOST_ENTRIES.onTheBoard),
];
