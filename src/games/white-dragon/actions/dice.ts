import { type Option, type Refusal, type SeatId, sum } from '../../../engine/index.ts';
import { answersTo, handToPlay, isStuck } from '../rules/contest.ts';
import { contestOf, isContest, type PlayerView, type Village } from '../state.ts';
import { refusal } from '../text/refusals.ts';
import { choice, list } from './builders.ts';
import { isAskedIn, notNow } from './guards.ts';

// How conversations and matches ask for dice.

export const playable = ({ step }: Village): number[] => (isContest(step) ? handToPlay(step) : []);

const faces = (hand: readonly number[]): Option<number>[] => hand.map((face) => ({ value: face, label: face }));

export const distinctFaces = (hand: readonly number[]): Option<number>[] => faces([...new Set(hand)].reverse());

export const ABSENT = 'You hold no such die.';

export const oneDie = (label: string) =>
  choice({ label, absent: ABSENT, options: (seen) => distinctFaces(playable(seen)) });

export const someDice = (label: string) =>
  list({
    label,
    describe: 'Together they must make at least the die that is out',
    absent: ABSENT,
    options: (seen) => faces(playable(seen)),
    examples: ({ step }) => (isContest(step) ? answersTo(step.led ?? 1, handToPlay(step)) : []),
  });

const PLAYS = {
  lead: { kind: 'conversation', answering: false },
  answer: { kind: 'conversation', answering: true },
  pour: { kind: 'match', answering: false },
  toast: { kind: 'match', answering: true },
} as const;

export function unlessPlayable(
  seen: PlayerView,
  me: SeatId,
  play: keyof typeof PLAYS,
  dice?: number[],
): Refusal | undefined {
  const { kind, answering } = PLAYS[play];
  if (!isAskedIn(seen, me, kind)) return notNow(seen, me, play);
  const contest = contestOf(seen);
  if (isStuck(contest)) return refusal('short-of-dice');
  if ((contest.led !== null) !== answering) return notNow(seen, me, play);
  return dice && contest.led && sum(dice) < contest.led ? refusal('too-low', sum(dice), contest.led) : undefined;
}
