import { bold, listed, type Phrase, player, type SeatId, type Text, t } from '../../../engine/index.ts';
import type { CardNumber, Part, StockPart } from '../rules/cards.ts';
import { binding } from '../rules/ledger.ts';
import type { Group, Office, Rule } from '../rules/terms.ts';
import { type Casting, type Fate, findSubject, type Offer, type Preference, type Room, type Staged } from '../state.ts';
import { cardText } from './cards.ts';

export const cardName = (card: CardNumber): string => `${cardText(card).title} (${card})`;

export const cardNames = (cards: readonly CardNumber[], conjunction?: 'and' | 'or'): Text =>
  listed(cards.map(cardName), conjunction);

export const stagedName = (card: Staged): Phrase => (typeof card === 'number' ? cardName(card) : card.title);

/** What the actors must play, in a few words. */
export const beatOf = (card: Staged): Phrase => (typeof card === 'number' ? cardText(card).beat : card.title);

/** A card's scene and its Special, short enough for a list. */
export const cardGist = (card: CardNumber): string => `${cardText(card).beat}. Special: ${cardText(card).perk}.`;

export const offerName = ({ seat, card }: Offer): Text => t`${cardName(card)}, from ${player(seat)}`;

export const players = (seats: readonly SeatId[]): Phrase => (seats.length > 0 ? listed(seats.map(player)) : 'nobody');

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

export const ROLE_NAMES: Readonly<Record<Office, string>> = {
  actor: 'an actor',
  courtier: 'a courtier',
  leader: 'the actors’ leader',
};

export const officeName = (office: Office, seats: readonly SeatId[]): string =>
  seats.length > 1 ? `${office}s` : ROLE_NAMES[office];

export const GROUP_LABELS: Readonly<Record<Group, string>> = {
  everyone: 'Everyone',
  actors: 'The actors',
  courtiers: 'The courtiers',
};

const FATE_NAMES = { death: 'death', gulag: 'the Gulag' };

/** Follows "sentenced". Stalin's own words may or may not read on from "to". */
export const toFate = (fate: Fate): Text =>
  typeof fate === 'string' ? t`to ${FATE_NAMES[fate]}` : t`thus: ${quoted(fate)}`;

export function preferenceName(preference: Preference | null): Phrase {
  switch (preference) {
    case null:
      return 'Ask me each time';
    case 'lowest':
    case 'highest':
      return `The ${preference} card`;
    case 'actors':
      return 'An actor’s card';
    case 'courtiers':
      return 'A courtier’s card';
    case 'lots':
      return 'Any card, by lot';
    default:
      return t`The card of ${player(preference)}`;
  }
}

export const RULE_TEXT: Readonly<Record<Rule, { readonly label: string; readonly hint: string }>> = {
  succession: { label: 'Succession', hint: 'Each card must be higher than the last' },
  follows: { label: 'Follows', hint: 'Some cards must come straight after certain others' },
  'blocked-by': { label: 'Blocked by', hint: 'Some cards are barred once another has been played' },
  'twice-running': { label: 'Twice running', hint: 'Nobody plays two cards in a row' },
  'courtier-after-courtier': { label: 'Courtier after courtier', hint: 'No courtier plays straight after a courtier' },
  'five-higher': { label: 'Five higher', hint: 'An offer five or more above the lowest goes back to its hand' },
  specials: { label: 'Specials', hint: 'Whoever plays a card gets its Special' },
};

export const STALIN_NAME = 'Stalin';

/** The name that a seat speaks under: in a part, or as themselves, with the title that Stalin gave them or their post. */
export function speakerName(room: Room, seat: SeatId, part?: Part): Phrase {
  const name = seat === room.stalin ? STALIN_NAME : player(seat);
  if (part) return t`${partName(part)} · ${name}`;
  const subject = findSubject(room, seat);
  const title = binding(room, seat, 'title')?.words ?? (subject?.role === 'courtier' && subject.post);
  return title ? t`${name}, ${title}` : name;
}
