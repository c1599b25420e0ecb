import { anyone, type Control, compact, need, primaryIf, type SeatId, t } from '../../../engine/index.ts';
import { isWorthAccepting, isWorthLosing, isWorthRolling, purchasesFor } from '../rules/advice.ts';
import { handToPlay, isStuck, plainPlay, sideToPlay } from '../rules/contest.ts';
import { hintsFor } from '../rules/conversation.ts';
import { stageOn, tottering } from '../rules/drinking.ts';
import { possibleGivers } from '../rules/love.ts';
import { suits, unspent } from '../rules/powers.ts';
import { pursuer } from '../rules/tracks.ts';
import { whoseTurn } from '../rules/turns.ts';
import { type Contest, type Match, type PlayerView, type Poll, type Proposal, seatsIn } from '../state.ts';
import { HINT_GAINS, nameOf, nextStage, STAGE_NAMES } from '../text/names.ts';
import { isHopeless } from '../text/stakes.ts';
import { spendingControl, turnControls } from './turn-controls.ts';

const EDITS = ['name', 'past', 'secrets', 'stats', 'powers', 'invent', 'slang'];

const POLL_LABELS: Record<Poll['effect'], readonly [string, string]> = {
  grandpa: ['I laughed', 'Stony silence'],
  feeling: ['Inventive', 'Heard it before'],
  burn: ['Grab a bucket', 'Watch it burn'],
};

function makingControls(seen: PlayerView): Control[] {
  const hasInventions = seen.villagers.some(({ powers }) => powers.lesser.invented ?? powers.greater.invented);
  const veto = hasInventions ? [{ action: 'veto', by: anyone }] : [];
  if (seen.viewer === 'public')
    return [{ action: 'ready', style: 'primary' }, { action: 'sheet', label: 'See my villager', by: anyone }, ...veto];
  const edits = EDITS.map((action) => ({ action, folded: true }));
  return [{ action: 'ready', style: 'primary' }, { action: 'random' }, ...edits, ...veto];
}

const withPrimary = (controls: Control[]): Control[] =>
  controls.map((control, place) => (place === 0 ? { ...control, style: 'primary' } : control));

function powerControls(seen: PlayerView): Control[] {
  const by = seatsIn(seen).filter((seat) => unspent(seen, seat).some((effect) => suits(seen, seat, effect)));
  return by.length > 0 ? [{ action: 'power', by }] : [];
}

function proposalControls(seen: PlayerView, proposal: Proposal): Control[] {
  const accept = isWorthAccepting(seen, proposal);
  return [
    { action: 'giveIn', atOnce: true, style: primaryIf(accept) },
    { action: 'resist', atOnce: true, style: primaryIf(!accept) },
    ...powerControls(seen),
  ];
}

/** The plainest play as one press, then a free choice of dice and words. */
function playControls(contest: Contest): Control[] {
  const { dice, lead: highest } = plainPlay(contest);
  const drinking = contest.kind === 'match';
  if (contest.led === null) {
    const [action, verb] = drinking ? ['pour', 'Pour'] : ['lead', 'Lead'];
    return [{ action, label: `${verb} ${highest}`, args: { die: highest }, atOnce: true }, { action }];
  }
  const play = dice.join('+');
  if (drinking)
    return [{ action: 'toast', label: `Match with ${play}`, args: { dice }, atOnce: true }, { action: 'toast' }];
  const label = `Answer with ${play}${highest ? `, then lead ${highest}` : ''}`;
  return compact([
    { action: 'answer', label, args: highest ? { dice, lead: highest } : { dice }, atOnce: true },
    { action: 'answer', label: `Answer with ${play} and speak`, args: { dice } },
    handToPlay(contest).length > dice.length && { action: 'answer', label: 'Choose other dice' },
  ]);
}

function drinkOnControls(seen: PlayerView, match: Match): Control[] {
  const next = nextStage(stageOn(seen, match, sideToPlay(match)));
  const isLast = tottering(seen, match).length > 0;
  return compact([
    {
      action: 'drinkOn',
      label: isLast ? 'Drink the last glass' : 'Drink to the end',
      args: { until: 'end' },
      atOnce: true,
    },
    !isLast && next !== 'out' && { action: 'drinkOn', label: `Drink until I am ${STAGE_NAMES[next]}`, atOnce: true },
  ]);
}

function contestControls(seen: PlayerView, contest: Contest): Control[] {
  const seat = contest[sideToPlay(contest)];
  const hints = (contest.kind === 'conversation' ? hintsFor(seen, contest, seat) : []).map((secret) => ({
    action: 'hint',
    label: `Hint at their ${secret} secret (${HINT_GAINS[secret]})`,
    args: { secret },
    atOnce: true,
  }));
  const powers = powerControls(seen);
  const givers = possibleGivers(seen, contest);
  if (!isStuck(contest)) {
    const isBestLost = isWorthLosing(seen, contest) || isHopeless(seen, contest);
    return withPrimary(
      compact([
        isBestLost && { action: 'concede', atOnce: true },
        ...(contest.kind === 'match' ? drinkOnControls(seen, contest) : []),
        ...playControls(contest),
        ...hints,
        givers.length > 0 && { action: 'love', by: givers },
        ...powers,
        !isBestLost && { action: 'concede', style: 'danger', atOnce: true },
      ]),
    );
  }
  const hasTongue = unspent(seen, seat).includes('tongue') && suits(seen, seat, 'tongue');
  const love = t`Give ${nameOf(seen, seat)} Love`;
  return withPrimary(
    compact([
      ...hints,
      { action: 'concede', atOnce: true },
      hasTongue && {
        action: 'power',
        label: 'Silvery tongue (+1 die)',
        args: { power: 'tongue' },
        atOnce: true,
      },
      ...powers,
      givers.length > 0 && {
        action: 'love',
        by: givers,
        label: love,
        args: { to: seat },
        atOnce: true,
      },
    ]),
  );
}

function giftControls(seen: PlayerView): Control[] {
  const roll = isWorthRolling(seen);
  return [
    { action: 'praise', label: 'Roll it now', args: { die: 'roll' }, atOnce: true, style: primaryIf(roll) },
    { action: 'praise', label: 'Keep it', args: { die: 'keep' }, atOnce: true, style: primaryIf(!roll) },
    { action: 'praise', label: 'Thank them in my own words' },
  ];
}

function reckoningControls(seen: PlayerView, waiting: readonly SeatId[]): Control[] {
  const track = need(pursuer(seen), 'a pursuer');
  const readers = waiting.filter((seat) => [seat, 'public'].includes(seen.viewer));
  return withPrimary([
    ...purchasesFor(seen, readers, track).map(({ on, buyers }) => ({
      ...spendingControl(seen, buyers, on),
      by: buyers,
    })),
    { action: 'pass', label: 'Keep it' },
    { action: 'spend', label: 'Buy something else' },
  ]);
}

export function controlsOf(seen: PlayerView): Control[] {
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
      return contestControls(seen, step);
    case 'reckoning':
      return reckoningControls(seen, step.waiting);
    case 'epilogue':
      return [{ action: 'epilogue', style: 'primary' }, { action: 'pass' }];
    case 'aftermath':
    case 'ended':
      return [];
  }
}
