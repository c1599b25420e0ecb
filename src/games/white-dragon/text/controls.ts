import { type Control, type Phrase, type SeatId, t } from '../../../engine/index.ts';
import type { Advice, Purchase } from '../rules/advice.ts';
import { ownerOf, sizeOf } from '../rules/secrets.ts';
import { disgraceFor } from '../rules/stakes.ts';
import { BOXES } from '../rules/tracks.ts';
import { type Character, type Poll, poolAt, type Size, type Stage, type Village } from '../state.ts';
import { nameOf, secretName } from './names.ts';
import { ofReporting } from './stakes.ts';
import { HINT_GAINS, LOVE_BUYS, POWERS, PURCHASE_NAMES, STAGE_NAMES } from './terms.ts';

export const POLL_LABELS: Record<Poll['effect'], readonly [string, string]> = {
  grandpa: ['I laughed', 'Stony silence'],
  feeling: ['Inventive', 'Heard it before'],
  burn: ['Grab a bucket', 'Watch it burn'],
  blackmail: ['It sticks', 'He laughs it off'],
  feud: ['Agreed', 'Not my family'],
};

export const LABELS = {
  entrance: 'Write my entrance',
  mySheet: 'See my villager',
  lead: (die?: number) => `Lead ${die}`,
  pour: (die?: number) => `Pour ${die}`,
  toast: (dice: number[]) => `Match with ${dice.join('+')}`,
  answer: (dice: number[], lead?: number) => `Answer with ${dice.join('+')}${lead ? `, then lead ${lead}` : ''}`,
  otherDice: {
    lead: 'Lead another die',
    pour: 'Pour another die',
    answer: 'Answer with other dice',
    toast: 'Match with other dice',
  },
  giveInTo: (rival: Phrase) => t`Give in to ${rival}`,
  resist: (rival: Phrase) => t`Resist ${rival}`,
  /** Tells one scene's button from another's. */
  whose: (owner: Phrase, label: Phrase) => t`${owner} · ${label}`,
  playForMe: 'Play my dice from now on',
  write: (as: Character, title: Phrase) => t`Write ${as === 'chairman' ? 'the Chairman’s' : 'your'} side: ${title}`,
  powerOnTurn: 'Use a power on my turn',
  nothingToAdd: 'Nothing to add',
  bribe: 'Bribe him (1 Love, +1 die)',
  lastGlass: 'Drink the last glass',
  drinkToTheEnd: 'Drink to the end',
  drinkUntil: (next: Stage) => `Drink until I am ${STAGE_NAMES[next]}`,
  hint: (secret: Size) => `Hint at their ${secret} secret (${HINT_GAINS[secret]})`,
  tongue: 'Silvery tongue (+1 die)',
  love: (village: Village, seat: SeatId) => t`Give ${nameOf(village, seat)} Love`,
  roll: 'Roll it now',
  keep: 'Keep it',
  otherPurchase: 'Buy something else',
};

const FREE = 'It does not use up the turn';

/** The moves of a turn that ask for their arguments. */
export const MENU_ITEMS = {
  tell: { label: 'Tell a secret for Love', hint: 'You earn 1 Love if they listen. They could then report it' },
  ask: { hint: 'Learn a third party’s secret. The teller earns 1 Love, at no cost to you' },
  spend: { label: 'Spend Love on dice', hint: FREE },
  deal: { hint: 'In your own words. It binds in the story, and changes no score' },
};

type Wording = Pick<Control, 'label' | 'hint'>;

/** Without an amount, it is all the buyer's Love. */
export const purchaseWording = (on: Purchase, amount?: number): Wording => ({
  label:
    amount === undefined
      ? `Spend all Love on ${PURCHASE_NAMES[on]}`
      : `Spend ${amount} Love: +${amount} ${PURCHASE_NAMES[on]}`,
  hint: `${LOVE_BUYS[on].hint}. ${FREE}`,
});

/** A move of a turn that asks only for its words. */
export function moveWording(
  village: Village,
  seat: SeatId,
  advice: Exclude<Advice, { move: 'spend' | 'pass' }>,
): Wording {
  switch (advice.move) {
    case 'invite':
      return {
        label: t`Drink with ${nameOf(village, advice.guest)}`,
        hint: `You have ${poolAt(village, seat)} dice, and they have ${poolAt(village, advice.guest)}. The loser may spill a secret`,
      };
    case 'inform':
      return {
        label: t`Report ${secretName(village, advice.secret)}`,
        hint: `It brings ${ofReporting(village, advice.secret)}`,
      };
    case 'confess': {
      const size = sizeOf(advice.secret);
      const track = village.doom ? '' : `, NKVD track +${BOXES.report[size]}`;
      const hint = `+1 Righteous, 1 Love${track}. Then out-argue the Chairman’s 4 dice, or lose ${disgraceFor(advice.secret)} Righteous`;
      return { label: `Confess your ${size} secret`, hint };
    }
    case 'ask':
      return { label: t`Ask ${nameOf(village, advice.of)} for ${secretName(village, advice.secret)}` };
    case 'tell': {
      const { to, secret } = advice;
      const what = ownerOf(secret) === seat ? `your ${sizeOf(secret)} secret` : secretName(village, secret);
      return { label: t`Tell ${nameOf(village, to)} ${what}` };
    }
    case 'power':
      return { label: `Use “${POWERS[advice.effect].title}”` };
  }
}
