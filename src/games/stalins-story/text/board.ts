import { bold, compact, count, join, type Phrase, type SeatId, type Section, t } from '../../../engine/index.ts';
import { partOf } from '../rules/cast.ts';
import { entriesOf, exileOf, gagOf } from '../rules/ledger.ts';
import { nameable } from '../rules/orders.ts';
import { type Casting, fateOf, findSubject, type Offer, type Room, type Staged } from '../state.ts';
import { asPart, beatOf, cardGist, cardName, castText, named, toFate } from './names.ts';
import { skippedText } from './prompts.ts';

function standing(room: Room, seat: SeatId): Phrase {
  const subject = findSubject(room, seat);
  const [part, fate] = [partOf(room, seat), fateOf(room, seat)];
  const role = seat === room.leader ? 'leader' : subject?.role;
  const notes = [
    seat === room.stalin ? 'Stalin' : (role ?? 'taken away'),
    seat === room.standIn && 'standing in as leader',
    ...entriesOf(room, 'title').map(({ bound, words }) => bound.includes(seat) && words),
    role === 'courtier' && subject?.post,
    part && asPart(part),
    subject && count(subject.cards, 'card'),
    gagOf(room, seat) && (exileOf(room, seat) ? 'out of the room' : 'silenced'),
    fate && t`sentenced ${toFate(fate)}`,
  ];
  return t`${named(seat)}: ${join(compact<Phrase>(notes))}`;
}

export const theRoom = (room: Room): Section => ({
  title: 'The room',
  lines: nameable(room).map((seat) => standing(room, seat)),
});

export const taleSoFar = ({ played }: Room): Section => ({
  title: 'The tale so far',
  lines: [played.map(({ card }) => cardName(card)).join(', ') || 'No card has been played.'],
});

export const onOffer = (offers: readonly Offer[]): Section => ({
  title: 'On offer',
  lines: offers.map(({ card }) => t`${bold(cardName(card))}: ${cardGist(card)}`),
});

export const onStage = (room: Room, card: Staged, cast: readonly Casting[]): Section => ({
  title: 'On stage',
  lines: compact([t`The scene: ${beatOf(card)}.`, skippedText(room), cast.length > 0 && t`With ${castText(cast)}.`]),
});

export const SENTENCES = 'Sentences';
export const ORDERS = 'Standing orders';
export const LEDGER = 'The ledger';
