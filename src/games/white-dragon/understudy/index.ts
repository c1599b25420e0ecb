import {
  type Aside,
  type Choice,
  type Random,
  type SeatId,
  type Understudy,
  vary,
  without,
} from '../../../engine/index.ts';
import { isWorthRolling } from '../rules/advice.ts';
import { isStuck, isWithinReach, sideToPlay } from '../rules/contest.ts';
import { possibleGivers } from '../rules/love.ts';
import { consequencesOfPoll } from '../rules/powers.ts';
import { BOXES } from '../rules/tracks.ts';
import type { Contest, Match, PlayerView, Poll } from '../state.ts';
import { isContest, seatsIn, turnCount } from '../state.ts';
import { heckleFor, lineFor } from '../text/understudy.ts';
import { relief } from './danger.ts';
import { spending, takeTurn } from './plans.ts';
import { carouse, converse, respond } from './tactics.ts';

/** A change in danger too small to be mean about. */
const TRIFLE = 0.01;

function vote(seen: PlayerView, me: SeatId, poll: Poll): Choice {
  const ayes = poll.effect === 'burn' ? [me] : without(seatsIn(seen), poll.caster);
  // A bucket is no kindness to anyone, so it must be worth it.
  const yes = relief(seen, me, consequencesOfPoll(seen, { ...poll, ayes })) > (poll.effect === 'burn' ? 0 : -TRIFLE);
  return { action: 'vote', args: { yes } };
}

function move(seen: PlayerView, me: SeatId, random: Random): Choice {
  const { step, interlude } = seen;
  if (interlude?.kind === 'poll') return vote(seen, me, interlude);
  if (interlude) {
    return { action: 'praise', args: { die: isWorthRolling(seen) ? 'roll' : 'keep', words: lineFor(seen, 'praise') } };
  }
  switch (step.kind) {
    case 'making':
      return { action: 'ready', args: { blame: random.pick(without(seatsIn(seen), me)) } };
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
function charity(seen: PlayerView, me: SeatId, contest: Contest, random: Random): Choice | undefined {
  if (seen.doom || !isWithinReach(contest) || !possibleGivers(seen, contest).includes(me)) return undefined;
  if (!random.chance(1, seen.villagers.length) || relief(seen, me, { dragon: BOXES.love }) < 0) return undefined;
  return { action: 'love', args: { to: contest[sideToPlay(contest)] } };
}

function isHeckling(seen: PlayerView, me: SeatId, match: Match): boolean {
  const onlookers = without(seatsIn(seen), match.proposer, match.other);
  return match.glasses === 0 && match.led !== null && vary(turnCount(seen), onlookers) === me;
}

function aside(seen: PlayerView, me: SeatId, random: Random): Aside {
  const { step } = seen;
  if (seen.interlude || !isContest(step)) return undefined;
  if (isStuck(step)) return charity(seen, me, step, random);
  return step.kind === 'match' && isHeckling(seen, me, step) ? { say: heckleFor(seen) } : undefined;
}

export const understudy: Understudy<PlayerView> = { move, aside };
