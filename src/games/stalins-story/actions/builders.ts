import { builders, capital, type Option, type SeatId } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import { type CardNumber, DECK } from '../rules/cards.ts';
import { proceed } from '../rules/round.ts';
import type { Entry } from '../rules/terms.ts';
import { type Court, subjects } from '../state.ts';
import type { ArgText } from '../text/actions.ts';
import { entryText } from '../text/ledger.ts';
import { cardGist, cardName } from '../text/names.ts';
import { refusal } from '../text/refusals.ts';
import type { ActionKey } from './keys.ts';

const plain = builders<Court, PlayerView, Event, ActionKey>();

export const { lookup, choice, seat, list, flag, duration, text, optional, when } = plain;

/** An action, after which the game carries itself on to the next choice. */
export const action: typeof plain.action = (spec) => {
  const move = plain.action(spec);
  return {
    ...move,
    apply(court, me, args, ctx) {
      move.apply(court, me, args, ctx);
      proceed(court, ctx);
    },
  };
};

/** Random play overrules now and then, so that most of its tales are told to the end. */
const OVERRIDE_WEIGHT = 0.15;

/** An action for Stalin alone. */
export const override: typeof plain.action = (spec) => {
  const move = action(spec);
  return {
    weight: OVERRIDE_WEIGHT,
    ...move,
    refuse: (seen, me, args) => (me === seen.stalin ? move.refuse(seen, me, args) : refusal('not-stalin', seen.stalin)),
  };
};

/** An override that answers no particular prompt. */
export const anytimeOverride: typeof plain.action = (spec) => override({ anytime: true, ...spec });

export const cardOption = (card: CardNumber): Option<CardNumber> => ({
  value: card,
  label: cardName(card),
  hint: capital(cardGist(card)),
});

export const anyCard = (text: ArgText) => choice({ ...text, options: () => DECK.map(cardOption) });

export const anySubject = (text: ArgText) => seat({ ...text, among: subjects });

export const entryAmong = (text: ArgText, entries: (seen: PlayerView, me: SeatId) => readonly Entry[]) =>
  choice({
    ...text,
    options: (seen, me) => entries(seen, me).map((entry) => ({ value: entry.id, label: entryText(entry, seen) })),
  });
