import { bold, compact, italic, listed, type Phrase, type Section, t } from '../../../engine/index.ts';
import type { Own } from '../observe.ts';
import { type CardNumber, cardOf } from '../rules/cards.ts';
import type { CardBar } from '../rules/offers.ts';
import type { Role } from '../rules/terms.ts';
import type { Preference } from '../state.ts';
import { cardText, specialText } from './cards.ts';
import { cardGist, cardName, cardNames, preferenceName } from './names.ts';

export const AIMS: Readonly<Record<Role, Section>> = {
  actor: {
    title: 'You are an actor',
    lines: ['Please Stalin, and you may take a courtier’s place. If the play goes badly, blame another actor.'],
  },
  courtier: {
    title: 'You are a courtier',
    lines: ['A good play may cost you your place. Heckle it, and bring down your rivals.'],
  },
};

export const stalin = (preference: Preference | null): Section => ({
  title: 'You are Stalin',
  lines: compact([
    'You hold no cards. You pick among the others’, watch each scene, and may overrule anything.',
    t`Interrupt with ${bold('Speak')}, and give pointless orders with ${bold('Decree')}. Punish any mention of agriculture.`,
    'At the end you condemn somebody, or show mercy. All your powers are under My seat.',
    preference && t`Your standing order for picking: ${preferenceName(preference)}.`,
  ]),
});

/** A card as it is printed. */
export function cardSection(card: CardNumber): Section {
  const { follows, blockedBy } = cardOf(card);
  return {
    title: cardName(card),
    lines: compact([
      italic(cardText(card).scene),
      `Special: ${specialText(card)}`,
      follows && t`Must come straight after ${cardNames(follows, 'or')}.`,
      blockedBy && t`Blocked by ${cardNames(blockedBy)}.`,
    ]),
  };
}

export const HOW_CARDS_WORK =
  'Each card is a scene. If yours is played, you get its Special: a trick to play on the others. Offer the lowest, and save high ones for later in the tale.';

export function cardLine({ answer }: Own, card: CardNumber, bar: CardBar | undefined): Phrase {
  const notes = [
    answer !== 'pass' && answer?.card === card && 'your offer',
    bar === 'refused' && 'refused by Stalin',
    bar === 'follows' && t`only straight after ${listed(cardOf(card).follows ?? [], 'or')}`,
  ];
  const note = notes.find(Boolean);
  return t`${bold(cardName(card))}${note ? t`, ${note}` : ''}: ${cardGist(card)}`;
}

export const TITLES = {
  offerable: 'You can offer',
  later: 'For a later round',
  heldUp: 'Cannot be offered now',
  spent: 'Too late to offer',
  nothing: 'Nothing to offer',
  tooHigh: 'Better kept for later',
  obligations: 'Yours to act out',
};

export const NO_CARDS: Section = { title: 'Your hand', lines: ['You have no cards left.'] };
export const OUT_OF_THE_GAME: Section = { title: 'You are out of the game', lines: ['Nothing more is asked of you.'] };
export const TAKEN_AWAY: Section = {
  title: 'You have been taken away',
  lines: [
    'Nothing is asked of you. If Stalin pardons you, you may come back. You can speak again when the evening ends.',
  ],
};
export const NOTHING_FITS = 'None of your cards fits now, so pass. Nobody is told why.';
export const tooHigh = (lowest: CardNumber): Phrase =>
  `${cardName(lowest)} would skip much of the tale. Offering it costs you nothing.`;
export const movedPast = (spent: readonly CardNumber[]): Phrase => t`The tale has moved past ${cardNames(spent)}.`;
