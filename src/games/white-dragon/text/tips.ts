import {
  bold,
  compact,
  count,
  italic,
  join,
  listed,
  need,
  type Phrase,
  type SeatId,
  t,
} from '../../../engine/index.ts';
import { isHopeless, isWorthAccepting, isWorthLosing, isWorthSaying, purchasesFor } from '../rules/advice.ts';
import { isStuck, plainPlay, sideToPlay } from '../rules/contest.ts';
import { hintsFor, openingDice } from '../rules/conversation.ts';
import { nearlyOut, SPILLS, stageOn } from '../rules/drinking.ts';
import { isWorthRolling, NOTCHES } from '../rules/love.ts';
import type { Question } from '../rules/questions.ts';
import { knows } from '../rules/secrets.ts';
import { waysOut } from '../rules/settling.ts';
import { pursuer } from '../rules/tracks.ts';
import type { Contest, Conversation, Match, Poll, Proposal, Side, Village } from '../state.ts';
import { drinkingOdds, nameOf, namesOf } from './names.ts';
import { closingNote } from './prompts.ts';
import { atStake, rescues } from './stakes.ts';
import { DEFENCE_NAMES } from './terms.ts';
import { purpose, turnTip } from './turn-tips.ts';

function proposalAdvice(village: Village, proposal: Proposal): Phrase {
  const { proposer, other, stakes } = proposal;
  const isFine = isWorthAccepting(village, proposal);
  if (stakes.kind === 'deal') return 'Giving in is fine: a deal binds in the story, and changes no score.';
  if (stakes.kind === 'ask') return 'Giving in is fine: the secret is somebody else’s.';
  if (stakes.kind === 'summons')
    return isFine ? 'Giving in is wise: that Dreaming keeps the dragon off.' : 'Resisting costs nothing.';
  if (stakes.kind === 'invitation')
    return t`${drinkingOdds(village, other, proposer)}, so ${isFine ? 'giving in is fine' : 'resisting is wise'}.`;
  if (!isFine) return t`Resisting is wise: that Love would help ${nameOf(village, proposer)} to get away.`;
  if (village.doom) return 'Giving in is fine: it can do you no harm now.';
  const report = knows(village, 'chairman', stakes.secret) ? '' : ', or reported if nobody does so first';
  return `Giving in is fine: a secret heard can be sold${report}.`;
}

function proposalTip(village: Village, proposal: Proposal): Phrase {
  const { proposer, other } = openingDice(village, proposal);
  const odds = `${count(other, 'die', 'dice')} against ${proposer}`;
  return t`${bold('Give in')}: ${atStake(village, proposal)}.\n${bold('Resist')}: argue it out, with ${odds}.\n${proposalAdvice(village, proposal)}`;
}

function surrenderTip(village: Village, contest: Contest): Phrase {
  const spill = contest.kind === 'match' && SPILLS[stageOn(village, contest, sideToPlay(contest))];
  const loss = spill ? `, and spills the ${spill} secret` : '';
  const ways = rescues(village, contest);
  const rescue = ways.length > 0 ? t`This is lost, unless saved by ${listed(ways, 'or')}.` : undefined;
  const isUpToOthers = waysOut(village, contest).every((way) => way === 'love');
  const end = `Giving up ends the ${contest.kind === 'match' ? 'match' : 'argument'}${loss}.`;
  return join(compact([rescue, rescue && isUpToOthers && 'There is no need to wait for it.', end]), ' ');
}

function lastGlassTip(village: Village, match: Match, falling: readonly Side[]): Phrase {
  const names = listed(falling.map((side) => nameOf(village, match[side])));
  const result = falling.includes(sideToPlay(match))
    ? 'Passing out loses the match and spills no secret. It restores both powers and adds 1 Soil.'
    : 'That wins the match, but brings out no secret.';
  return t`The next glass puts ${names} under the table${village.doom ? '' : ', and marks the NKVD track'}. ${result}`;
}

function matchTip(village: Village, match: Match): Phrase {
  const falling = nearlyOut(village, match);
  if (falling.length > 0) return lastGlassTip(village, match, falling);
  if (match.glasses > 0)
    return village.rules.quick ? 'Played dice are gone.' : 'Each gets one die back with every glass.';
  const play = match.led === null ? 'The highest is hardest to match' : 'The cheapest match is usually best';
  return t`${play}. With ${bold('Drink to the end')}, the bot plays every glass that way.`;
}

function playTip(village: Village, talk: Conversation): Phrase {
  if (talk.led === null) return 'The highest is hardest to answer.';
  if (plainPlay(talk).lead !== undefined) return 'The cheapest answer is usually best.';
  if (sideToPlay(talk) === 'other' && talk.hands.proposer.length === 0)
    return 'Answering should win the argument, unless the other finds a die.';
  if (isHopeless(village, talk)) return 'Answering leaves no die to lead back, so the argument is lost either way.';
  return t`Answering takes the last dice, but is worth a try: it could still be saved by ${listed(rescues(village, talk), 'or')}.`;
}

const HINTING = 'Hinting at a secret that you know gains dice, and does not give it away.';

function conversationTip(village: Village, talk: Conversation): Phrase {
  const side = sideToPlay(talk);
  if (isWorthLosing(village, talk)) {
    return side === 'other'
      ? 'Giving up is wise: that Dreaming keeps the dragon off.'
      : t`Giving up is wise: that Dreaming would help ${nameOf(village, talk.other)} to get away from the dragon.`;
  }
  const advice = isStuck(talk) ? surrenderTip(village, talk) : playTip(village, talk);
  return hintsFor(village, talk, talk[side]).length > 0 ? t`${advice} ${HINTING}` : advice;
}

function contestTip(village: Village, contest: Contest): Phrase {
  if (contest.gift) {
    const advice = isWorthRolling(village, contest) ? 'Rolling could save the scene.' : 'Keeping is the safer choice.';
    return `A die that is kept buys Righteous or Dreaming later. ${advice}`;
  }
  if (contest.kind === 'conversation') return conversationTip(village, contest);
  return isStuck(contest) ? surrenderTip(village, contest) : matchTip(village, contest);
}

function pollTip(village: Village, poll: Poll, seat: SeatId): Phrase {
  const { effect, caster, words } = poll;
  if (effect === 'feud') return 'It changes no score.';
  if (effect === 'burn')
    return `A bucket gains you 1 Righteous and costs 1 Dreaming, so ${isWorthSaying(village, poll, seat) ? 'grab one' : 'let it burn'}.`;
  const name = nameOf(village, caster);
  const prize = effect === 'blackmail' ? 'one more die' : '1 more Dreaming';
  const judges = { grandpa: 'all say', feeling: 'most say', blackmail: 'you say' }[effect];
  return t`${words ? t`${name}: ${italic(words)}\n` : ''}If ${judges} so, ${name} gains ${prize}.`;
}

function reckoningTip(village: Village, seats: readonly SeatId[]): Phrase {
  const track = need(pursuer(village), 'a pursuer');
  const tips = purchasesFor(village, seats, track).map(({ on, buyers }) => {
    const verb = buyers.length === seats.length ? 'Buy' : t`${namesOf(village, buyers)} should buy`;
    return t`${verb} ${purpose(on)}${on in NOTCHES ? ', as whoever has least is taken' : ''}.`;
  });
  return tips.length > 0
    ? join(tips, ' ')
    : `${DEFENCE_NAMES[track]} can go no higher, and nothing else would change the victim, so it is as well to keep it.`;
}

function adviceOn(village: Village, question: Question, seats: readonly SeatId[]): Phrase | undefined {
  const [seat] = seats;
  if (!seat) return undefined;
  if (question.kind === 'poll') return pollTip(village, question, seat);
  if (question.kind === 'day') return turnTip(village, seat);
  if (question.kind === 'proposal') return proposalTip(village, question);
  if ('hands' in question) return contestTip(village, question);
  return question.kind === 'reckoning' ? reckoningTip(village, seats) : undefined;
}

/** Advice for these of the seats that a question waits on. */
export function tipFor(village: Village, question: Question, seats: readonly SeatId[]): Phrase | undefined {
  const advice = adviceOn(village, question, seats);
  return advice && join(compact([closingNote(village), advice]), '\n');
}
