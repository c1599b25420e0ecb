import { type Control, canDo, type SeatId } from '../../engine/index.ts';
import { spend } from './actions/love.ts';
import { power } from './actions/powers.ts';
import { ask, inform, tell } from './actions/scenes.ts';
import { handToPlay, isStuck, plainPlay, sideToPlay } from './contest.ts';
import { hintsFor } from './conversation.ts';
import { stageOn } from './drinking.ts';
import { possibleGivers } from './love.ts';
import { suits, unspent } from './powers.ts';
import { whoseTurn } from './turns.ts';
import { type Contest, characterOn, type Match, type Poll, type Seen, seatsOf } from './village.ts';
import { HINT_GAINS, nextStage, STAGE_NAMES } from './wording/names.ts';

const EDITS = ['random', 'name', 'past', 'secrets', 'stats', 'powers', 'invent', 'slang'];

const POLL_LABELS: Record<Poll['effect'], readonly [string, string]> = {
  grandpa: ['I laughed', 'Stony silence'],
  feeling: ['Inventive', 'Heard it before'],
  burn: ['Grab a bucket', 'Watch it burn'],
};

const shownIf = (condition: boolean, control: Control): Control[] => (condition ? [control] : []);

function makingControls(seen: Seen): Control[] {
  const veto = shownIf(
    seen.villagers.some(({ powers }) => powers.lesser.invented ?? powers.greater.invented),
    { action: 'veto' },
  );
  if (seen.viewer === 'public') return [{ action: 'sheet', style: 'primary' }, { action: 'ready' }, ...veto];
  return [{ action: 'ready', style: 'primary' }, ...EDITS.map((action) => ({ action })), ...veto];
}

function turnControls(seen: Seen, seat: SeatId): Control[] {
  const spender = seen.viewer === 'public' ? seat : seen.viewer;
  return [
    { action: 'invite', style: 'primary' },
    ...shownIf(canDo(tell, seen, seat), { action: 'tell' }),
    ...shownIf(canDo(ask, seen, seat), { action: 'ask' }),
    ...shownIf(canDo(inform, seen, seat), { action: 'inform' }),
    { action: 'deal' },
    ...shownIf(!power.refuse(seen, seat, {}), { action: 'power' }),
    ...shownIf(canDo(spend, seen, spender), { action: 'spend' }),
    { action: 'pass' },
  ];
}

/** The plainest play as one press, then the same with words, then a free choice of dice. */
function playControls(contest: Contest): Control[] {
  const { dice, lead: highest } = plainPlay(contest);
  const drinking = contest.kind === 'match';
  if (contest.led === null) {
    const [action, verb] = drinking ? ['pour', 'Pour'] : ['lead', 'Lead'];
    return [
      { action, label: `${verb} ${highest}`, args: { die: highest }, style: 'primary', atOnce: true },
      { action },
    ];
  }
  const action = drinking ? 'toast' : 'answer';
  const lead = drinking ? undefined : highest;
  const play = `${drinking ? 'Match' : 'Answer'} with ${dice.join('+')}`;
  const label = lead ? `${play}, lead ${lead}` : play;
  return [
    { action, label, args: lead ? { dice, lead } : { dice }, style: 'primary', atOnce: true },
    { action, label: `${play} and ${drinking ? 'toast' : 'speak'}`, args: { dice } },
    ...shownIf(handToPlay(contest).length > dice.length, { action, label: 'Choose other dice' }),
  ];
}

/** The first pour is by hand, as it accounts for the vodka. After that, one press can stand for several glasses. */
function drinkingControls(seen: Seen, match: Match): Control[] {
  if (match.glasses === 0 && match.led === null) return playControls(match);
  const next = nextStage(stageOn(seen, match, sideToPlay(match)));
  const label = next === 'out' ? 'Drink on to the end' : `Drink on until ${STAGE_NAMES[next]}`;
  return [
    { action: 'drinkOn', label, style: 'primary', atOnce: true },
    { action: 'drinkOn', label: 'Toast, and drink on' },
    ...playControls(match).map((control) => ({ ...control, style: undefined })),
  ];
}

const anyoneCanCast = (seen: Seen): boolean =>
  seatsOf(seen).some((seat) => unspent(seen, seat).some((effect) => suits(seen, seat, effect)));

function contestControls(seen: Seen, contest: Contest): Control[] {
  const stuck = isStuck(contest);
  const who = characterOn(contest, sideToPlay(contest));
  const hints = contest.kind === 'conversation' && who !== 'chairman' ? hintsFor(seen, contest, who) : [];
  const hasTongue = who !== 'chairman' && unspent(seen, who).includes('tongue') && suits(seen, who, 'tongue');
  const plays = (): Control[] => (contest.kind === 'match' ? drinkingControls(seen, contest) : playControls(contest));
  return [
    ...(stuck ? [] : plays()),
    ...hints.map((secret) => ({
      action: 'hint',
      label: `Hint at the ${secret} secret (${HINT_GAINS[secret]})`,
      args: { secret },
      atOnce: true,
    })),
    ...shownIf(stuck && hasTongue, { action: 'power', label: 'Silvery tongue (+1 die)', args: { power: 'tongue' } }),
    ...shownIf(possibleGivers(seen, contest).length > 0, { action: 'love', label: 'Give Love (onlookers)' }),
    ...shownIf(anyoneCanCast(seen), { action: 'power' }),
    { action: 'concede', style: 'danger', atOnce: true },
  ];
}

export function controlsOf(seen: Seen): Control[] {
  const { step, interlude } = seen;
  if (interlude?.kind === 'gift') {
    return [
      { action: 'praise', label: 'Roll it now', args: { die: 'roll' }, style: 'primary', atOnce: true },
      { action: 'praise', label: 'Keep it', args: { die: 'keep' }, atOnce: true },
      { action: 'praise', label: 'Praise in my own words' },
    ];
  }
  if (interlude) {
    return POLL_LABELS[interlude.effect].map((label, index) => ({ action: 'vote', label, args: { yes: index === 0 } }));
  }
  switch (step.kind) {
    case 'making':
      return makingControls(seen);
    case 'turn':
      return turnControls(seen, whoseTurn(seen));
    case 'proposal':
      return [
        { action: 'resist', style: 'primary', atOnce: true },
        { action: 'giveIn', atOnce: true },
        ...shownIf(anyoneCanCast(seen), { action: 'power' }),
      ];
    case 'conversation':
    case 'match':
      return contestControls(seen, step);
    case 'reckoning':
      return [
        { action: 'spend', label: 'Buy 1 Righteous', args: { on: 'righteous' }, atOnce: true, style: 'primary' },
        { action: 'spend', label: 'Buy 1 Dreaming', args: { on: 'dreaming' }, atOnce: true, style: 'primary' },
        { action: 'spend', label: 'Buy something else' },
        { action: 'pass', label: 'Keep it' },
      ];
    case 'epilogue':
      return [{ action: 'epilogue', style: 'primary' }, { action: 'pass' }];
    case 'aftermath':
    case 'ended':
      return [];
  }
}
