import { type Phrase, type SeatId, t } from '../../../engine/index.ts';
import { DISGRACE } from '../scenes.ts';
import { sizeOf, wouldPay } from '../secrets.ts';
import type { Meeting, SecretId, Village } from '../village.ts';
import { nameOf, secretName } from './names.ts';

function hearing(village: Village, listener: SeatId, teller: SeatId, secret: SecretId): Phrase {
  const fee = wouldPay(village, listener, secret) ? t`, which earns ${nameOf(village, teller)} 1 Love` : ' for nothing';
  return t`${nameOf(village, listener)} hears ${secretName(village, secret)}${fee}`;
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
      return t`${nameOf(village, other)} loses ${DISGRACE[sizeOf(stakes.secret)]} Righteous, and gains as much Dreaming`;
  }
}
