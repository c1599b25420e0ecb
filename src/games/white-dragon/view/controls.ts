import { anyone, compact, need, type Phrase, type Preset, primaryIf, type SeatId } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { isHopeless, isWorthAccepting, isWorthLosing, isWorthRolling, purchasesFor } from '../rules/advice.ts';
import { handToPlay, isStuck, plainPlay, seatToPlay, sideToPlay } from '../rules/contest.ts';
import { hintsFor } from '../rules/conversation.ts';
import { nearlyOut, nextStage, stageOn } from '../rules/drinking.ts';
import { possibleGivers } from '../rules/love.ts';
import { usable } from '../rules/powers.ts';
import { pursuer } from '../rules/tracks.ts';
import { whoseTurn } from '../rules/turns.ts';
import { type Contest, type Match, type Proposal, seatsIn } from '../state.ts';
import { LABELS, POLL_LABELS } from '../text/controls.ts';
import { type Button, spendingControl, turnControls } from './turn-controls.ts';

const EDITS: ActionKey[] = ['name', 'past', 'secrets', 'stats', 'powers', 'invent', 'slang'];

const press = (action: ActionKey, label: Phrase, args: Preset): Button => ({ action, label, args, atOnce: true });

function makingControls(seen: PlayerView): Button[] {
  const hasInventions = seen.villagers.some(({ powers }) => powers.lesser.invented ?? powers.greater.invented);
  const veto: Button[] = hasInventions ? [{ action: 'veto', by: anyone }] : [];
  if (seen.viewer === 'public')
    return [{ action: 'ready', style: 'primary' }, { action: 'sheet', label: LABELS.mySheet, by: anyone }, ...veto];
  const edits = EDITS.map((action) => ({ action, folded: true }));
  return [{ action: 'ready', style: 'primary' }, { action: 'random' }, ...edits, ...veto];
}

const withPrimary = (controls: Button[]): Button[] =>
  controls.map((control, place) => (place === 0 ? { ...control, style: 'primary' } : control));

function powerControls(seen: PlayerView): Button[] {
  const by = seatsIn(seen).filter((seat) => usable(seen, seat).length > 0);
  return by.length > 0 ? [{ action: 'power', by }] : [];
}

function proposalControls(seen: PlayerView, proposal: Proposal): Button[] {
  const accept = isWorthAccepting(seen, proposal);
  return [
    { action: 'giveIn', atOnce: true, style: primaryIf(accept) },
    { action: 'resist', atOnce: true, style: primaryIf(!accept) },
    ...powerControls(seen),
  ];
}

/** The plainest play as one press, then a free choice of dice and words. */
function playControls(contest: Contest): Button[] {
  const { dice, lead } = plainPlay(contest);
  if (contest.led === null) {
    const action = contest.kind === 'match' ? 'pour' : 'lead';
    return [press(action, LABELS[action](lead), { die: lead }), { action }];
  }
  if (contest.kind === 'match') return [press('toast', LABELS.toast(dice), { dice }), { action: 'toast' }];
  return compact([
    press('answer', LABELS.answer(dice, lead), lead ? { dice, lead } : { dice }),
    { action: 'answer', label: LABELS.answerAloud(dice), args: { dice } },
    handToPlay(contest).length > dice.length && { action: 'answer', label: LABELS.otherDice },
  ]);
}

function drinkOnControls(seen: PlayerView, match: Match): Button[] {
  const next = nextStage(stageOn(seen, match, sideToPlay(match)));
  const isLast = nearlyOut(seen, match).length > 0;
  return compact([
    press('drinkOn', isLast ? LABELS.lastGlass : LABELS.drinkToTheEnd, { until: 'end' }),
    !isLast && next !== 'out' && { action: 'drinkOn', label: LABELS.drinkUntil(next), atOnce: true },
  ]);
}

function contestControls(seen: PlayerView, contest: Contest): Button[] {
  const seat = seatToPlay(contest);
  const hints = hintsFor(seen, contest, seat).map((secret) => press('hint', LABELS.hint(secret), { secret }));
  const givers = possibleGivers(seen, contest);
  if (isStuck(contest)) {
    return compact([
      ...hints,
      { action: 'concede', atOnce: true },
      usable(seen, seat).includes('tongue') && press('power', LABELS.tongue, { power: 'tongue' }),
      ...powerControls(seen),
      givers.length > 0 && { ...press('love', LABELS.love(seen, seat), { to: seat }), by: givers },
    ]);
  }
  const isBestLost = isWorthLosing(seen, contest) || isHopeless(seen, contest);
  return compact([
    isBestLost && { action: 'concede', atOnce: true },
    ...(contest.kind === 'match' ? drinkOnControls(seen, contest) : []),
    ...playControls(contest),
    ...hints,
    givers.length > 0 && { action: 'love', by: givers },
    ...powerControls(seen),
    !isBestLost && { action: 'concede', style: 'danger', atOnce: true },
  ]);
}

function giftControls(seen: PlayerView): Button[] {
  const roll = isWorthRolling(seen);
  return [
    { ...press('praise', LABELS.roll, { die: 'roll' }), style: primaryIf(roll) },
    { ...press('praise', LABELS.keep, { die: 'keep' }), style: primaryIf(!roll) },
    { action: 'praise', label: LABELS.praise },
  ];
}

function reckoningControls(seen: PlayerView, waiting: readonly SeatId[]): Button[] {
  const track = need(pursuer(seen), 'a pursuer');
  const readers = waiting.filter((seat) => [seat, 'public'].includes(seen.viewer));
  return [
    ...purchasesFor(seen, readers, track).map(({ on, buyers: by }) => ({ ...spendingControl(seen, by, on), by })),
    { action: 'pass', label: LABELS.keep },
    { action: 'spend', label: LABELS.otherPurchase },
  ];
}

export function controlsOf(seen: PlayerView): Button[] {
  const { step, interlude } = seen;
  if (interlude?.kind === 'gift') return giftControls(seen);
  if (interlude) {
    return POLL_LABELS[interlude.effect].map((label, index) => ({ action: 'vote', label, args: { yes: index === 0 } }));
  }
  switch (step.kind) {
    case 'making':
      return makingControls(seen);
    case 'turn':
      return turnControls(seen, whoseTurn(seen));
    case 'proposal':
      return proposalControls(seen, step);
    case 'conversation':
    case 'match':
      return withPrimary(contestControls(seen, step));
    case 'reckoning':
      return withPrimary(reckoningControls(seen, step.waiting));
    case 'epilogue':
      return [{ action: 'epilogue', style: 'primary' }, { action: 'pass' }];
    case 'aftermath':
    case 'ended':
      return [];
  }
}
