import type { Refusal, SeatId } from '../../../engine/index.ts';
import { awaited } from '../rules/turns.ts';
import type { PlayerView, Step } from '../state.ts';
import { refusal } from '../text/refusals.ts';
import { waitingFor } from '../text/waiting.ts';

/** `doing` completes "You cannot … now". */
export const notNow = (seen: PlayerView, me: SeatId, doing: string): Refusal =>
  seen.step.kind === 'making' ? refusal('still-making') : refusal('not-now', doing, waitingFor(seen, me));

export const isAskedIn = (seen: PlayerView, me: SeatId, ...kinds: Step['kind'][]): boolean =>
  !seen.interlude && kinds.includes(seen.step.kind) && awaited(seen).includes(me);

export const unlessMyTurn = (seen: PlayerView, me: SeatId, doing: string): Refusal | undefined =>
  isAskedIn(seen, me, 'turn') ? undefined : notNow(seen, me, doing);
