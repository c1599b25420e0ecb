import { type Refusal, type SeatId, sum } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { isStuck } from '../rules/contest.ts';
import { awaited } from '../rules/turns.ts';
import { contestOf, type Step } from '../state.ts';
import { refusal } from '../text/refusals.ts';
import type { ActionKey } from './keys.ts';

export const notNow = (seen: PlayerView, me: SeatId, attempt: ActionKey): Refusal =>
  seen.step.kind === 'making' ? refusal('still-making') : refusal('not-now', seen, me, attempt);

export const isAskedIn = (seen: PlayerView, me: SeatId, ...kinds: Step['kind'][]): boolean =>
  !seen.interlude && kinds.includes(seen.step.kind) && awaited(seen).includes(me);

export const unlessAsked = (seen: PlayerView, me: SeatId, attempt: ActionKey, ...kinds: Step['kind'][]) =>
  isAskedIn(seen, me, ...kinds) ? undefined : notNow(seen, me, attempt);

const PLAYS = {
  lead: { kind: 'conversation', answering: false },
  answer: { kind: 'conversation', answering: true },
  pour: { kind: 'match', answering: false },
  toast: { kind: 'match', answering: true },
} as const;

export function unlessPlayable(seen: PlayerView, me: SeatId, play: keyof typeof PLAYS, dice?: number[]) {
  const { kind, answering } = PLAYS[play];
  if (!isAskedIn(seen, me, kind)) return notNow(seen, me, play);
  const contest = contestOf(seen);
  if (isStuck(contest)) return refusal('short-of-dice');
  if ((contest.led !== null) !== answering) return notNow(seen, me, play);
  return dice && contest.led && sum(dice) < contest.led ? refusal('too-low', sum(dice), contest.led) : undefined;
}
