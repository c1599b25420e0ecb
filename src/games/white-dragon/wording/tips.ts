import { bold, compact, italic, join, listed, need, type Phrase, type SeatId, t } from '../../../engine/index.ts';
import {
  type Advice,
  adviceFor,
  isWorthAccepting,
  isWorthLosing,
  isWorthRolling,
  otherParty,
  type Purchase,
  purchasesFor,
  reportsFor,
  type Sale,
} from '../advice.ts';
import { isStuck, plainPlay, sideToPlay } from '../contest.ts';
import { hintsFor } from '../conversation.ts';
import { SPILLS, stageOn, tottering } from '../drinking.ts';
import { ZEAL } from '../informing.ts';
import { NOTCHES } from '../love.ts';
import { DISGRACE } from '../scenes.ts';
import { knows, ownerOf, sizeOf } from '../secrets.ts';
import { outlookFor } from '../standing.ts';
import { pursuer } from '../tracks.ts';
import { canSaveThemselves, whoseTurn } from '../turns.ts';
import {
  type Contest,
  type Conversation,
  type Match,
  type Proposal,
  type Side,
  type Village,
  villagerAt,
} from '../village.ts';
import { argumentOdds, drinkingOdds, nameOf, POWERS, PURCHASE_NAMES, SHIELD_NAMES, secretName } from './names.ts';
import { isHopeless, ofReporting, powerThatSaves, waysOut } from './stakes.ts';
import { forfeitPrice } from './warnings.ts';

const purpose = (on: Purchase): string => `${PURCHASE_NAMES[on]}${on in NOTCHES ? '' : ' to break the tie'}`;

const MOTIVES: Record<Sale['reason'], string> = {
  nkvd: 'Love that will buy Righteous',
  dragon: 'Love that will buy Dreaming',
  rash: '1 Love, as reporting one would draw the dragon',
  outmatched: '1 Love',
};

function suggestion(village: Village, seat: SeatId, advice: Advice): Phrase {
  switch (advice.move) {
    case 'invite':
      return t`invite ${nameOf(village, advice.guest)} to a drinking match, which may shake a secret loose. ${drinkingOdds(village, seat, advice.guest)}`;
    case 'ask':
      return t`ask ${nameOf(village, advice.of)} for ${secretName(village, advice.secret)}, which costs nothing and can then be passed on for Love`;
    case 'inform':
      return t`report ${secretName(village, advice.secret)} to the Chairman, for ${ofReporting(village, advice.secret)}`;
    case 'confess':
      return `confess to the Chairman, then give up the argument, as the NKVD is not coming. Confessing costs ${ZEAL} Dreaming, but losing to him gives ${DISGRACE[sizeOf(advice.secret)]}${village.chairman.love > 0 ? ', and the Love that he pays buys 1 more' : ''}`;
    case 'tell': {
      const isRisky = ownerOf(advice.secret) === seat && !village.doom && !knows(village, 'chairman', advice.secret);
      const listener = t`${nameOf(village, advice.to)} a secret${isRisky ? ' (which they could report)' : ''}`;
      return t`tell ${listener}, for ${MOTIVES[advice.reason]}`;
    }
    case 'spend':
      return `spend Love on ${purpose(advice.on)}, which does not use up the turn`;
    case 'power':
      return t`use ${italic(POWERS[advice.effect].title)} to gain ${SHIELD_NAMES[advice.against]}, which does not use up the turn`;
    case 'pass':
      return village.doom ? 'pass, as nothing more would help' : 'pass, as no drink or secret promises much';
  }
}

/** What a proposer is up against, if the other will not give in. */
function argumentAhead(village: Village, seat: SeatId, advice: Advice): Phrase {
  const other = otherParty(advice);
  if (!other) return '';
  return t` If ${nameOf(village, other)} resists, an argument comes first, with ${argumentOdds(village, seat, other)}.`;
}

function recommendation(village: Village, seat: SeatId, advice: Advice): Phrase {
  const track = pursuer(village);
  const move = t`${suggestion(village, seat, advice)}.${argumentAhead(village, seat, advice)}`;
  const outlook = track && outlookFor(village, seat, track);
  if (outlook === 'safe' && advice.move !== 'pass') return t`To be surer still, ${move}`;
  if (outlook !== 'lost') return t`A good move: ${move}`;
  return advice.move === 'pass' ? 'Pass, or have a last drink.' : t`Too little, most likely, but worth a try: ${move}`;
}

/** The advice, and a word on what it passes over, since a button cannot explain itself. */
function turnTip(village: Village, seat: SeatId): Phrase {
  const [advice, [secret]] = [adviceFor(village, seat), reportsFor(village, seat)];
  const isSaving = !village.doom && villagerAt(village, seat).love.received > 0;
  return join(
    compact([
      recommendation(village, seat, advice),
      secret &&
        advice.move !== 'inform' &&
        t`${bold('Report')} would bring ${ofReporting(village, secret)}. ${nameOf(village, ownerOf(secret))} would be summoned, and might lose Righteous.`,
      advice.move === 'tell' &&
        advice.reason === 'outmatched' &&
        t`${bold('Drink')} may shake a secret loose, but everyone worth drinking with has more dice.`,
      isSaving && 'Love can wait: there is always time to spend it once a track is full.',
    ]),
    '\n',
  );
}

function proposalTip(village: Village, proposal: Proposal): Phrase {
  const { proposer, other, stakes } = proposal;
  if (stakes.kind === 'deal') return 'Giving in is fine: a deal binds in the story, and changes no score.';
  if (stakes.kind === 'ask') return 'Giving in is fine: the secret is somebody else’s.';
  const isFine = isWorthAccepting(village, proposal);
  if (stakes.kind !== 'tell')
    return t`Every match starts sober. ${drinkingOdds(village, other, proposer)}, so ${isFine ? 'giving in is fine' : 'resisting is wise'}.`;
  if (!isFine) return t`Resisting is wise: that Love would help ${nameOf(village, proposer)} to get away.`;
  if (village.doom) return 'Giving in is fine: it can do no harm now.';
  const report = knows(village, 'chairman', stakes.secret) ? '' : ', or reported if nobody does so first';
  return `Giving in is fine: a secret heard can be sold${report}.`;
}

function surrenderTip(village: Village, contest: Contest): Phrase {
  const spill = contest.kind === 'match' && SPILLS[stageOn(village, contest, sideToPlay(contest))];
  const loss = spill ? `, and spills the ${spill} secret` : '';
  const end = `Giving up ends the ${contest.kind === 'match' ? 'match' : 'argument'}${loss}.`;
  if (!canSaveThemselves(village, contest)) return `There is no need to wait for Love. ${end}`;
  const isPowerIdle = powerThatSaves(village, contest, contest[sideToPlay(contest)]) === undefined;
  return isPowerIdle ? `A power would only stop the scene, and not win it. ${end}` : end;
}

/** Drinking on stops short of this glass, so the drinker is told why. */
function lastGlassTip(village: Village, match: Match, falling: readonly Side[]): Phrase {
  const names = listed(falling.map((side) => nameOf(village, match[side])));
  const side = sideToPlay(match);
  const result = falling.includes(side)
    ? 'Passing out loses the match and spills no secret. It restores both powers and adds 1 Soil.'
    : 'That wins the match, but brings out no secret.';
  const forfeit = forfeitPrice(villagerAt(village, match[side]), stageOn(village, match, side));
  return t`The next glass puts ${names} under the table${village.doom ? '' : ', and marks the NKVD track'}. ${result} ${forfeit}`;
}

function matchTip(village: Village, match: Match): Phrase {
  const falling = tottering(village, match);
  if (falling.length > 0) return lastGlassTip(village, match, falling);
  if (match.glasses === 0) {
    const play = match.led === null ? 'The highest is hardest to match' : 'The cheapest match is usually best';
    return t`${play}. With ${bold('Drink to the end')}, the bot plays every glass that way.`;
  }
  const side = sideToPlay(match);
  const dice = village.rules.quick ? 'Played dice are gone.' : 'Each gets one die back with every glass.';
  return `${dice} ${forfeitPrice(villagerAt(village, match[side]), stageOn(village, match, side))}`;
}

function playTip(village: Village, talk: Conversation): Phrase {
  if (talk.led === null) return 'The highest is hardest to answer.';
  if (plainPlay(talk).lead !== undefined) return 'The cheapest answer is usually best.';
  if (sideToPlay(talk) === 'other' && talk.hands.proposer.length === 0) return 'Answering should win the argument.';
  if (isHopeless(village, talk)) return 'Answering leaves no die to lead back, so the argument is lost either way.';
  return t`Answering takes the last dice, but is worth a try: it could still be saved by ${listed(waysOut(village, talk), 'or')}.`;
}

function conversationTip(village: Village, talk: Conversation): Phrase {
  const side = sideToPlay(talk);
  if (isWorthLosing(village, talk)) {
    const accused = nameOf(village, talk.other);
    return side === 'other'
      ? 'Giving up is wise: that Dreaming keeps the dragon off.'
      : t`Giving up is wise: that Dreaming would help ${accused} to get away from the dragon.`;
  }
  const canHint = hintsFor(village, talk, talk[side]).length > 0;
  if (isStuck(talk)) return canHint ? 'Try a hint: it does not use up the secret.' : surrenderTip(village, talk);
  return t`${playTip(village, talk)}${canHint ? ' A hint does not use up the secret.' : ''}`;
}

function reckoningTip(village: Village, waiting: readonly SeatId[]): Phrase {
  const track = need(pursuer(village), 'a pursuer');
  const tips = purchasesFor(village, waiting, track).map(({ on, buyers }) => {
    const verb =
      buyers.length === waiting.length ? 'Buy' : t`${listed(buyers.map((seat) => nameOf(village, seat)))} should buy`;
    return t`${verb} ${purpose(on)}${on in NOTCHES ? ', as whoever has least is taken' : ''}.`;
  });
  return tips.length > 0
    ? join(tips, ' ')
    : `${SHIELD_NAMES[track]} can go no higher, and nothing else would change the victim, so it is as well to keep it.`;
}

/** The toastmaster's word in the ear of whoever must act. */
export function tipOf(village: Village): Phrase | undefined {
  const { step, interlude } = village;
  if (interlude?.kind === 'poll') return undefined;
  if (interlude) return isWorthRolling(village) ? 'Rolling could save the scene.' : 'Keeping is the safer choice.';
  switch (step.kind) {
    case 'turn':
      return turnTip(village, whoseTurn(village));
    case 'proposal':
      return proposalTip(village, step);
    case 'conversation':
      return conversationTip(village, step);
    case 'match':
      return isStuck(step) ? surrenderTip(village, step) : matchTip(village, step);
    case 'reckoning':
      return reckoningTip(village, step.waiting);
    default:
      return undefined;
  }
}
