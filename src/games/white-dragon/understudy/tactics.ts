import type { Random, SeatId } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { isStuck, plainPlay, sideToPlay } from '../rules/contest.ts';
import { HINTS, hintsFor } from '../rules/conversation.ts';
import { couldSave } from '../rules/powers.ts';
import { disgraceFor } from '../rules/scenes.ts';
import { occasionIn } from '../rules/speech.ts';
import type { Conversation, Match, Proposal, Scene } from '../state.ts';
import { characterOn, opposite, villagerAt } from '../state.ts';
import { lineFor } from '../text/understudy.ts';
import { safetyGain } from './danger.ts';
import { best, castings, type Move } from './plans.ts';
import { winningPlay } from './search.ts';

/** What losing a scene is reckoned to cost, when it moves no Facade. */
const SETBACK = 0.02;

function costOfLosing(seen: PlayerView, me: SeatId, { stakes }: Scene): number {
  return stakes.kind === 'summons' ? -safetyGain(seen, me, { shifts: { [me]: -disgraceFor(stakes.secret) } }) : SETBACK;
}

/** A power that could save this scene, if that is worth the spending. */
function rescue(seen: PlayerView, me: SeatId, scene: Scene): Move | undefined {
  const plan = best(castings(seen, me).filter(({ effect }) => couldSave(scene, me, effect)));
  return plan && plan.worth + costOfLosing(seen, me, scene) > 0 ? plan.choice : undefined;
}

export function respond(seen: PlayerView, me: SeatId, proposal: Proposal, random: Random): Move {
  const { kind } = proposal.stakes;
  // Being asked is being paid, and most villagers can be talked into a drink.
  const willing = kind === 'ask' || (kind !== 'tell' && random.chance(1, 2));
  if (willing) return { action: 'giveIn' };
  return rescue(seen, me, proposal) ?? { action: 'resist', args: { words: lineFor(seen, 'refusing') } };
}

/** It has one line in a scene, so that a table of understudies stays readable. */
function hasSpoken(seen: PlayerView, talk: Conversation): boolean {
  if (sideToPlay(talk) === 'proposer') return talk.led !== null || talk.stakes.kind === 'invitation';
  return talk.stakes.kind !== 'summons' || talk.hands.other.length < villagerAt(seen, talk.other).humility;
}

export function playConversation(seen: PlayerView, me: SeatId, talk: Conversation): Move {
  const side = sideToPlay(talk);
  const words = hasSpoken(seen, talk) ? undefined : lineFor(seen, occasionIn(talk));
  // With the dragon near, the Chairman’s displeasure is worth having.
  if (talk.other === me && costOfLosing(seen, me, talk) < -SETBACK) return { action: 'concede' };
  if (isStuck(talk)) {
    const harmless = hintsFor(seen, talk, me).find(
      (size) => safetyGain(seen, me, { shifts: { [me]: HINTS[size].righteous } }) + SETBACK > 0,
    );
    if (harmless) return { action: 'hint', args: { secret: harmless } };
    return (characterOn(talk, side) === me ? rescue(seen, me, talk) : undefined) ?? { action: 'concede' };
  }
  const won = winningPlay(talk.hands[side], talk.hands[opposite(side)], talk.led, side === 'proposer');
  const { dice, lead } = won ?? plainPlay(talk);
  if (talk.led === null) return { action: 'lead', args: { die: lead, words } };
  return { action: 'answer', args: { dice, lead, words } };
}

export function playMatch(seen: PlayerView, me: SeatId, match: Match): Move {
  if (isStuck(match)) return rescue(seen, me, match) ?? { action: 'concede' };
  const isUncorking = match.glasses === 0 && match.led === null;
  return { action: 'drinkOn', args: { until: 'end', words: isUncorking ? undefined : lineFor(seen, 'toast') } };
}
