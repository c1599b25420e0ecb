import { bold, count, italic, join, listed, type Phrase, player, type Section, t } from '../../../engine/index.ts';
import { cardOf } from '../cards.ts';
import { fateOf, questionOf, type Room, type Subject } from '../court.ts';
import { exileOf } from '../ledger.ts';
import { sift } from '../offers.ts';
import { shownOffers } from '../round.ts';
import { type Entry, natureOf } from '../terms.ts';
import { castOf, wantedParts } from '../troupe.ts';
import { entryWithClock } from './entries.ts';
import { asPart, cardName, FATE_NAMES, named } from './names.ts';
import { castText, jumpedText } from './narration.ts';

function standing(room: Room, { seat, role, cards, post, part }: Subject): Phrase {
  const fate = fateOf(room, seat);
  const notes = [
    role === 'courtier' && post ? t`courtier (${post})` : role,
    seat === room.leader && 'leader',
    seat === room.standIn && 'standing in as leader',
    part && t`playing ${asPart(part)}`,
    count(cards, 'card'),
    exileOf(room, seat) && 'out of the room',
    fate && `sentenced to ${FATE_NAMES[fate]}`,
  ];
  return t`${named(seat)}: ${join(notes.flatMap((note) => (note ? [note] : [])))}`;
}

function shelfOf(entry: Entry): string {
  if (entry.clock) return 'On the clock';
  const { kind } = natureOf(entry);
  return { obligation: 'Obligations', protection: 'Powers', power: 'Powers', fact: 'Facts', decree: 'Decrees' }[kind];
}

const SHELVES = ['On the clock', 'Decrees', 'Obligations', 'Powers', 'Facts'];

/** More than this under one heading would bury the prompt. The Ledger button has them all. */
const MOST_AT_A_GLANCE = 4;

export function ledgerSections(room: Room): Section[] {
  if (room.ledger.length === 0) return [{ title: 'The ledger', lines: ['Nothing is written here yet.'] }];
  const isScene = questionOf(room) === 'scene';
  return SHELVES.flatMap((title) => {
    const lines = room.ledger.filter((entry) => shelfOf(entry) === title).map((entry) => entryWithClock(entry, room));
    const glance = isScene && lines.length <= MOST_AT_A_GLANCE && title !== 'Facts' && title !== 'Powers';
    return lines.length > 0 ? [{ title, lines, glance }] : [];
  });
}

function stepSection(room: Room): Section | undefined {
  const question = questionOf(room);
  if (question === 'pick') {
    const offers = sift(room, shownOffers(room)).standing;
    const lines = offers.map(({ seat, card }) => {
      const { beat, special } = cardOf(card);
      return t`${bold(cardName(card))}, from ${player(seat)}: ${beat}. Special: ${italic(special)}`;
    });
    return { title: 'Before Stalin', lines, glance: true };
  }
  if (question === 'casting' && room.current) {
    const { card, jumped } = room.current;
    const wanted = wantedParts(room).map(asPart);
    const lines = [
      ...(jumped.length > 0 ? [jumpedText(jumped)] : []),
      t`Cast: ${castText(castOf(room))}.`,
      ...(wanted.length > 0 ? [t`This scene could use ${listed(wanted)}.`] : []),
    ];
    return { title: `Next scene: ${cardOf(card).beat}`, lines, glance: true };
  }
  if (question === 'scene' && room.current) {
    const { card } = room.current;
    return { title: `On stage: ${cardName(card)}`, lines: [italic(cardOf(card).scene)], glance: true };
  }
  if (question !== 'verdict' || room.sentences.length === 0) return undefined;
  const lines = room.sentences.map(({ seat, fate }) => t`${player(seat)}, to ${FATE_NAMES[fate]}`);
  return { title: 'Condemned', lines, glance: true };
}

export function board(room: Room): Section[] {
  const step = stepSection(room);
  const tale = room.played.map(({ card }) => cardName(card)).join(', ');
  return [
    ...(step ? [step] : []),
    {
      title: 'The room',
      lines: [t`${named(room.stalin)}: Stalin`, ...room.subjects.map((subject) => standing(room, subject))],
    },
    { title: 'The tale so far', lines: [tale || 'No card has been played.'] },
    ...ledgerSections(room),
  ];
}
