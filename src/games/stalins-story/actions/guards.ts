import type { Refusal, SeatId } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { type Question, questionOf } from '../state.ts';
import { refusal } from '../text/refusals.ts';

export const unlessAsked = (seen: PlayerView, ...questions: Question[]): Refusal | undefined =>
  questions.includes(questionOf(seen)) ? undefined : refusal('not-now', questionOf(seen));

export const unlessSubject = (seen: PlayerView, me: SeatId): Refusal | undefined =>
  me === seen.stalin ? refusal('is-stalin') : undefined;
