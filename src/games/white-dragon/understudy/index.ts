import { type Aside, type Random, type SeatId, type Understudy, vary } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { isWorthRolling } from '../rules/advice.ts';
import { isStuck, isWithinReach, seatToPlay } from '../rules/contest.ts';
import { possibleGivers } from '../rules/love.ts';
import { consequencesOfPoll } from '../rules/polls.ts';
import { BOXES } from '../rules/tracks.ts';
import { type Contest, isContest, type Match, othersThan, type Poll, turnCount } from '../state.ts';
import { heckleFor, lineFor } from '../text/understudy.ts';
import { safetyGain } from './danger.ts';
import { type Move, spending, takeTurn } from './plans.ts';
import { playConversation, playMatch, respond } from './tactics.ts';

/** A change in danger too small to vote no over. */
const NEGLIGIBLE = 0.01;

function vote(seen: PlayerView, me: SeatId, poll: Poll): Move {
  const ayes = poll.effect === 'burn' ? [me] : othersThan(seen, poll.caster);
  // A bucket is no kindness to anyone, so it must be worth it.
  const yes =
    safetyGain(seen, me, consequencesOfPoll(seen, { ...poll, ayes })) > (poll.effect === 'burn' ? 0 : -NEGLIGIBLE);
  return { action: 'vote', args: { yes } };
}

function move(seen: PlayerView, me: SeatId, random: Random): Move {
  const { step, interlude } = seen;
  if (interlude?.kind === 'poll') return vote(seen, me, interlude);
  if (interlude) {
    return { action: 'praise', args: { die: isWorthRolling(seen) ? 'roll' : 'keep', words: lineFor(seen, 'praise') } };
  }
  if (step.kind === 'making') return { action: 'ready', args: { blame: random.pick(othersThan(seen, me)) } };
  if (step.kind === 'proposal') return respond(seen, me, step, random);
  if (step.kind === 'conversation') return playConversation(seen, me, step);
  if (step.kind === 'match') return playMatch(seen, me, step);
  if (step.kind === 'reckoning') return spending(seen, me) ?? { action: 'pass' };
  if (step.kind === 'epilogue') return { action: 'epilogue', args: { words: lineFor(seen, 'epilogue') } };
  return takeTurn(seen, me, random);
}

/** Now and then it helps whoever is short of dice, if waking the dragon a little does it no harm. */
function offerLove(seen: PlayerView, me: SeatId, contest: Contest, random: Random): Move | undefined {
  if (seen.doom || !isWithinReach(contest) || !possibleGivers(seen, contest).includes(me)) return undefined;
  if (!random.chance(1, seen.villagers.length) || safetyGain(seen, me, { dragon: BOXES.love }) < 0) return undefined;
  return { action: 'love', args: { to: seatToPlay(contest) } };
}

function isHeckling(seen: PlayerView, me: SeatId, match: Match): boolean {
  const onlookers = othersThan(seen, match.proposer, match.other);
  return match.glasses === 0 && match.led !== null && vary(turnCount(seen), onlookers) === me;
}

function aside(seen: PlayerView, me: SeatId, random: Random): Aside<ActionKey> {
  const { step } = seen;
  if (seen.interlude || !isContest(step)) return undefined;
  if (isStuck(step)) return offerLove(seen, me, step, random);
  return step.kind === 'match' && isHeckling(seen, me, step) ? { say: heckleFor(seen) } : undefined;
}

export const understudy: Understudy<PlayerView, ActionKey> = { move, aside };
