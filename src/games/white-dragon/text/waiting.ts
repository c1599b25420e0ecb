import { listed, type Phrase, type SeatId, t } from '../../../engine/index.ts';
import { isStuck } from '../rules/contest.ts';
import { awaited } from '../rules/turns.ts';
import type { Village } from '../state.ts';
import { nameOf } from './names.ts';

function demandOf({ step, interlude }: Village): string {
  if (interlude) return interlude.kind === 'gift' ? 'to accept a Love die' : 'to answer yes or no';
  switch (step.kind) {
    case 'proposal':
      return 'to resist or give in';
    case 'conversation':
    case 'match':
      if (isStuck(step)) return 'to find more dice or give up';
      if (step.kind === 'match') return step.led === null ? 'to pour' : 'to match the pour';
      return step.led === null ? 'to lead a die' : 'to answer';
    case 'reckoning':
      return 'to spend their last Love';
    case 'epilogue':
      return 'to tell of the dragon’s end';
    default:
      return 'to propose a scene';
  }
}

/** For someone who has tried something else. */
export function waitingFor(village: Village, me: SeatId): Phrase {
  const seats = awaited(village);
  const who = seats.includes(me) ? 'you' : listed(seats.map((seat) => nameOf(village, seat)));
  return seats.length === 0 ? 'The evening is over.' : t`The table is waiting for ${who} ${demandOf(village)}.`;
}
