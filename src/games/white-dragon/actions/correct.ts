import type { Score } from '../events.ts';
import { isShared, MOST_OF_ANYTHING, rangeOf, correct as setScore } from '../rules/corrections.ts';
import { seatsIn } from '../state.ts';
import { ARGS, TEXT } from '../text/actions.ts';
import { refusal } from '../text/refusals.ts';
import { choice, move, number, villagerOptions, when } from './builders.ts';
import { notNow } from './guards.ts';

export const correct = move({
  ...TEXT.correct,
  command: 'village correct',
  reply: 'public',
  anytime: true,
  hostOnly: true,
  weight: 0.05,
  args: {
    score: choice(ARGS.score),
    whose: when(
      (_seen, _me, { score }: { score?: Score }) => score !== undefined && !isShared(score),
      choice({ ...ARGS.whose, options: (seen) => villagerOptions(seen, seatsIn(seen)) }),
    ),
    to: number({ ...ARGS.value, min: 0, max: MOST_OF_ANYTHING }),
  },
  refuse(seen, me, { score, to }) {
    if (seen.step.kind !== 'day' && seen.step.kind !== 'reckoning') return notNow(seen, me, 'correct');
    if (!score || to === undefined) return undefined;
    const [least, most] = rangeOf(seen, score);
    return to < least || to > most ? refusal('out-of-range', least, most) : undefined;
  },
  apply: (evening, _me, { score, whose, to }, ctx) => setScore(evening, score, whose, to, ctx),
});
