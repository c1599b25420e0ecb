import type { Random, SeatId } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { isStuck, isWithinReach, plainPlay, sideToPlay } from '../rules/contest.ts';
import { HINTS, hintsFor } from '../rules/conversation.ts';
import { couldSave } from '../rules/powers.ts';
import { leversFor } from '../rules/reports.ts';
import { occasionIn } from '../rules/speech.ts';
import { disgraceFor } from '../rules/stakes.ts';
import type { Conversation, Effect, Match, Proposal, Scene } from '../state.ts';
import { characterOn, opposite } from '../state.ts';
import { lineFor } from '../text/understudy.ts';
import { safetyGain } from './danger.ts';
import { best, castings, type Move } from './plans.ts';
import { winningPlay } from './search.ts';

/** What losing a scene is reckoned to cost, when it moves no Facade. */
const SETBACK = 0.02;

const MOST_DICE_SEARCHED = 20;

function costOfLosing(seen: PlayerView, me: SeatId, { id, stakes }: Scene): number {
  return stakes.kind === 'summons'
    ? -safetyGain(seen, me, { scene: id, shifts: { [me]: -disgraceFor(stakes.secret) } })
    : SETBACK;
}

/** A power that could save this scene, if that is worth the spending. */
function rescue(seen: PlayerView, me: SeatId, scene: Scene, only?: Effect): Move | undefined {
  const useful = castings(seen, scene, me).filter(({ effect }) => couldSave(scene, me, effect));
  const plan = best(useful.filter(({ effect }) => effect === (only ?? effect)));
  return plan && plan.worth + costOfLosing(seen, me, scene) > 0 ? plan.choice : undefined;
}

export function respond(seen: PlayerView, me: SeatId, proposal: Proposal, random: Random): Move {
  const { kind } = proposal.stakes;
  if (kind === 'summons' && costOfLosing(seen, me, proposal) < -SETBACK) return { action: 'giveIn' };
  // Any other power can wait until the dice are seen.
  if (kind === 'summons')
    return rescue(seen, me, proposal, 'feeling') ?? { action: 'resist', args: { words: lineFor(seen, 'pleading') } };
  // Being asked is being paid, and most villagers can be talked into a drink.
  const willing = kind === 'ask' || (kind !== 'tell' && random.chance(1, 2));
  if (willing) return { action: 'giveIn' };
  return rescue(seen, me, proposal) ?? { action: 'resist', args: { words: lineFor(seen, 'refusing') } };
}

/** It has one line in a scene, so that a table of understudies stays readable. */
function hasSpoken(talk: Conversation): boolean {
  return sideToPlay(talk) === 'other' || talk.led !== null || talk.stakes.kind === 'invitation';
}

export function playConversation(seen: PlayerView, me: SeatId, talk: Conversation): Move {
  const side = sideToPlay(talk);
  const words = hasSpoken(talk) ? undefined : lineFor(seen, occasionIn(talk));
  // With the dragon near, the Chairman’s displeasure is worth having.
  if (talk.other === me && costOfLosing(seen, me, talk) < -SETBACK) return { action: 'concede' };
  if (isStuck(talk)) {
    const harmless = hintsFor(seen, talk, me).find(
      (size) => safetyGain(seen, me, { shifts: { [me]: HINTS[size].righteous } }) + SETBACK > 0,
    );
    if (harmless) return { action: 'hint', args: { secret: harmless } };
    if (isWithinReach(talk) && leversFor(seen, talk, me).includes('blackmail'))
      return { action: 'blackmail', args: { words: lineFor(seen, 'blackmail') } };
    return (characterOn(talk, side) === me ? rescue(seen, me, talk) : undefined) ?? { action: 'concede' };
  }
  const isSmall = talk.hands.proposer.length + talk.hands.other.length <= MOST_DICE_SEARCHED;
  const won = isSmall && winningPlay(talk.hands[side], talk.hands[opposite(side)], talk.led, side === 'proposer');
  const { dice, lead } = won || plainPlay(talk);
  if (talk.led === null) return { action: 'lead', args: { die: lead, words } };
  return { action: 'answer', args: { dice, lead, words } };
}

export function playMatch(seen: PlayerView, me: SeatId, match: Match): Move {
  if (isStuck(match)) return rescue(seen, me, match) ?? { action: 'concede' };
  const isUncorking = match.glasses === 0 && match.led === null;
  return { action: 'drinkOn', args: { until: 'end', words: isUncorking ? undefined : lineFor(seen, 'toast') } };
}
