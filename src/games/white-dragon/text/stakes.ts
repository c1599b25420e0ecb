import { type Phrase, type SeatId, t } from '../../../engine/index.ts';
import { INFORMER_GAIN } from '../rules/reports.ts';
import { sizeOf, wouldPay } from '../rules/secrets.ts';
import { type WayOut, waysOut } from '../rules/settling.ts';
import { disgraceFor } from '../rules/stakes.ts';
import { BOXES } from '../rules/tracks.ts';
import { type Contest, type Meeting, type SecretId, type Village, villagerAt } from '../state.ts';
import { nameOf, secretName } from './names.ts';
import { facade } from './terms.ts';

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
      return disgrace(village, other, disgraceFor(stakes.secret));
  }
}

/** What an informer gets, and what the track does. */
export function ofReporting(village: Village, secret: SecretId): string {
  const gains = `${village.chairman.love > 0 ? '1 Love and ' : ''}${INFORMER_GAIN} Righteous (so ${INFORMER_GAIN} less Dreaming)`;
  return village.doom ? gains : `${gains}, and NKVD track +${BOXES.report[sizeOf(secret)]}`;
}

const WAYS_OUT: Record<WayOut, string> = {
  hint: 'a hint at a secret',
  love: 'an onlooker’s Love',
  lever: 'a bribe or blackmail',
  tongue: 'a power',
  stop: 'a power that stops the scene',
};

export const rescues = (village: Village, contest: Contest): Phrase[] =>
  waysOut(village, contest).map((way) => WAYS_OUT[way]);
