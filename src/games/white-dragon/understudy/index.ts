import type { Choice, Random, SeatId, Understudy } from '../../../engine/index.ts';
import { isStuck, sideToPlay } from '../contest.ts';
import { possibleGivers } from '../love.ts';
import { consequencesOfPoll } from '../powers.ts';
import { BOXES } from '../tracks.ts';
import { contestOf, isContest, type Poll, type Seen, seatsOf, without } from '../village.ts';
import { relief } from './danger.ts';
import { lineFor } from './lines.ts';
import { spending, takeTurn } from './plans.ts';
import { carouse, converse, respond } from './tactics.ts';

/** A change in danger too small to be mean about. */
const TRIFLE = 0.01;

function vote(seen: Seen, me: SeatId, poll: Poll): Choice {
  const ayes = poll.effect === 'burn' ? [me] : without(seatsOf(seen), poll.caster);
  const yes = relief(seen, me, consequencesOfPoll(seen, { ...poll, ayes })) > -TRIFLE;
  return { action: 'vote', args: { yes } };
}

function move(seen: Seen, me: SeatId, random: Random): Choice {
  const { step, interlude } = seen;
  if (interlude?.kind === 'poll') return vote(seen, me, interlude);
  if (interlude) {
    const roll = isStuck(contestOf(seen)) && relief(seen, me, { love: -1 }) > -5 * TRIFLE;
    return { action: 'praise', args: { die: roll ? 'roll' : 'keep', words: lineFor(seen, 'praise') } };
  }
  switch (step.kind) {
    case 'making':
      return { action: 'ready', args: { blame: random.pick(without(seatsOf(seen), me)) } };
    case 'proposal':
      return respond(seen, me, step, random);
    case 'conversation':
      return converse(seen, me, step);
    case 'match':
      return carouse(seen, me, step);
    case 'reckoning':
      return spending(seen, me) ?? { action: 'pass' };
    case 'epilogue':
      return { action: 'epilogue', args: { words: lineFor(seen, 'epilogue') } };
    default:
      return takeTurn(seen, me, random);
  }
}

/** Now and then it helps whoever is short of dice, if waking the dragon a little does it no harm. */
function aside(seen: Seen, me: SeatId, random: Random): Choice | undefined {
  const { step } = seen;
  if (seen.interlude || seen.doom || !isContest(step) || !isStuck(step)) return undefined;
  if (!possibleGivers(seen, step).includes(me) || !random.chance(1, seen.villagers.length + 2)) return undefined;
  const to = step[sideToPlay(step)];
  return relief(seen, me, { dragon: BOXES.love }) >= 0 ? { action: 'love', args: { to } } : undefined;
}

export const understudy: Understudy<Seen> = { move, aside };
