import { bold, compact, count, join, type Phrase, player, type Section, t } from '../../../engine/index.ts';
import { cardOf } from '../cards.ts';
import { fateOf, questionOf, type Room, type Subject } from '../court.ts';
import { exileOf } from '../ledger.ts';
import { sift } from '../offers.ts';
import { shownOffers } from '../round.ts';
import { natureOf } from '../terms.ts';
import { castOf } from '../troupe.ts';
import { ledgerExcerpt } from './ledger.ts';
import { asPart, cardGist, cardName, castText, FATE_NAMES, named } from './names.ts';

/** More than this would push the story off a phone's screen. */
const MOST_ENTRIES = { atAGlance: 2, onTheBoard: 4 };

function standing(room: Room, { seat, role, cards, post, part }: Subject): Phrase {
  const fate = fateOf(room, seat);
  const notes = [
    seat === room.leader ? 'leader' : role,
    seat === room.standIn && 'standing in as leader',
    role === 'courtier' ? post : part && asPart(part),
    count(cards, 'card'),
    exileOf(room, seat) && 'out of the room',
    fate && `sentenced to ${FATE_NAMES[fate]}`,
  ];
  return t`${named(seat)}: ${join(compact<Phrase>(notes))}`;
}

/** What is needed to answer the present question, and no more. */
function atAGlance(room: Room): Section[] {
  const question = questionOf(room);
  if (question === 'pick') {
    const { standing: offers } = sift(room, shownOffers(room));
    return [{ title: 'On offer', lines: offers.map(({ card }) => t`${bold(cardName(card))}: ${cardGist(card)}`) }];
  }
  if (question === 'casting' && room.current) {
    return [{ title: `Next scene: ${cardOf(room.current.card).beat}`, lines: [t`Cast: ${castText(castOf(room))}.`] }];
  }
  if (question === 'scene' && room.current) {
    const orders = room.ledger.filter((entry) => entry.term === 'decree' || natureOf(entry).troupe);
    return [
      { title: `On stage: ${cardOf(room.current.card).beat}`, lines: [t`With ${castText(castOf(room))}.`] },
      ...ledgerExcerpt(room, 'Standing orders', orders, MOST_ENTRIES.atAGlance),
    ];
  }
  if (question !== 'verdict' || room.sentences.length === 0) return [];
  const lines = room.sentences.map(({ seat, fate }) => t`${player(seat)}, to ${FATE_NAMES[fate]}`);
  return [{ title: 'Condemned', lines }];
}

export function board(room: Room): Section[] {
  const tale = room.played.map(({ card }) => cardName(card)).join(', ');
  return [
    ...atAGlance(room).map((section) => ({ ...section, glance: true })),
    {
      title: 'The room',
      lines: [t`${named(room.stalin)}: Stalin`, ...room.subjects.map((subject) => standing(room, subject))],
    },
    { title: 'The tale so far', lines: [tale || 'No card has been played.'] },
    ...ledgerExcerpt(room, 'The ledger', room.ledger, MOST_ENTRIES.onTheBoard),
  ];
}
