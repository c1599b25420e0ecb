import { bold, count, dice, listed, type Phrase, player, type SeatId, t } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { characterToPlay, handToPlay, isStalemate, isStuck, seatToPlay } from '../rules/contest.ts';
import { type Outlook, outlookFor, threatTo } from '../rules/outlook.ts';
import { doomOf, endangered, fullTracks, pursuer } from '../rules/tracks.ts';
import { whoseTurn } from '../rules/turns.ts';
import { type Contest, type Gift, type Poll, type Proposal, type Village, villagerAt } from '../state.ts';
import { nameOf } from './names.ts';
import { atStake, rescues } from './stakes.ts';
import { TRACK_WORDS } from './terms.ts';

// The whole table reads a prompt, so it names who must act, and says "you" only in that player's own view.

const actor = (seen: PlayerView, seat: SeatId, name: Phrase = nameOf(seen, seat)): Phrase =>
  t`${bold(name)} (${seen.viewer === seat ? 'you' : player(seat)})`;

function makingPrompt({ viewer }: PlayerView, waiting: readonly SeatId[]): Phrase {
  if (viewer === 'public')
    return 'New villagers have been dealt. Press Ready to play yours, or see and change it first.';
  if (!waiting.includes(viewer)) return 'Your villager is ready. The others are still finding their boots.';
  return 'Press Ready to play this villager, or change any part first.';
}

const OUTLOOKS: Record<Outlook, string> = {
  lost: 'will need a miracle',
  last: 'is in danger, but can still get away',
  overtaken: 'is safe only until the others spend their Love',
  ahead: 'is safe for now, but could be caught up',
  safe: 'looks safe',
};

function situation(village: Village, seat: SeatId): string {
  if (village.doom === 'both') return ', and nothing can save anyone';
  const track = pursuer(village);
  if (track) return `, and ${OUTLOOKS[outlookFor(village, seat, track)]}`;
  const threat = threatTo(village, seat);
  if (!threat) return '';
  return endangered(village, threat).includes(seat)
    ? `, and is in danger from the ${TRACK_WORDS[threat]}`
    : `, and only a tie-break keeps the ${TRACK_WORDS[threat]} off`;
}

const turnPrompt = (seen: PlayerView, seat: SeatId): Phrase =>
  t`${actor(seen, seat)} ${seen.doom ? 'has one last turn' : 'has the turn'}${situation(seen, seat)}.`;

function proposalPrompt(seen: PlayerView, proposal: Proposal): Phrase {
  const { proposer, other, bonus } = proposal;
  const odds = `${count(villagerAt(seen, other).humility + bonus, 'die', 'dice')} against ${villagerAt(seen, proposer).nobility}`;
  const choices = t`${bold('Give in')}: ${atStake(seen, proposal)}.\n${bold('Resist')}: argue it out, with ${odds}.`;
  return t`${actor(seen, other)} must choose.\n${choices}`;
}

function shortOfDice(village: Village, contest: Contest): Phrase {
  const { kind, led } = contest;
  const ways = rescues(village, contest);
  const unless = ways.length > 0 ? t`, unless saved by ${listed(ways, 'or')}` : '';
  if (isStalemate(contest)) return t`proposed the scene, and so loses now that both are out of dice${unless}.`;
  const shortfall = handToPlay(contest).length === 0 ? 'has no dice left against the' : 'cannot reach the';
  const trouble =
    led === null ? 'is out of dice' : t`${shortfall} ${dice([led])} that was ${kind === 'match' ? 'poured' : 'led'}`;
  return t`${trouble}, and has lost${unless}.`;
}

function contestPrompt(seen: PlayerView, contest: Contest): Phrase {
  const name = actor(seen, seatToPlay(contest), nameOf(seen, characterToPlay(contest)));
  const { kind, led } = contest;
  if (isStuck(contest)) return t`${name} ${shortOfDice(seen, contest)}`;
  if (led === null) return t`${name} must ${kind === 'match' ? 'pour' : 'lead'} a die.`;
  return t`${name} must ${kind === 'match' ? 'match' : 'answer'} with dice that make ${dice([led])} or more.`;
}

const giftPrompt = (seen: PlayerView, { from, to }: Gift): Phrase =>
  t`${actor(seen, to)} has a Love die from ${nameOf(seen, from)}. Roll it into this scene, or keep it to buy Righteous or Dreaming later.`;

const FIRE_ADVICE = {
  nkvd: 'grab one: the NKVD is coming',
  dragon: 'let it burn: the dragon is coming',
  both: 'suit yourself: nobody will be spared',
  either: 'grab one if you fear the NKVD more than the dragon',
};

function pollPrompt(village: Village, { effect, caster }: Poll): Phrase {
  if (effect === 'burn') {
    return t`${bold('Everyone')}: fire! A bucket gains you 1 Righteous and costs 1 Dreaming, so ${FIRE_ADVICE[village.doom ?? doomOf(fullTracks(village)) ?? 'either']}.`;
  }
  const name = nameOf(village, caster);
  const question =
    effect === 'grandpa'
      ? t`did the advice of ${name}’s ancestors make you laugh? If all say so`
      : t`was ${name}’s excuse for leaving inventive? If most say so`;
  const prize =
    villagerAt(village, caster).righteous > 0
      ? 'gains 1 more Dreaming, which keeps the dragon off'
      : 'has the glory, but no room for more Dreaming';
  return t`${bold(t`Everyone but ${name}`)}: ${question}, ${name} ${prize}.`;
}

function question(seen: PlayerView): Phrase {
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
      return t`${listed(step.waiting.map((seat) => actor(seen, seat)))}: last chance to spend Love before the victim is chosen.`;
    case 'epilogue':
      return t`${bold('Everyone')}: how does the dragon meet his end? Add a line to the tale, or pass.`;
    case 'aftermath':
    case 'ended':
      return 'The evening is over. Somebody rinse the glasses.';
  }
}

export function promptOf(seen: PlayerView): Phrase {
  if (seen.doom || fullTracks(seen).length === 0) return question(seen);
  return t`A track is full, so the last turns come next.\n${question(seen)}`;
}
