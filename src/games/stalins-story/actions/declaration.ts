import { type Action, builders, capital, type Option, type Refusal, type SeatId } from '../../../engine/index.ts';
import type { CardNumber } from '../cards.ts';
import { type Court, type PlayerView, type Question, questionOf } from '../court.ts';
import type { Event } from '../events.ts';
import { proceed } from '../proceedings.ts';
import type { Entry } from '../terms.ts';
import { entryText } from '../wording/entries.ts';
import { cardGist, cardName } from '../wording/names.ts';
import { refusal } from '../wording/refusals.ts';

const plain = builders<Court, PlayerView, Event>();

export const { lookup, choice, seat, list, flag, duration, text, optional, when } = plain;

type Move = Action<Court, PlayerView, Event>;

/** An action, after which the game carries itself on to the next choice. */
export const action: typeof plain.action = (spec) => {
  const move: Move = plain.action(spec);
  return {
    ...move,
    apply(court, me, args, ctx) {
      move.apply(court, me, args, ctx);
      proceed(court, ctx);
    },
  };
};

/** Random play overrules now and then, so that most of its tales are told to the end. */
const CAPRICE = 0.15;

/** An action for Stalin alone. */
export const override: typeof plain.action = (spec) => {
  const move = action(spec);
  return {
    weight: CAPRICE,
    ...move,
    refuse: (seen, me, args) => (me === seen.stalin ? move.refuse(seen, me, args) : refusal('not-stalin', seen.stalin)),
  };
};

export const unlessAsked = (seen: PlayerView, ...questions: Question[]): Refusal | undefined =>
  questions.includes(questionOf(seen)) ? undefined : refusal('not-now', questionOf(seen));

export const unlessSubject = (seen: PlayerView, me: SeatId): Refusal | undefined =>
  me === seen.stalin ? refusal('is-stalin') : undefined;

export const cardOption = (card: CardNumber): Option<CardNumber> => ({
  value: card,
  label: cardName(card),
  hint: capital(cardGist(card)),
});

export const entryOptions = (seen: PlayerView, entries: readonly Entry[]): Option<number>[] =>
  entries.map((entry) => ({ value: entry.id, label: entryText(entry, seen) }));
