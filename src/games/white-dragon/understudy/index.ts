import { type Aside, need, type Random, type SeatId, type Understudy, vary } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import { backing } from '../actions/pledge.ts';
import type { PlayerView } from '../observe.ts';
import { purchaseNow } from '../rules/advice.ts';
import { isStuck, isWithinReach, seatToPlay } from '../rules/contest.ts';
import { isWorthRolling, possibleGivers } from '../rules/love.ts';
import { consequencesOfPoll } from '../rules/polls.ts';
import { headingAt, type Question, questionsFor } from '../rules/questions.ts';
import { BOXES } from '../rules/tracks.ts';
import { type Contest, isContest, type Match, othersThan, type Poll, turnCount, villagerAt } from '../state.ts';
import { heckleFor, lineFor } from '../text/understudy.ts';
import { safetyGain } from './danger.ts';
import { type Move, spending, takeTurn } from './plans.ts';
import { playConversation, playMatch, respond } from './tactics.ts';

/** A change in danger too small to vote no over. */
const NEGLIGIBLE = 0.01;

function vote(seen: PlayerView, me: SeatId, poll: Poll, random: Random): Move {
  if (poll.effect === 'blackmail') return { action: 'vote', args: { yes: random.chance(1, 2) } };
  const ayes = poll.effect === 'burn' ? [me] : othersThan(seen, poll.caster);
  // A bucket is no kindness to anyone, so it must be worth it.
  const yes =
    safetyGain(seen, me, consequencesOfPoll(seen, { ...poll, ayes })) > (poll.effect === 'burn' ? 0 : -NEGLIGIBLE);
  return { action: 'vote', args: { yes } };
}

function answer(seen: PlayerView, me: SeatId, question: Question, random: Random): Move {
  if ('gift' in question && question.gift) {
    const die = isWorthRolling(seen, question) ? 'roll' : 'keep';
    return { action: 'praise', args: { die, words: lineFor(seen, 'praise') } };
  }
  if (question.kind === 'poll') return vote(seen, me, question, random);
  if (question.kind === 'making') return { action: 'ready', args: { blame: random.pick(othersThan(seen, me)) } };
  if (question.kind === 'proposal') return respond(seen, me, question, random);
  if (question.kind === 'conversation') return playConversation(seen, me, question);
  if (question.kind === 'match') return playMatch(seen, me, question);
  if (question.kind === 'reckoning') return spending(seen, me) ?? { action: 'pass' };
  if (question.kind === 'epilogue') return { action: 'epilogue', args: { words: lineFor(seen, 'epilogue') } };
  return takeTurn(seen, me, random);
}

function move(seen: PlayerView, me: SeatId, random: Random): Move {
  const question = need(questionsFor(seen, me)[0], `a question for ${me}`);
  const { action, args } = answer(seen, me, question, random);
  const scene = headingAt(seen, question)?.id;
  return { action, args: scene ? { ...args, scene } : args };
}

function ahead(seen: PlayerView, me: SeatId): Move | undefined {
  const on = purchaseNow(seen, me);
  if (on) return { action: 'spend', args: { on, all: true } };
  const [part] = seen.own.unwritten ?? [];
  return part && { action: 'write', args: { scene: part.scene.id, words: lineFor(seen, 'urging') } };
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

/** In every third scene against the family that it blames, it backs the other side. */
function offerPledge(seen: PlayerView, me: SeatId): Move | undefined {
  const { feud } = villagerAt(seen, me);
  const scene = seen.scenes.find(
    (it) => it.other === feud && it.stakes.kind !== 'summons' && Number(it.id) % 3 === 0 && it.pledges.length === 0,
  );
  if (!scene || seen.doom || !possibleGivers(seen, scene).includes(me)) return undefined;
  if (safetyGain(seen, me, { dragon: BOXES.love }) < 0) return undefined;
  return { action: 'pledge', args: { to: backing(scene, scene.proposer), help: 'love' } };
}

function aside(seen: PlayerView, me: SeatId, random: Random): Aside<ActionKey> {
  if (seen.round.sideBySide) return offerPledge(seen, me);
  const contest = seen.scenes.find(isContest);
  if (!contest || contest.gift || seen.polls.length > 0) return undefined;
  if (isStuck(contest)) return offerLove(seen, me, contest, random);
  return contest.kind === 'match' && isHeckling(seen, me, contest) ? { say: heckleFor(seen) } : undefined;
}

export const understudy: Understudy<PlayerView, ActionKey> = { move, aside, ahead };
