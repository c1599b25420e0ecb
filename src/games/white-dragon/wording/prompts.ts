import { bold, count, dice, listed, type Phrase, player, type SeatId, t } from '../../../engine/index.ts';
import { isStuck, sideToPlay } from '../contest.ts';
import { hintsFor } from '../conversation.ts';
import { SPILLS, stageOn } from '../drinking.ts';
import { possibleGivers } from '../love.ts';
import { hasSavingPower } from '../powers.ts';
import { DISGRACE } from '../scenes.ts';
import { sizeOf } from '../secrets.ts';
import { BOXES, endangered } from '../tracks.ts';
import { awaited, whoseTurn } from '../turns.ts';
import {
  type Contest,
  characterOn,
  type Meeting,
  type Poll,
  type Seen,
  TRACKS,
  type Village,
  villagerAt,
} from '../village.ts';
import { nameOf, secretName } from './names.ts';

/** What the proposer gets by winning. */
export function atStake(village: Village, { proposer, other, stakes }: Meeting): Phrase {
  const [first, second] = [nameOf(village, proposer), nameOf(village, other)];
  switch (stakes.kind) {
    case 'tell':
      return t`${second} hears ${secretName(village, stakes.secret)}, and pays ${first} in Love`;
    case 'ask':
      return t`${first} hears ${secretName(village, stakes.secret)}, and pays ${second} in Love`;
    case 'deal':
      return 'the deal is struck, and binds';
    case 'invitation':
      return 'the two of them drink until one gives out';
    case 'summons':
      return t`${second} loses ${DISGRACE[sizeOf(stakes.secret)]} Righteous, and gains as much Dreaming`;
  }
}

function pollPrompt(village: Village, { effect, caster }: Poll): Phrase {
  const name = nameOf(village, caster);
  if (effect === 'burn') return 'Fire! Whoever grabs a bucket gains 1 Righteous, and so loses 1 Dreaming.';
  if (effect === 'grandpa') return t`Did you laugh? If everyone did, ${name} gains another 1 Dreaming.`;
  return t`Was that excuse inventive? If most think so, ${name} gains another 1 Dreaming.`;
}

function waysOut(village: Village, contest: Contest): string[] {
  const seat = contest[sideToPlay(contest)];
  return [
    ...(contest.kind === 'conversation' && hintsFor(village, contest, seat).length > 0 ? ['hint at a secret'] : []),
    ...(possibleGivers(village, contest).length > 0 ? ['beg an onlooker for Love'] : []),
    ...(hasSavingPower(village, contest, seat) ? ['use a power'] : []),
  ];
}

function contestPrompt(village: Village, contest: Contest): Phrase {
  const side = sideToPlay(contest);
  const who = characterOn(contest, side);
  const name =
    who === 'chairman' ? t`${player(contest[side])}, as ${bold('the Chairman')},` : bold(nameOf(village, who));
  const { kind, led } = contest;
  const verb = kind === 'match' ? 'match' : 'answer';
  if (isStuck(contest)) {
    const trouble =
      led === null || contest.hands[side].length === 0 ? 'is out of dice' : t`cannot reach ${dice([led])}`;
    const spill = contest.kind === 'match' && SPILLS[stageOn(village, contest, side)];
    const surrender = spill ? `give up and spill the ${spill} secret` : 'give up';
    return t`${name} ${trouble}, and must ${listed([...waysOut(village, contest), surrender], 'or')}.`;
  }
  if (led === null)
    return t`${name} must ${kind === 'match' ? 'pour' : 'lead'} a die. A high one is harder to ${verb}.`;
  return t`${name} must ${verb} with dice that make ${dice([led])} or more.`;
}

/** For whoever would be taken by a track that is full, or within one Greater power of it. */
function advice(village: Village, seat: SeatId): string {
  const { doom, tracks, rules } = village;
  const looming = TRACKS.filter((track) =>
    doom ? track === doom : rules.trackLength - tracks[track] <= BOXES.power.greater,
  );
  const threat = looming.find((track) => endangered(village, track).includes(seat));
  if (!threat) return '';
  const need = threat === 'nkvd' ? 'Righteous' : 'Dreaming';
  const means =
    villagerAt(village, seat).love.received > 0 ? 'spend your Love on it' : 'try a power, or tell a secret for Love';
  return ` You are in danger, and need more ${need}: ${means}.`;
}

export function promptOf(seen: Seen): Phrase {
  const { step, interlude, viewer } = seen;
  const name = (seat: SeatId): Phrase => bold(nameOf(seen, seat));
  if (interlude?.kind === 'poll') return pollPrompt(seen, interlude);
  if (interlude) {
    return t`${name(interlude.to)} owes ${nameOf(seen, interlude.from)} some praise. Roll the die into this scene, or keep it to buy Righteous or Dreaming?`;
  }
  switch (step.kind) {
    case 'making':
      if (viewer === 'public') {
        const who =
          step.newcomers.length < seen.villagers.length
            ? 'Whoever needs a villager has been dealt one'
            : 'You have each been dealt a villager';
        return `${who}. Meet yours, then press Ready.`;
      }
      if (!step.waiting.includes(viewer)) return 'Your villager is ready. The others are still finding their boots.';
      return 'Press Ready to play this villager. The other buttons change any part first.';
    case 'turn':
      if (seen.doom) return t`One last scene, ${name(whoseTurn(seen))}, or pass.${advice(seen, whoseTurn(seen))}`;
      return t`Your turn, ${name(whoseTurn(seen))}. Propose a scene, or pass.${advice(seen, whoseTurn(seen))}`;
    case 'proposal': {
      const [mine, theirs] = [
        villagerAt(seen, step.other).humility + step.bonus,
        villagerAt(seen, step.proposer).nobility,
      ];
      return t`Will ${name(step.other)} resist, with ${count(mine, 'die', 'dice')} against ${theirs}? If not, ${atStake(seen, step)}.`;
    }
    case 'conversation':
    case 'match':
      return contestPrompt(seen, step);
    case 'reckoning':
      return t`${listed(step.waiting.map(name))}: this is the last chance to spend your Love.`;
    case 'epilogue':
      return 'One thing is left to tell. How does the dragon meet his end?';
    case 'aftermath':
    case 'ended':
      return 'The evening is over. Somebody rinse the glasses.';
  }
}

function demandOf({ step, interlude }: Village): string {
  if (interlude) return interlude.kind === 'gift' ? 'to accept a Love die' : 'to answer yes or no';
  switch (step.kind) {
    case 'proposal':
      return 'to resist or give in';
    case 'conversation':
    case 'match':
      if (isStuck(step)) return 'to find more dice or give up';
      if (step.kind === 'match') return step.led === null ? 'to pour' : 'to match the pour';
      return step.led === null ? 'to lead a die' : 'to answer';
    case 'reckoning':
      return 'to spend their last Love';
    case 'epilogue':
      return 'to tell of the dragon’s end';
    default:
      return 'to propose a scene';
  }
}

/** For someone who has tried something else. */
export function waitingFor(village: Village, me: SeatId): Phrase {
  const seats = awaited(village);
  const who = seats.includes(me) ? 'you' : listed(seats.map((seat) => nameOf(village, seat)));
  return seats.length === 0 ? 'The evening is over.' : t`The table is waiting for ${who} ${demandOf(village)}.`;
}
