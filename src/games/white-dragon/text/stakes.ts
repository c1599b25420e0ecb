import { compact, type Phrase, type SeatId, t } from '../../../engine/index.ts';
import { characterToPlay, plainPlay, sideToPlay } from '../rules/contest.ts';
import { hintsFor } from '../rules/conversation.ts';
import { possibleGivers } from '../rules/love.ts';
import { hasSavingPower, suits, unspent } from '../rules/powers.ts';
import { ZEAL } from '../rules/reports.ts';
import { DISGRACE } from '../rules/scenes.ts';
import { sizeOf, wouldPay } from '../rules/secrets.ts';
import { BOXES } from '../rules/tracks.ts';
import { type Contest, type Meeting, type SecretId, type Village, villagerAt } from '../state.ts';
import { facade, nameOf, secretName } from './names.ts';

function hearing(village: Village, listener: SeatId, teller: SeatId, secret: SecretId): Phrase {
  const fee = wouldPay(village, listener, secret) ? t`, which earns ${nameOf(village, teller)} 1 Love` : ' for nothing';
  return t`${nameOf(village, listener)} hears ${secretName(village, secret)}${fee}`;
}

function disgrace(village: Village, seat: SeatId, loss: number): Phrase {
  const name = nameOf(village, seat);
  if (loss < villagerAt(village, seat).righteous) return t`${name} loses ${loss} Righteous, and gains as much Dreaming`;
  return village.doom
    ? t`${name} is left with ${facade({ righteous: 0 })}`
    : t`${name} falls to Righteous 0, which fills the NKVD track at once`;
}

/** What the proposer gets by winning. */
export function atStake(village: Village, { proposer, other, stakes }: Meeting): Phrase {
  switch (stakes.kind) {
    case 'tell':
      return hearing(village, other, proposer, stakes.secret);
    case 'ask':
      return hearing(village, proposer, other, stakes.secret);
    case 'deal':
      return 'the deal is struck';
    case 'invitation':
      return 'they drink, and the loser may spill a secret';
    case 'summons':
      return disgrace(village, other, DISGRACE[sizeOf(stakes.secret)]);
  }
}

/** What an informer gets, and what the track does. */
export function ofReporting(village: Village, secret: SecretId): string {
  const gains = `${village.chairman.love > 0 ? '1 Love and ' : ''}${ZEAL} Righteous (so ${ZEAL} less Dreaming)`;
  return village.doom ? gains : `${gains}, and NKVD track +${BOXES.report[sizeOf(secret)]}`;
}

/** Stopping an argument does not win it, so that is no help to whoever proposed it. */
export function powerThatSaves(village: Village, contest: Contest, seat: SeatId): string | undefined {
  if (unspent(village, seat).includes('tongue') && suits(village, seat, 'tongue')) return 'a power';
  const isWorthStopping = contest.kind === 'match' || contest.other === seat;
  return isWorthStopping && hasSavingPower(village, contest, seat) ? 'a power that stops the scene' : undefined;
}

/** What could save the side to play, if it ran short of dice. */
export function waysOut(village: Village, contest: Contest): string[] {
  const seat = contest[sideToPlay(contest)];
  return compact([
    contest.kind === 'conversation' && hintsFor(village, contest, seat).length > 0 && 'a hint at a secret',
    possibleGivers(village, contest).length > 0 && 'an onlooker’s Love',
    powerThatSaves(village, contest, seat),
  ]);
}

/** Whether an answer would take the last dice, and leave nothing that could win the argument. */
export function isHopeless(village: Village, contest: Contest): boolean {
  if (contest.kind === 'match' || contest.led === null || plainPlay(contest).lead !== undefined) return false;
  if (sideToPlay(contest) === 'other' && contest.hands.proposer.length === 0) return false;
  return characterToPlay(contest) === 'chairman' || waysOut(village, contest).length === 0;
}
