import { filled, type Section } from '../../../engine/index.ts';
import { castOf } from '../rules/actors.ts';
import { standingOffers } from '../rules/offers.ts';
import { natureOf } from '../rules/terms.ts';
import { questionOf, type Room } from '../state.ts';
import * as boardText from '../text/board.ts';
import { ledgerExcerpt } from '../text/ledger.ts';

/** More than this would push the story off a phone's screen. */
const MOST_ENTRIES = { atAGlance: 2, onTheBoard: 4 };

/** What is needed to answer the present question, and no more. */
function atAGlance(room: Room): Section[] {
  const question = questionOf(room);
  if (question === 'pick') return [boardText.onOffer(standingOffers(room))];
  if (question === 'verdict') return filled([boardText.condemned(room.sentences)]);
  if (question === 'casting' && room.current) return [boardText.nextScene(room.current.card, castOf(room))];
  if (question !== 'scene' || !room.current) return [];
  const orders = room.ledger.filter((entry) => entry.term === 'decree' || natureOf(entry).bindsActors);
  return [
    boardText.onStage(room.current.card, castOf(room)),
    ...ledgerExcerpt(room, boardText.ORDERS, orders, MOST_ENTRIES.atAGlance),
  ];
}

export const board = (room: Room): Section[] => [
  ...atAGlance(room).map((section) => ({ ...section, glance: true })),
  boardText.theRoom(room),
  boardText.taleSoFar(room),
  ...ledgerExcerpt(room, boardText.LEDGER, room.ledger, MOST_ENTRIES.onTheBoard),
];
