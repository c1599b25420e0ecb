import { compact, type Phrase, type Preset, primaryIf, type SeatId } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { isHopeless, isWorthAccepting, isWorthLosing, isWorthSaying } from '../rules/advice.ts';
import { handToPlay, isStuck, plainPlay, seatToPlay, sideToPlay } from '../rules/contest.ts';
import { hintsFor } from '../rules/conversation.ts';
import { nearlyOut, nextStage, stageOn } from '../rules/drinking.ts';
import { isWorthRolling, possibleGivers } from '../rules/love.ts';
import { usable } from '../rules/powers.ts';
import { leversFor } from '../rules/reports.ts';
import { type Contest, characterOn, type Match, type Poll, type Proposal, type Scene, seatsIn } from '../state.ts';
import { LABELS, POLL_LABELS } from '../text/controls.ts';
import { mention } from '../text/names.ts';
import type { Button } from './turn-controls.ts';

const preset = (action: ActionKey, label: Phrase, args: Preset): Button => ({ action, label, args });

const folded = (control: Button): Button => ({ ...control, folded: true });

export const withPrimary = (controls: Button[]): Button[] =>
  controls.map((control, place) => (place === 0 ? { ...control, style: 'primary' } : control));

export function powerControls(seen: PlayerView, scene: Scene): Button[] {
  const by = seatsIn(seen).filter((seat) => usable(seen, scene, seat).length > 0);
  return by.length > 0 ? [{ action: 'power', by }] : [];
}

const leverControls = (seen: PlayerView, scene: Scene, seat: SeatId): Button[] =>
  leversFor(seen, scene, seat).map((action) => (action === 'bribe' ? { action, label: LABELS.bribe } : { action }));

function proposalControls(seen: PlayerView, proposal: Proposal): Button[] {
  const accept = isWorthAccepting(seen, proposal);
  const rival = seen.round.sideBySide ? mention(seen, characterOn(proposal, 'proposer')) : undefined;
  return [
    { action: 'giveIn', label: rival && LABELS.giveInTo(rival), style: primaryIf(accept) },
    { action: 'resist', label: rival && LABELS.resist(rival), style: primaryIf(!accept) },
    ...leverControls(seen, proposal, proposal.other),
    ...powerControls(seen, proposal),
  ];
}

/** The plainest play, then a free choice of dice where there is one. */
function playControls(contest: Contest): Button[] {
  const { dice, lead } = plainPlay(contest);
  const hand = handToPlay(contest);
  if (contest.led === null) {
    const action = contest.kind === 'match' ? 'pour' : 'lead';
    return compact([
      preset(action, LABELS[action](lead), { die: lead }),
      new Set(hand).size > 1 && { action, label: LABELS.otherDice[action] },
    ]);
  }
  const action = contest.kind === 'match' ? 'toast' : 'answer';
  const args = lead && action === 'answer' ? { dice, lead } : { dice };
  return compact([
    preset(action, LABELS[action](dice, lead), args),
    hand.length > dice.length && { action, label: LABELS.otherDice[action] },
  ]);
}

function drinkOnControls(seen: PlayerView, match: Match): Button[] {
  const next = nextStage(stageOn(seen, match, sideToPlay(match)));
  const isLast = nearlyOut(seen, match).length > 0;
  return compact([
    preset('drinkOn', isLast ? LABELS.lastGlass : LABELS.drinkToTheEnd, { until: 'end' }),
    !isLast && next !== 'out' && folded(preset('drinkOn', LABELS.drinkUntil(next), { until: 'stage' })),
  ]);
}

function contestControls(seen: PlayerView, contest: Contest): Button[] {
  const seat = seatToPlay(contest);
  const hints = hintsFor(seen, contest, seat).map((secret) => preset('hint', LABELS.hint(secret), { secret }));
  const levers = leverControls(seen, contest, seat);
  const givers = possibleGivers(seen, contest);
  if (isStuck(contest)) {
    return compact([
      ...hints,
      { action: 'concede' },
      ...levers,
      usable(seen, contest, seat).includes('tongue') && preset('power', LABELS.tongue, { power: 'tongue' }),
      ...powerControls(seen, contest),
      givers.length > 0 && { ...preset('love', LABELS.love(seen, seat), { to: seat }), by: givers },
    ]);
  }
  const isBestLost = isWorthLosing(seen, contest) || isHopeless(seen, contest);
  return compact([
    isBestLost && { action: 'concede' },
    ...(contest.kind === 'match' ? drinkOnControls(seen, contest) : []),
    ...playControls(contest),
    ...hints,
    ...levers.map(folded),
    givers.length > 0 && { action: 'love', by: givers },
    ...powerControls(seen, contest).map(folded),
    folded(preset('orders', LABELS.playForMe, { dice: 'losing' })),
    !isBestLost && contest.kind !== 'match' && folded({ action: 'concede' }),
  ]);
}

function giftControls(seen: PlayerView, contest: Contest): Button[] {
  const roll = isWorthRolling(seen, contest);
  return [
    { ...preset('praise', LABELS.roll, { die: 'roll' }), style: primaryIf(roll) },
    { ...preset('praise', LABELS.keep, { die: 'keep' }), style: primaryIf(!roll) },
  ];
}

/** The channel is not told how to vote. */
function pollControls(seen: PlayerView, poll: Poll): Button[] {
  const advised = seen.viewer === 'public' ? undefined : isWorthSaying(seen, poll, seen.viewer);
  return POLL_LABELS[poll.effect].map((label, index) => ({
    ...preset('vote', label, { yes: index === 0 }),
    style: primaryIf(advised === (index === 0)),
  }));
}

export function sceneControls(seen: PlayerView, question: Scene | Poll): Button[] {
  if (question.kind === 'poll') return pollControls(seen, question);
  if (question.kind === 'proposal') return proposalControls(seen, question);
  return question.gift ? giftControls(seen, question) : withPrimary(contestControls(seen, question));
}
