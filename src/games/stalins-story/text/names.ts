import { bold, listed, type Phrase, player, type SeatId, type Text, t } from '../../../engine/index.ts';
import type { Casting } from '../events.ts';
import type { CardNumber, StockPart } from '../rules/cards.ts';
import type { Rule } from '../rules/terms.ts';
import { type Fate, findSubject, type Offer, type Part, type Role, type Room } from '../state.ts';
import { cardText } from './cards.ts';

export const cardName = (card: CardNumber): string => `${cardText(card).title} (${card})`;

export const cardNames = (cards: readonly CardNumber[], conjunction?: 'and' | 'or'): Text =>
  listed(cards.map(cardName), conjunction);

/** A card's scene and its Special, short enough for a list. */
export const cardGist = (card: CardNumber): string => `${cardText(card).beat}. Special: ${cardText(card).perk}.`;

export const offerName = ({ seat, card }: Offer): Text => t`${cardName(card)}, from ${player(seat)}`;

export const players = (seats: readonly SeatId[]): Text => listed(seats.map(player));

export const named = (seat: SeatId): Text => bold(player(seat));

export const quoted = (words: Phrase | undefined): Text => t`“${words ?? ''}”`;

export const PART_NAMES: Readonly<Record<StockPart | 'extra', string>> = {
  hero: 'The Hero',
  dragon: 'The Dragon',
  'false-hero': 'The False Hero',
  princess: 'The Princess',
  king: 'The King',
  helper: 'The Helper',
  narrator: 'The Narrator',
  extra: 'An Extra',
};

const partName = (part: Part): Phrase => (typeof part === 'string' ? PART_NAMES[part] : part);

/** A part's name within a sentence. */
export const asPart = (part: Part): Phrase => (typeof part === 'string' ? PART_NAMES[part].toLowerCase() : part);

export const castText = (cast: readonly Casting[]): Phrase =>
  listed(cast.map(({ seat, part }) => t`${player(seat)} as ${asPart(part)}`));

export const ROLE_NAMES: Readonly<Record<Role | 'leader', string>> = {
  actor: 'an actor',
  courtier: 'a courtier',
  leader: 'the actors’ leader',
};

export const FATE_NAMES: Readonly<Record<Fate, string>> = { death: 'death', gulag: 'the Gulag' };

export const RULE_TEXT: Readonly<Record<Rule, { readonly label: string; readonly hint: string }>> = {
  succession: { label: 'Succession', hint: 'Each card must be higher than the last' },
  follows: { label: 'Follows', hint: 'Some cards must come straight after certain others' },
  'blocked-by': { label: 'Blocked by', hint: 'Some cards are barred once another has been played' },
  'twice-running': { label: 'Twice running', hint: 'Nobody plays two cards in a row' },
  'courtier-after-courtier': { label: 'Courtier after courtier', hint: 'No courtier plays straight after a courtier' },
  'five-higher': { label: 'Five higher', hint: 'An offer five or more above the lowest goes back to its hand' },
};

/** The name that a seat speaks under: its part on stage, or its post at court. */
export function speakerName(room: Room, seat: SeatId): Phrase {
  if (seat === room.stalin) return 'Stalin';
  const subject = findSubject(room, seat);
  if (subject?.part) return t`${partName(subject.part)} · ${player(seat)}`;
  return subject?.role === 'courtier' && subject.post ? t`${player(seat)}, ${subject.post}` : player(seat);
}
