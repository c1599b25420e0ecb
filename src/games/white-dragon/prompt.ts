import { type Prompt, SECOND } from '../../engine/index.ts';
import { isStuck } from './rules/contest.ts';
import { awaited } from './rules/turns.ts';
import { isContest, type Step, type Village } from './state.ts';
import type { help } from './text/help.ts';

/** How long an understudy who is short of dice waits for an onlooker's Love. */
const WAIT_FOR_LOVE = 6 * SECOND;

const TOPICS: Partial<Record<Step['kind'], keyof typeof help>> = {
  making: 'villagers',
  proposal: 'proposals',
  match: 'drinking',
  reckoning: 'reckoning',
};

function topicOf({ step, interlude, doom }: Village): keyof typeof help {
  if (interlude) return interlude.kind === 'gift' ? 'love' : 'powers';
  if (isContest(step) && isStuck(step)) return 'extra-dice';
  if (step.kind === 'turn') return doom ? 'tracks' : 'scenes';
  if (step.kind === 'conversation') return step.stakes.kind === 'summons' ? 'informing' : 'conversations';
  return TOPICS[step.kind] ?? 'ending';
}

export function prompts(village: Village): Prompt[] {
  const { kind } = village.step;
  const topic = topicOf(village);
  const deadline = kind !== 'making' && kind !== 'epilogue';
  const delay = topic === 'extra-dice' && { understudyDelay: WAIT_FOR_LOVE };
  return [{ key: `${kind}-${village.beat}`, waitingOn: awaited(village), deadline, topic, ...delay }];
}
