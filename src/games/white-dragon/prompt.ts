import { type Prompt, SECOND } from '../../engine/index.ts';
import { isStuck } from './rules/contest.ts';
import { awaited } from './rules/turns.ts';
import { isContest, type Village } from './state.ts';
import type { help } from './text/help.ts';

/** How long an understudy who is short of dice waits for an onlooker's Love. */
const PLEA = 6 * SECOND;

function topicOf({ step, interlude, doom }: Village): keyof typeof help {
  if (interlude) return interlude.kind === 'gift' ? 'love' : 'powers';
  if (isContest(step) && isStuck(step)) return 'extra-dice';
  switch (step.kind) {
    case 'making':
      return 'villagers';
    case 'turn':
      return doom ? 'tracks' : 'scenes';
    case 'proposal':
      return 'proposals';
    case 'conversation':
      return step.stakes.kind === 'summons' ? 'informing' : 'conversations';
    case 'match':
      return 'drinking';
    case 'reckoning':
      return 'reckoning';
    default:
      return 'ending';
  }
}

export function prompt(village: Village): Prompt {
  const { kind } = village.step;
  const topic = topicOf(village);
  return {
    key: `${kind}-${village.beat}`,
    waitingOn: awaited(village),
    deadline: kind !== 'making' && kind !== 'epilogue',
    topic,
    ...(topic === 'extra-dice' && { understudyDelay: PLEA }),
  };
}
