import { type Prompt, SECOND, type SeatId } from '../../engine/index.ts';
import { byStep, stepOf, storyOf } from './rules/step.ts';
import { type Campaign, type Table, uncast } from './state.ts';

const TIME_TO_SPEAK = 10 * SECOND;

function promptOf(table: Table): Prompt {
  const step = stepOf(table);
  const { referee, scenario } = table;
  const actor = 'challenge' in step ? step.challenge.seat : '';
  const key = `${scenario}.${storyOf(table)?.posed ?? 0}.${step.name}${actor}`;
  const particulars = byStep<Partial<Prompt>>(table, {
    casting: ({ gathered }) => ({ waitingOn: [...new Set([...(gathered ? [] : [referee]), ...uncast(table)])] }),
    opening: () => ({}),
    story: () => ({ understudyDelay: TIME_TO_SPEAK }),
    challenge: ({ challenge }) => ({ waitingOn: [challenge.seat], deadline: true, understudyDelay: TIME_TO_SPEAK }),
    'last-chance': ({ challenge }) => ({ topic: 'death', waitingOn: [challenge.seat], deadline: true }),
    verdict: () => ({ topic: 'death', understudyDelay: TIME_TO_SPEAK }),
    plea: () => ({ topic: 'charms', deadline: true }),
    epilogues: ({ awaited }) => ({ waitingOn: [...awaited] }),
    closing: () => ({ topic: 'epilogues' }),
    vote: ({ awaited }) => ({ waitingOn: [...awaited], deadline: true }),
    tie: () => ({ topic: 'vote', deadline: true }),
    over: () => ({ topic: 'epilogues' }),
  });
  return { key, topic: step.name, waitingOn: [referee], deadline: false, ...particulars };
}

export const isAwaited = (table: Table, seat: SeatId): boolean => promptOf(table).waitingOn.includes(seat);

export const prompts = (campaign: Campaign): Prompt[] => [promptOf(campaign)];
