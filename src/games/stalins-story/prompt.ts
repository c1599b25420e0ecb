import { type Duration, type Prompt, SECOND, type SeatId, seatsOf, without } from '../../engine/index.ts';
import type { PlayerView } from './observe.ts';
import { leading, yetToVote } from './rules/actors.ts';
import { yetToPlead } from './rules/judgement.ts';
import { eligible, yetToAnswer } from './rules/offers.ts';
import { yetToPlay } from './rules/scene.ts';
import { type Court, hasBowed, type Question, questionOf, type Room } from './state.ts';

/** Whom the table is told that it waits on. Who has passed would hint at who had no card to think about. */
export function called(room: Room): SeatId[] {
  const { step, stalin } = room;
  switch (questionOf(room)) {
    case 'election':
      return yetToVote(room);
    case 'offers':
      return without(eligible(room), ...seatsOf(room.shown));
    case 'special':
      return [step.kind === 'special' ? step.chooser : stalin];
    case 'casting':
      return [leading(room) ?? stalin];
    case 'scene':
      if (hasBowed(room)) return [stalin];
      return yetToPlay(room).length > 0 ? yetToPlay(room) : [leading(room) ?? stalin];
    case 'pleas':
      return yetToPlead(room);
    default:
      return [stalin];
  }
}

export function isAwaited(seen: PlayerView): boolean {
  const { own } = seen;
  const question = questionOf(seen);
  return (
    own !== undefined &&
    question !== 'over' &&
    called(seen).includes(own.seat) &&
    !(question === 'offers' && own.answer)
  );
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
    ...(question === 'offers' ? { waitingOn: yetToAnswer(court), named: called(room) } : { waitingOn: called(room) }),
    deadline: question === 'scene' ? room.isByPost : question !== 'preparations',
    topic: question === 'scene' && hasBowed(room) ? 'bow' : question,
    // Understudies play and bow at once, so that a scene's time is spent waiting on Stalin.
    understudyDelay: question === 'scene' && !hasBowed(room) ? undefined : UNDERSTUDY_DELAYS[question],
  };
}

export const prompts = (court: Court): Prompt[] => [prompt(court)];
