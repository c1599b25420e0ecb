import { type Duration, need, type Prompt, SECOND, type SeatId } from '../../engine/index.ts';
import { leading, yetToVote } from './rules/actors.ts';
import { eligible, yetToAnswer } from './rules/offers.ts';
import { yetToPlead } from './rules/round.ts';
import { type Court, hasBowed, type Question, questionOf, type Room } from './state.ts';

/** Whose question it is, unless several answer it at once. */
export function decider(room: Room): SeatId | undefined {
  const question = questionOf(room);
  if (question === 'election' || question === 'offers' || question === 'pleas' || question === 'over') return undefined;
  if (question === 'casting' || (question === 'scene' && !hasBowed(room))) return need(leading(room), 'a leader');
  return question === 'special' && room.step.kind === 'special' ? room.step.chooser : room.stalin;
}

function awaited(court: Court, question: Question): SeatId[] {
  const { room } = court;
  if (question === 'election') return yetToVote(room);
  if (question === 'offers') return yetToAnswer(court);
  return question === 'pleas' ? yetToPlead(room) : [decider(room) ?? room.stalin];
}

/** Time to read what has just happened, and in a scene to add a line, before an understudy moves on. */
const UNDERSTUDY_DELAYS: Partial<Record<Question, Duration>> = {
  preparations: 12 * SECOND,
  pick: 8 * SECOND,
  special: 5 * SECOND,
  scene: 30 * SECOND,
  verdict: 6 * SECOND,
};

function prompt(court: Court): Prompt {
  const { room } = court;
  const question = questionOf(room);
  return {
    key: `${question}-${room.steps}`,
    waitingOn: awaited(court, question),
    // Who has answered would hint at who had a card to queue, or none to think about.
    ...(question === 'offers' && { named: eligible(room) }),
    deadline: question !== 'preparations' && question !== 'scene',
    topic: question === 'scene' && hasBowed(room) ? 'bow' : question,
    // An understudy who leads bows at once, so that a scene's time is spent waiting on Stalin.
    understudyDelay: question === 'scene' && !hasBowed(room) ? undefined : UNDERSTUDY_DELAYS[question],
  };
}

export const prompts = (court: Court): Prompt[] => [prompt(court)];
