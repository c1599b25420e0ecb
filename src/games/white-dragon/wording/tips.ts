import { bold, italic, join, listed, need, type Phrase, type SeatId, t } from '../../../engine/index.ts';
import { type Advice, adviceFor, isWorthAccepting, isWorthRolling, type Purchase, purchasesFor } from '../advice.ts';
import { isStuck, sideToPlay } from '../contest.ts';
import { SPILLS, stageOn } from '../drinking.ts';
import { NOTCHES } from '../love.ts';
import { outlookFor } from '../standing.ts';
import { pursuer } from '../tracks.ts';
import { canSaveThemselves, whoseTurn } from '../turns.ts';
import type { Contest, Proposal, Village } from '../village.ts';
import { drinkingOdds, nameOf, POWERS, PURCHASE_NAMES, SHIELD_NAMES, secretName } from './names.ts';

const purpose = (on: Purchase): string => `${PURCHASE_NAMES[on]}${on in NOTCHES ? '' : ' to break the tie'}`;

function suggestion(village: Village, seat: SeatId, advice: Advice): Phrase {
  switch (advice.move) {
    case 'invite':
      return t`drink with ${nameOf(village, advice.guest)}, the likeliest to spill a secret (${drinkingOdds(village, seat, advice.guest)})`;
    case 'inform':
      return t`report ${secretName(village, advice.secret)} to the Chairman, for 1 Righteous and 1 Love`;
    case 'tell':
      return t`tell ${nameOf(village, advice.to)} a secret, for Love that will buy ${SHIELD_NAMES[advice.against]}`;
    case 'spend':
      return `spend Love on ${purpose(advice.on)}, which does not use up the turn`;
    case 'power':
      return t`use ${italic(POWERS[advice.effect].title)} to gain ${SHIELD_NAMES[advice.against]}, which does not use up the turn`;
    case 'pass':
      return 'pass';
  }
}

function turnTip(village: Village, seat: SeatId): Phrase {
  const [track, advice] = [pursuer(village), adviceFor(village, seat)];
  const move = suggestion(village, seat, advice);
  if (!track || outlookFor(village, seat, track) !== 'lost') return t`A good move: ${move}.`;
  return advice.move === 'pass' ? 'Pass, or have a last drink.' : t`Too little, most likely, but worth a try: ${move}.`;
}

function proposalTip(village: Village, proposal: Proposal): string {
  const { proposer, other, stakes } = proposal;
  if (stakes.kind === 'deal') return 'Giving in is fine: a deal binds in the story, and changes no score.';
  if (stakes.kind === 'tell')
    return 'Giving in is fine: a secret heard can be sold, or reported if nobody does so first.';
  if (stakes.kind === 'ask') return 'Giving in is fine: the secret is somebody else’s.';
  const verdict = isWorthAccepting(village, proposal) ? 'giving in is fine' : 'resisting is wise';
  return `The drinking would be ${drinkingOdds(village, other, proposer)}, so ${verdict}.`;
}

function surrenderTip(village: Village, contest: Contest): Phrase {
  const spill = contest.kind === 'match' && SPILLS[stageOn(village, contest, sideToPlay(contest))];
  const loss = spill ? `, and spills the ${spill} secret` : '';
  const surrender = canSaveThemselves(village, contest)
    ? 'Giving up'
    : t`Beg with ${bold('Speak')}, or just give up: that`;
  return t`${surrender} ends the ${contest.kind === 'match' ? 'match' : 'argument'}${loss}.`;
}

function contestTip(village: Village, contest: Contest): Phrase {
  if (isStuck(contest)) return surrenderTip(village, contest);
  if (contest.kind === 'match')
    return t`With ${bold('Drink to the end')}, the bot plays the dice sensibly for the whole match.`;
  return contest.led === null ? 'The highest is hardest to answer.' : 'The cheapest answer is usually best.';
}

function reckoningTip(village: Village, waiting: readonly SeatId[]): Phrase {
  const track = need(pursuer(village), 'a pursuer');
  const tips = purchasesFor(village, waiting, track).map(({ on, buyers }) => {
    const verb =
      buyers.length === waiting.length ? 'Buy' : t`${listed(buyers.map((seat) => nameOf(village, seat)))} should buy`;
    return t`${verb} ${purpose(on)}${on in NOTCHES ? ', as whoever has least is taken' : ''}.`;
  });
  return tips.length > 0 ? join(tips, ' ') : `${SHIELD_NAMES[track]} can go no higher, so it is as well to keep it.`;
}

/** The toastmaster's word in the ear of whoever must act. */
export function tipOf(village: Village): Phrase | undefined {
  const { step, interlude } = village;
  if (interlude?.kind === 'poll') return undefined;
  if (interlude) return isWorthRolling(village) ? 'Rolling has a good chance here.' : 'Keeping is the safer choice.';
  switch (step.kind) {
    case 'turn':
      return turnTip(village, whoseTurn(village));
    case 'proposal':
      return proposalTip(village, step);
    case 'conversation':
    case 'match':
      return contestTip(village, step);
    case 'reckoning':
      return reckoningTip(village, step.waiting);
    default:
      return undefined;
  }
}
