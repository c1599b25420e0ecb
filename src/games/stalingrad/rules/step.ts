import { atSeat, need, type SeatId } from '../../../engine/index.ts';
import type { Challenge, Danger, Phase, Story, Table } from '../state.ts';

/** A challenge that the table is dealing with: it is open, or it has left its character in peril. */
export interface ChallengeStep {
  readonly name: 'challenge' | 'last-chance' | 'verdict';
  readonly danger: Danger;
  readonly challenge: Challenge;
}

/** The question before the table. Within the story, it follows from the state of the danger. */
export type Step = Phase | ChallengeStep | ({ readonly name: 'plea' } & NonNullable<Story['plea']>);

export function stepOf({ phase }: Table): Step {
  if (phase.name !== 'story') return phase;
  const { danger, plea } = phase;
  const challenge = danger?.challenges.find(({ peril }) => peril) ?? danger?.challenges.find(({ result }) => !result);
  if (danger && challenge) return { name: challenge.peril ?? 'challenge', danger, challenge };
  return plea ? { name: 'plea', ...plea } : phase;
}

type StepNamed<Name extends Step['name']> = Step & { readonly name: Name };

type Cases<Result> = { readonly [Name in Step['name']]: (step: StepNamed<Name>) => Result };

/** Runs the case for the present step. */
export function byStep<Result>(table: Table, cases: Cases<Result>): Result {
  const step = stepOf(table);
  return (cases[step.name] as (step: Step) => Result)(step);
}

/** The present step, if it is this one. */
export function at<Name extends Step['name']>(table: Table, name: Name): StepNamed<Name> | undefined {
  const step = stepOf(table);
  return step.name === name ? (step as StepNamed<Name>) : undefined;
}

/** The present step, which a refusal has already made sure of. */
export const during = <Name extends Step['name']>(table: Table, name: Name): StepNamed<Name> =>
  need(at(table, name), `the ${name} step`);

/** The Scenario between its opening and its close, whatever is being asked within it. */
export const storyOf = ({ phase }: Table): Story | undefined => (phase.name === 'story' ? phase : undefined);

export const dangerOf = (table: Table): Danger | undefined => storyOf(table)?.danger ?? undefined;

export const challengeOf = (table: Table, seat: SeatId | null): Challenge | undefined =>
  atSeat(dangerOf(table)?.challenges ?? [], seat);
