import { bold, compact, count, join, type Phrase, player, type Section, t } from '../../../engine/index.ts';
import type { Casting } from '../events.ts';
import type { CardNumber } from '../rules/cards.ts';
import { exileOf } from '../rules/ledger.ts';
import { fateOf, type Offer, type Room, type Sentence, type Subject } from '../state.ts';
import { cardText } from './cards.ts';
import { asPart, cardGist, cardName, castText, FATE_NAMES, named } from './names.ts';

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

export const theRoom = (room: Room): Section => ({
  title: 'The room',
  lines: [t`${named(room.stalin)}: Stalin`, ...room.subjects.map((subject) => standing(room, subject))],
});

export const taleSoFar = ({ played }: Room): Section => ({
  title: 'The tale so far',
  lines: [played.map(({ card }) => cardName(card)).join(', ') || 'No card has been played.'],
});

export const onOffer = (offers: readonly Offer[]): Section => ({
  title: 'On offer',
  lines: offers.map(({ card }) => t`${bold(cardName(card))}: ${cardGist(card)}`),
});

export const nextScene = (card: CardNumber, cast: readonly Casting[]): Section => ({
  title: `Next scene: ${cardText(card).beat}`,
  lines: [t`Cast: ${castText(cast)}.`],
});

export const onStage = (card: CardNumber, cast: readonly Casting[]): Section => ({
  title: `On stage: ${cardText(card).beat}`,
  lines: [t`With ${castText(cast)}.`],
});

export const condemned = (sentences: readonly Sentence[]): Section => ({
  title: 'Condemned',
  lines: sentences.map(({ seat, fate }) => t`${player(seat)}, to ${FATE_NAMES[fate]}`),
});

export const ORDERS = 'Standing orders';
export const LEDGER = 'The ledger';
