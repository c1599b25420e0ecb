import type { Context, Duration, SeatId, UserText } from '../../engine/index.ts';
import type { CardNumber } from './rules/cards.ts';
import type { Entry } from './rules/terms.ts';
import type { Fate, Offer, Part, Question, Role, Verdict } from './state.ts';

/** How a card came to be played: unopposed, by Stalin's word, or by the secretary's when Stalin gave none. */
export type Chosen = 'alone' | 'picked' | 'overruled' | 'lowest' | 'demanded' | 'last-resort';

export type Lifting = 'done' | 'expired' | 'released' | 'recalled' | 'mislaid' | 'erased';

export type Lapse = 'no-holder' | 'no-target' | 'unanswered' | 'chooser-gone';

export type Exit = 'stepped-out' | 'left' | 'taken-away';

export interface Casting {
  readonly seat: SeatId;
  readonly part: Part;
}

interface Hand {
  readonly seat: SeatId;
  readonly cards: readonly CardNumber[];
}

export type Event =
  // The tale
  | { type: 'evening-began' }
  | { type: 'gathered'; stalin: SeatId; actors: SeatId[]; courtiers: SeatId[] }
  | { type: 'introduced'; seat: SeatId; post: UserText }
  | { type: 'voted'; seat: SeatId; candidate: SeatId }
  | { type: 'elected'; leader: SeatId; how: 'votes' | 'lots' | 'alone' }
  | { type: 'stood-in'; seat: SeatId }
  | { type: 'sealed'; card: CardNumber | null }
  | { type: 'plea-sealed'; plea: UserText }
  | { type: 'held-back'; lowest: CardNumber | null }
  | { type: 'withdrawn'; card: CardNumber }
  | { type: 'unsealed'; standing: Offer[]; dropped: Offer[] }
  | { type: 'spoke'; seat: SeatId; words: UserText }
  | { type: 'stalled' }
  | { type: 'reopened'; byStalin: boolean }
  | { type: 'chosen'; card: CardNumber; holder: SeatId | null; how: Chosen }
  | { type: 'titled'; card: CardNumber }
  | { type: 'played'; card: CardNumber; holder: SeatId | null }
  | { type: 'jumped'; cards: readonly CardNumber[] }
  | ({ type: 'cast' } & Casting)
  | { type: 'curtain-rose' }
  | { type: 'bowed'; seat: SeatId }
  | { type: 'scene-closed'; by: SeatId; called: boolean; bowed?: boolean }
  | { type: 'sat-out'; seats: SeatId[]; asCourtiers: boolean }
  | { type: 'curtain-fell' }
  | { type: 'kept-silent'; seat: SeatId }
  | { type: 'verdict-awaited' }
  | { type: 'judged'; verdict: Verdict }
  | { type: 'hands-shown'; hands: Hand[]; undealt: CardNumber[] }
  | { type: 'exited'; seat: SeatId; how: Exit }
  | { type: 'chair-emptied'; steppedOut: boolean }
  // Specials and the ledger
  | { type: 'special-shown'; card: CardNumber; owner: SeatId; stolenFrom: SeatId | null; minute?: Duration }
  | { type: 'lapsed'; card: CardNumber; why: Lapse }
  | { type: 'censor-named'; by: SeatId; courtier: SeatId }
  | { type: 'looked'; by: SeatId; at: SeatId }
  | ({ type: 'hand-seen' } & Hand)
  | { type: 'took'; by: SeatId; from: SeatId }
  | { type: 'card-moved'; card: CardNumber; from: SeatId; to: SeatId | null }
  | { type: 'swapped'; by: SeatId; other: SeatId }
  | { type: 'transfigured'; by: SeatId; seat: SeatId; role: Role }
  | { type: 'entered'; entry: Entry }
  | { type: 'freed'; entry: Entry; seat: SeatId }
  | { type: 'lifted'; entry: Entry; why: Lifting }
  | { type: 'running-out'; entry: Entry }
  | { type: 'hurried'; entry: Entry }
  | { type: 'reported'; entry: Entry }
  | { type: 'asked-elsewhere'; seat: SeatId; card: CardNumber }
  // Stalin’s overrides
  | { type: 'moved-on'; from: Question }
  | { type: 'refused'; cards: CardNumber[] }
  | { type: 'vetoed'; card: CardNumber; what: 'card' | 'special' }
  | { type: 'taken-back'; card: CardNumber }
  | { type: 'inspected'; seat: SeatId }
  | { type: 'confiscated'; from: SeatId; to: SeatId | null; found: boolean }
  | { type: 'appointed'; seat: SeatId; as: Role | 'leader' }
  | { type: 'retimed'; entry: Entry; longer: boolean }
  | { type: 'sentenced'; seat: SeatId; fate: Fate; atOnce: boolean }
  | { type: 'pardoned'; seat: SeatId; tooLate: boolean }
  | { type: 'showed-mercy' }
  | { type: 'pronounced'; words: UserText };

export type Ctx = Context<Event>;
