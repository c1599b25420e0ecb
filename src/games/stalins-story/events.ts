import type { Context, Duration, SeatId, UserText } from '../../engine/index.ts';
import type { CardNumber } from './rules/cards.ts';
import type { Entry, Role } from './rules/terms.ts';
import type { Casting, Offer, Override, Preference, Staged, Verdict } from './state.ts';

/** How a card came to be played: by Stalin's word or his standing order, or by the secretary's when he gave none. */
export type Chosen = 'picked' | 'standing-order' | 'lowest' | 'last-resort';

export type Lifting = 'done' | 'expired' | 'recalled' | 'mislaid' | 'erased';

export type Lapse = 'no-holder' | 'no-target' | 'unanswered' | 'chooser-gone' | 'silenced' | 'waived';

export type Exit = 'stepped-out' | 'left' | 'succeeded' | 'taken-away';

interface Hand {
  readonly seat: SeatId;
  readonly cards: readonly CardNumber[];
}

export type Event =
  // The tale
  | { type: 'evening-began' }
  | { type: 'gathered'; stalin: SeatId; actors: SeatId[]; courtiers: SeatId[] }
  | { type: 'introduced'; seat: SeatId; post: UserText }
  | { type: 'voted'; seat: SeatId; candidate: SeatId; isAhead: boolean }
  | { type: 'elected'; leader: SeatId; how: 'votes' | 'lots' | 'alone' }
  | { type: 'stood-in'; seat: SeatId }
  | { type: 'tale-began'; written: boolean }
  | { type: 'queued'; card: CardNumber | null }
  | { type: 'held-back'; lowest: CardNumber | null }
  | { type: 'withdrawn'; card: CardNumber }
  | { type: 'offered' | 'offer-dropped'; seat: SeatId; card: CardNumber }
  | { type: 'too-high'; offers: Offer[] }
  | { type: 'spoke'; seat: SeatId; words: UserText; as?: Casting['part'] }
  | { type: 'stalled' }
  | { type: 'reopened' }
  | { type: 'chosen'; card: CardNumber; how: Chosen }
  | { type: 'titled'; card: Staged }
  | { type: 'played' | 'played-again'; card: CardNumber }
  | { type: 'dragon-skipped' }
  | { type: 'cast'; cast: Casting[] }
  | { type: 'mimed' | 'bowed' | 'kept-silent'; seat: SeatId }
  | { type: 'scene-closed'; by: SeatId; called: boolean; written: boolean }
  | { type: 'curtain-fell' }
  | { type: 'verdict-awaited' }
  | { type: 'judged'; verdict: Verdict }
  | { type: 'hands-shown'; hands: Hand[]; undealt: CardNumber[] }
  | { type: 'exited'; seat: SeatId; how: Exit }
  | { type: 'came-back'; seat: SeatId }
  | { type: 'chair-emptied'; steppedOut: boolean }
  // What is given ahead
  | { type: 'words-kept'; words: UserText }
  | { type: 'aimed-ahead'; card: CardNumber }
  | { type: 'cast-ahead'; cast: Casting[] }
  | { type: 'pleaded-ahead' }
  | { type: 'preference-set'; preference: Preference | null }
  // Specials and the ledger
  | { type: 'special-stolen'; owner: SeatId; from: SeatId }
  | { type: 'lapsed'; card: CardNumber; why: Lapse }
  | { type: 'censor-named'; by: SeatId; courtier: SeatId }
  | { type: 'looked'; by: SeatId; at: SeatId }
  | ({ type: 'hand-seen' } & Hand)
  | { type: 'took'; by: SeatId; from: SeatId }
  | { type: 'card-moved'; card: CardNumber; from: SeatId; to: SeatId | null }
  | { type: 'swapped'; by: SeatId; other: SeatId }
  | { type: 'transfigured'; by: SeatId; seat: SeatId; role: Role }
  | { type: 'entered'; entry: Entry; lasts?: Duration }
  | { type: 'freed'; entry: Entry; seat: SeatId }
  | { type: 'lifted'; entry: Entry; why: Lifting }
  | { type: 'running-out' | 'hurried'; entry: Entry; left: Duration }
  | { type: 'reported'; entry: Entry }
  | { type: 'asked-elsewhere'; seat: SeatId; card: CardNumber }
  // Stalin’s overrides
  | { type: 'decreed'; words: UserText }
  | Override;

export type Ctx = Context<Event>;
