import type { Refusal, SeatId, UserText } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { gagOf } from '../rules/ledger.ts';
import { isDead, type Question, questionOf } from '../state.ts';
import { refusal } from '../text/refusals.ts';

export const unlessAsked = (seen: PlayerView, ...questions: Question[]): Refusal | undefined =>
  questions.includes(questionOf(seen)) ? undefined : refusal('not-now', questionOf(seen));

const unlessAlive = (seen: PlayerView, me: SeatId): Refusal | undefined =>
  isDead(seen, me) ? refusal('is-dead') : undefined;

export const unlessSubject = (seen: PlayerView, me: SeatId): Refusal | undefined =>
  me === seen.stalin ? refusal('is-stalin') : unlessAlive(seen, me);

export function unlessHeard(seen: PlayerView, me: SeatId): Refusal | undefined {
  const gag = gagOf(seen, me);
  return unlessAlive(seen, me) ?? (gag && refusal(gag.term === 'silence' ? 'silenced' : 'outside', gag));
}

/** Someone who may not speak can still make the move, without its words. */
export const unlessMaySay = (seen: PlayerView, me: SeatId, words: UserText | undefined): Refusal | undefined =>
  words && unlessHeard(seen, me);
