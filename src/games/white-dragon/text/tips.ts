import { bold, join, listed, need, type Phrase, type SeatId, t } from '../../../engine/index.ts';
import { isHopeless, isWorthAccepting, isWorthLosing, isWorthRolling, purchasesFor, waysOut } from '../rules/advice.ts';
import { isStuck, plainPlay, sideToPlay } from '../rules/contest.ts';
import { hintsFor } from '../rules/conversation.ts';
import { nearlyOut, SPILLS, stageOn } from '../rules/drinking.ts';
import { NOTCHES } from '../rules/love.ts';
import { knows } from '../rules/secrets.ts';
import { pursuer } from '../rules/tracks.ts';
import { canSaveThemselves, whoseTurn } from '../rules/turns.ts';
import type { Contest, Conversation, Match, Proposal, Side, Village } from '../state.ts';
import { forfeitPrice } from './actions.ts';
import { drinkingOdds, nameOf, namesOf } from './names.ts';
import { rescues } from './stakes.ts';
import { DEFENCE_NAMES } from './terms.ts';
import { purpose, turnTip } from './turn-tips.ts';

function proposalTip(village: Village, proposal: Proposal): Phrase {
  const { proposer, other, stakes } = proposal;
  if (stakes.kind === 'deal') return 'Giving in is fine: a deal binds in the story, and changes no score.';
  if (stakes.kind === 'ask') return 'Giving in is fine: the secret is somebody else’s.';
  const isFine = isWorthAccepting(village, proposal);
  if (stakes.kind !== 'tell')
    return t`Every match starts sober. ${drinkingOdds(village, other, proposer)}, so ${isFine ? 'giving in is fine' : 'resisting is wise'}.`;
  if (!isFine) return t`Resisting is wise: that Love would help ${nameOf(village, proposer)} to get away.`;
  if (village.doom) return 'Giving in is fine: it can do you no harm now.';
  const report = knows(village, 'chairman', stakes.secret) ? '' : ', or reported if nobody does so first';
  return `Giving in is fine: a secret heard can be sold${report}.`;
}

function surrenderTip(village: Village, contest: Contest): Phrase {
  const spill = contest.kind === 'match' && SPILLS[stageOn(village, contest, sideToPlay(contest))];
  const loss = spill ? `, and spills the ${spill} secret` : '';
  const end = `Giving up ends the ${contest.kind === 'match' ? 'match' : 'argument'}${loss}.`;
  if (!canSaveThemselves(village, contest)) return `There is no need to wait for Love. ${end}`;
  const isPowerIdle = !waysOut(village, contest).some((way) => way === 'tongue' || way === 'stop');
  return isPowerIdle ? `A power would only stop the scene, and not win it. ${end}` : end;
}

/** Drinking on stops short of this glass, so the drinker is told why. */
function lastGlassTip(village: Village, match: Match, falling: readonly Side[]): Phrase {
  const names = listed(falling.map((side) => nameOf(village, match[side])));
  const result = falling.includes(sideToPlay(match))
    ? 'Passing out loses the match and spills no secret. It restores both powers and adds 1 Soil.'
    : 'That wins the match, but brings out no secret.';
  return t`The next glass puts ${names} under the table${village.doom ? '' : ', and marks the NKVD track'}. ${result} ${forfeitPrice(village, match)}`;
}

function matchTip(village: Village, match: Match): Phrase {
  const falling = nearlyOut(village, match);
  if (falling.length > 0) return lastGlassTip(village, match, falling);
  if (match.glasses === 0) {
    const play = match.led === null ? 'The highest is hardest to match' : 'The cheapest match is usually best';
    return t`${play}. With ${bold('Drink to the end')}, the bot plays every glass that way.`;
  }
  const dice = village.rules.quick ? 'Played dice are gone.' : 'Each gets one die back with every glass.';
  return `${dice} ${forfeitPrice(village, match)}`;
}

function playTip(village: Village, talk: Conversation): Phrase {
  if (talk.led === null) return 'The highest is hardest to answer.';
  if (plainPlay(talk).lead !== undefined) return 'The cheapest answer is usually best.';
  if (sideToPlay(talk) === 'other' && talk.hands.proposer.length === 0)
    return 'Answering should win the argument, unless the other finds a die.';
  if (isHopeless(village, talk)) return 'Answering leaves no die to lead back, so the argument is lost either way.';
  return t`Answering takes the last dice, but is worth a try: it could still be saved by ${listed(rescues(village, talk), 'or')}.`;
}

const HINTING = 'Hinting at a secret that you know is free, once a scene, and does not give it away.';

function conversationTip(village: Village, talk: Conversation): Phrase {
  const side = sideToPlay(talk);
  if (isWorthLosing(village, talk)) {
    const accused = nameOf(village, talk.other);
    return side === 'other'
      ? 'Giving up is wise: that Dreaming keeps the dragon off.'
      : t`Giving up is wise: that Dreaming would help ${accused} to get away from the dragon.`;
  }
  const canHint = hintsFor(village, talk, talk[side]).length > 0;
  if (isStuck(talk)) return canHint ? `Try a hint. ${HINTING}` : surrenderTip(village, talk);
  return t`${playTip(village, talk)}${canHint ? ` ${HINTING}` : ''}`;
}

function reckoningTip(village: Village, waiting: readonly SeatId[]): Phrase {
  const track = need(pursuer(village), 'a pursuer');
  const tips = purchasesFor(village, waiting, track).map(({ on, buyers }) => {
    const verb = buyers.length === waiting.length ? 'Buy' : t`${namesOf(village, buyers)} should buy`;
    return t`${verb} ${purpose(on)}${on in NOTCHES ? ', as whoever has least is taken' : ''}.`;
  });
  return tips.length > 0
    ? join(tips, ' ')
    : `${DEFENCE_NAMES[track]} can go no higher, and nothing else would change the victim, so it is as well to keep it.`;
}

/** Advice for whoever must act. */
export function tipOf(village: Village): Phrase | undefined {
  const { step, interlude } = village;
  if (interlude?.kind === 'poll') return undefined;
  if (interlude) return isWorthRolling(village) ? 'Rolling could save the scene.' : 'Keeping is the safer choice.';
  if (step.kind === 'turn') return turnTip(village, whoseTurn(village));
  if (step.kind === 'proposal') return proposalTip(village, step);
  if (step.kind === 'conversation') return conversationTip(village, step);
  if (step.kind === 'match') return isStuck(step) ? surrenderTip(village, step) : matchTip(village, step);
  return step.kind === 'reckoning' ? reckoningTip(village, step.waiting) : undefined;
}
