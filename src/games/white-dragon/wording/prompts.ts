import { bold, count, dice, listed, type Phrase, player, type SeatId, t } from '../../../engine/index.ts';
import { isStuck, sideToPlay } from '../contest.ts';
import { SPILLS, stageOn } from '../drinking.ts';
import { DISGRACE } from '../scenes.ts';
import { sizeOf } from '../secrets.ts';
import { endangered } from '../tracks.ts';
import { awaited, whoseTurn } from '../turns.ts';
import { type Contest, characterOn, type Meeting, type Poll, type Seen, type Village, villagerAt } from '../village.ts';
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
      return t`${second} loses ${DISGRACE[sizeOf(stakes.secret)]} Righteous`;
  }
}

function pollPrompt(village: Village, { effect, caster }: Poll): Phrase {
  const name = nameOf(village, caster);
  if (effect === 'burn') return 'Fire! Whoever grabs a bucket gains 1 Righteous, and so loses 1 Dreaming.';
  if (effect === 'grandpa') return t`Did you laugh? If everyone did, ${name} gains another 1 Dreaming.`;
  return t`Was that excuse inventive? If most think so, ${name} gains another 1 Dreaming.`;
}

function contestPrompt(village: Village, contest: Contest): Phrase {
  const side = sideToPlay(contest);
  const who = characterOn(contest, side);
  const name =
    who === 'chairman' ? t`${player(contest[side])}, as ${bold('the Chairman')},` : bold(nameOf(village, who));
  const { kind, led } = contest;
  if (isStuck(contest)) {
    const trouble =
      led === null || contest.hands[side].length === 0 ? 'is out of dice' : t`cannot reach ${dice([led])}`;
    const spill = contest.kind === 'match' && SPILLS[stageOn(village, contest, side)];
    return t`${name} ${trouble}, and must find more or give up${spill ? `, spilling the ${spill} secret` : ''}.`;
  }
  if (led === null) return t`${name} ${kind === 'match' ? 'pours: put out one die' : 'leads a die'}.`;
  return t`${name} must ${kind === 'match' ? 'match' : 'answer'} ${dice([led])}, with dice that make ${led} or more.`;
}

function lastAdvice(village: Village, seat: SeatId): string {
  const { doom } = village;
  if (!doom || doom === 'both' || !endangered(village, doom).includes(seat)) return '';
  const need = doom === 'nkvd' ? 'Righteous' : 'Dreaming';
  const means =
    villagerAt(village, seat).love.received > 0 ? 'spend your Love on it' : 'try a power, or tell a secret for Love';
  return ` You are in danger, and need more ${need}: ${means}.`;
}

export function promptOf(seen: Seen): Phrase {
  const { step, interlude, viewer } = seen;
  const name = (seat: SeatId): Phrase => bold(nameOf(seen, seat));
  if (interlude?.kind === 'poll') return pollPrompt(seen, interlude);
  if (interlude) {
    return t`${name(interlude.to)} must praise ${nameOf(seen, interlude.from)}, then roll the die now or keep it for later.`;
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
      return 'This is your villager. Press Ready to play them, or change whatever you like first.';
    case 'turn':
      if (seen.doom) return t`One last scene, ${name(whoseTurn(seen))}, or pass.${lastAdvice(seen, whoseTurn(seen))}`;
      return t`Your turn, ${name(whoseTurn(seen))}. Propose a scene, or pass.`;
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
