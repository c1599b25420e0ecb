import {
  bold,
  compact,
  count,
  dice,
  italic,
  join,
  listed,
  need,
  type Phrase,
  player,
  type SeatId,
  t,
} from '../../../engine/index.ts';
import {
  type Advice,
  adviceFor,
  isWorthAccepting,
  isWorthRolling,
  type Purchase,
  purchasesFor,
  threatTo,
  willBeOvertaken,
} from '../advice.ts';
import { characterToPlay, handToPlay, isStuck, sideToPlay } from '../contest.ts';
import { hintsFor } from '../conversation.ts';
import { SPILLS, stageOn } from '../drinking.ts';
import { NOTCHES, possibleGivers } from '../love.ts';
import { hasSavingPower } from '../powers.ts';
import { fullTracks, pursuer } from '../tracks.ts';
import { whoseTurn } from '../turns.ts';
import type { Contest, Gift, Poll, Proposal, Seen, Village } from '../village.ts';
import { poolOf, villagerAt } from '../village.ts';
import { nameOf, POWERS, PURCHASE_NAMES, SHIELD_NAMES, secretName } from './names.ts';
import { atStake } from './stakes.ts';

// The whole table reads a prompt, so it names who must act, and says "you" only in that player's own view.

const actor = (seen: Seen, seat: SeatId, name: Phrase = nameOf(seen, seat)): Phrase =>
  t`${bold(name)} (${seen.viewer === seat ? 'you' : player(seat)})`;

function makingPrompt({ viewer }: Seen, waiting: readonly SeatId[]): Phrase {
  if (viewer === 'public')
    return 'New villagers have been dealt. Press Ready to play yours, or see and change it first.';
  if (!waiting.includes(viewer)) return 'Your villager is ready. The others are still finding their boots.';
  return 'Press Ready to play this villager. The other buttons change any part first.';
}

const purpose = (on: Purchase): string => `${PURCHASE_NAMES[on]}${on in NOTCHES ? '' : ' to break the tie'}`;

function suggestion(village: Village, advice: Advice): Phrase {
  switch (advice.move) {
    case 'invite':
      return t`drink with ${nameOf(village, advice.guest)}, to shake a secret loose`;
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

function standing(village: Village, seat: SeatId): string {
  const threat = threatTo(village, seat);
  if (threat) return `, and is in danger from the ${threat === 'nkvd' ? 'NKVD' : 'dragon'}`;
  if (village.doom === 'both') return ', and nothing can save anyone';
  const track = pursuer(village);
  if (!track) return '';
  return `, and is safe ${willBeOvertaken(village, seat, track) ? 'only until the others spend their Love' : 'so far'}`;
}

function turnPrompt(seen: Seen, seat: SeatId): Phrase {
  const turn = seen.doom ? 'has one last turn' : 'has the turn';
  return t`${actor(seen, seat)} ${turn}${standing(seen, seat)}.\nA good move: ${suggestion(seen, adviceFor(seen, seat))}.`;
}

function counsel(village: Village, proposal: Proposal): string {
  const { proposer, other, stakes } = proposal;
  if (stakes.kind === 'deal') return 'Giving in is fine: a deal binds in the story, and changes no score.';
  if (stakes.kind === 'tell')
    return 'Giving in is fine: a secret heard can be sold, or reported if nobody does so first.';
  if (stakes.kind === 'ask') return 'Giving in is fine: the secret is somebody else’s.';
  const pools = [other, proposer].map((seat) => poolOf(villagerAt(village, seat))).join(' dice against ');
  return `The drinking would be ${pools}, so ${isWorthAccepting(village, proposal) ? 'giving in is fine' : 'resisting is wise'}.`;
}

function proposalPrompt(seen: Seen, proposal: Proposal): Phrase {
  const { proposer, other, bonus } = proposal;
  const odds = `${count(villagerAt(seen, other).humility + bonus, 'die', 'dice')} against ${villagerAt(seen, proposer).nobility}`;
  const choices = t`${bold('Give in')}: ${atStake(seen, proposal)}.\n${bold('Resist')}: argue it out, with ${odds}.`;
  return t`${actor(seen, other)} must choose.\n${choices}\n${counsel(seen, proposal)}`;
}

const RESCUE = 'an onlooker’s Love';

function waysOut(village: Village, contest: Contest): string[] {
  const seat = contest[sideToPlay(contest)];
  return compact([
    contest.kind === 'conversation' && hintsFor(village, contest, seat).length > 0 && 'a hint at a secret',
    hasSavingPower(village, contest, seat) && 'a power',
    possibleGivers(village, contest).length > 0 && RESCUE,
  ]);
}

function plight(village: Village, contest: Contest): Phrase {
  const { kind, led } = contest;
  const trouble = led === null || handToPlay(contest).length === 0 ? 'is out of dice' : t`cannot reach ${dice([led])}`;
  const spill = kind === 'match' && SPILLS[stageOn(village, contest, sideToPlay(contest))];
  const loss = spill ? `, and spills the ${spill} secret` : '';
  const ways = waysOut(village, contest);
  const surrender = ways.every((way) => way === RESCUE)
    ? t`Beg with ${bold('Speak')}, or just give up: that`
    : 'Giving up';
  const ended = kind === 'match' ? 'match' : 'argument';
  return t`${trouble}, and has lost unless saved by ${listed(ways, 'or')}.\n${surrender} ends the ${ended}${loss}.`;
}

function contestPrompt(seen: Seen, contest: Contest): Phrase {
  const name = actor(seen, contest[sideToPlay(contest)], nameOf(seen, characterToPlay(contest)));
  const { kind, led } = contest;
  if (isStuck(contest)) return t`${name} ${plight(seen, contest)}`;
  if (kind === 'match') {
    const task = led === null ? 'pour a die' : t`match ${dice([led])}`;
    return t`${name} must ${task}. With ${bold('Drink to the end')}, the bot plays the dice sensibly for the whole match.`;
  }
  if (led === null) return t`${name} must lead a die. The highest is hardest to answer.`;
  return t`${name} must answer with dice that make ${dice([led])} or more. The cheapest answer is usually best.`;
}

function giftPrompt(seen: Seen, { from, to }: Gift): Phrase {
  const better = isWorthRolling(seen) ? 'Rolling has a good chance here.' : 'Keeping is the safer choice.';
  return t`${actor(seen, to)} has a Love die from ${nameOf(seen, from)}. Roll it into this scene, or keep it to buy Righteous or Dreaming later. ${better}`;
}

function pollPrompt(village: Village, { effect, caster }: Poll): Phrase {
  if (effect === 'burn') {
    return t`${bold('Everyone')}: fire! A bucket gains you 1 Righteous and costs 1 Dreaming, so grab one if you fear the NKVD more than the dragon.`;
  }
  const name = nameOf(village, caster);
  const question =
    effect === 'grandpa'
      ? t`did the advice of ${name}’s ancestors make you laugh? If all say so`
      : t`was ${name}’s excuse for leaving inventive? If most say so`;
  return t`${bold(t`Everyone but ${name}`)}: ${question}, ${name} gains 1 more Dreaming, and the dragon may prefer somebody else.`;
}

function reckoningPrompt(seen: Seen, waiting: readonly SeatId[]): Phrase {
  const names = listed(waiting.map((seat) => actor(seen, seat)));
  const track = need(pursuer(seen), 'a pursuer');
  const tips = purchasesFor(seen, waiting, track).map(({ on, buyers }) => {
    const verb =
      buyers.length === waiting.length ? 'Buy' : t`${listed(buyers.map((seat) => nameOf(seen, seat)))} should buy`;
    return t`${verb} ${purpose(on)}${on in NOTCHES ? ', as whoever has least is taken' : ''}.`;
  });
  const use =
    tips.length > 0 ? join(tips, ' ') : `${SHIELD_NAMES[track]} can go no higher, so it is as well to keep it.`;
  return t`${names}: last chance to spend Love before the victim is chosen. ${use}`;
}

function question(seen: Seen): Phrase {
  const { step, interlude } = seen;
  if (interlude) return interlude.kind === 'poll' ? pollPrompt(seen, interlude) : giftPrompt(seen, interlude);
  switch (step.kind) {
    case 'making':
      return makingPrompt(seen, step.waiting);
    case 'turn':
      return turnPrompt(seen, whoseTurn(seen));
    case 'proposal':
      return proposalPrompt(seen, step);
    case 'conversation':
    case 'match':
      return contestPrompt(seen, step);
    case 'reckoning':
      return reckoningPrompt(seen, step.waiting);
    case 'epilogue':
      return t`${bold('Everyone')}: how does the dragon meet his end? Add a line to the tale, or pass.`;
    case 'aftermath':
    case 'ended':
      return 'The evening is over. Somebody rinse the glasses.';
  }
}

export function promptOf(seen: Seen): Phrase {
  if (seen.doom || fullTracks(seen).length === 0) return question(seen);
  return t`${question(seen)}\nA track is full, so the last turns come next.`;
}
