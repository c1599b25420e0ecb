import { atSeat, need, type Prompt, SECOND, type SeatId } from '../../engine/index.ts';
import type { Challenge, Danger, Phase, Story, Table } from './campaign.ts';
import { uncast } from './party.ts';

/** A challenge that the table is dealing with: it is open, or it has left its character in peril. */
export interface Trial {
  readonly name: 'challenge' | 'last-chance' | 'verdict';
  readonly danger: Danger;
  readonly challenge: Challenge;
}

/** The question before the table. Within the story, it follows from the state of the danger. */
export type Step = Phase | Trial | ({ readonly name: 'plea' } & NonNullable<Story['plea']>);

export function stepOf({ phase }: Table): Step {
  if (phase.name !== 'story') return phase;
  const { danger, plea } = phase;
  const challenge = danger?.challenges.find(({ peril }) => peril) ?? danger?.challenges.find(({ result }) => !result);
  if (danger && challenge) return { name: challenge.peril ?? 'challenge', danger, challenge };
  return plea ? { name: 'plea', ...plea } : phase;
}

type StepNamed<Name extends Step['name']> = Step & { readonly name: Name };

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

const TIME_TO_SPEAK = 10 * SECOND;

export function promptOf(table: Table): Prompt {
  const step = stepOf(table);
  const { referee, scenario } = table;
  const actor = 'challenge' in step ? step.challenge.seat : '';
  const key = `${scenario}.${storyOf(table)?.posed ?? 0}.${step.name}${actor}`;
  const asked = { key, topic: step.name, waitingOn: [referee], deadline: false };
  switch (step.name) {
    case 'casting':
      return { ...asked, waitingOn: [...new Set([...(step.gathered ? [] : [referee]), ...uncast(table)])] };
    case 'story':
      return { ...asked, understudyDelay: TIME_TO_SPEAK };
    case 'challenge':
      return { ...asked, waitingOn: [step.challenge.seat], deadline: true, understudyDelay: TIME_TO_SPEAK };
    case 'last-chance':
      return { ...asked, topic: 'death', waitingOn: [step.challenge.seat], deadline: true };
    case 'verdict':
      return { ...asked, topic: 'death', understudyDelay: TIME_TO_SPEAK };
    case 'plea':
      return { ...asked, topic: 'charms', deadline: true };
    case 'epilogues':
      return { ...asked, waitingOn: [...step.awaited] };
    case 'vote':
      return { ...asked, waitingOn: [...step.awaited], deadline: true };
    case 'tie':
      return { ...asked, topic: 'vote', deadline: true };
    default:
      return { ...asked, topic: step.name === 'opening' ? 'opening' : 'epilogues' };
  }
}
