import { atSeat, everyone, type Refusal, replyTo, type SeatId } from '../../../engine/index.ts';
import { WEDDING } from '../cards.ts';
import { isTold, questionOf, type Seen } from '../court.ts';
import { cardBar, jumpedBy, takesOffers, turnBar } from '../offers.ts';
import { shownOffers } from '../round.ts';
import { barred, illegalOffer } from '../wording/bars.ts';
import { refusal } from '../wording/refusals.ts';
import { WARNINGS } from '../wording/warnings.ts';
import { action, cardOption, choice, optional, text, unlessAsked, unlessSubject } from './declaration.ts';

function unlessEligible(seen: Seen, me: SeatId): Refusal | undefined {
  if (!takesOffers(seen)) return isTold(seen) ? refusal('tale-told') : refusal('not-now', questionOf(seen));
  const bar = turnBar(seen, me);
  return unlessSubject(seen, me) ?? (bar && barred(seen, bar));
}

/** A Wedding that skips more beats than this is more likely a slip than a plan. */
const HASTY_WEDDING = 10;

export const offer = action({
  command: 'story offer',
  label: 'Offer a card',
  describe: 'Offer a card for the next scene. It stays sealed, and can be changed, until the offers are opened',
  reply: 'private',
  anytime: true,
  weight: 3,
  args: {
    card: choice({
      label: 'Which card?',
      options: (seen) => seen.own?.hand.map(cardOption) ?? [],
      absent: 'It is not in your hand.',
      alwaysAsk: true,
    }),
    plea: optional(text({ label: 'Why should Stalin prefer it?', describe: 'One sentence, in character', max: 200 })),
  },
  refuse(seen, me, { card }) {
    const bar = card && cardBar(seen, card);
    return unlessEligible(seen, me) ?? (card && bar ? illegalOffer(seen, card, bar) : undefined);
  },
  warn: (seen, _me, { card }) =>
    card === WEDDING && jumpedBy(seen, card).length > HASTY_WEDDING ? WARNINGS.hastyWedding : undefined,
  apply(court, me, { card, plea }, ctx) {
    court.answers[me] = { seat: me, card, plea };
    ctx.emit({ type: 'sealed', card }, replyTo(me, 'end'));
  },
});

export const pass = action({
  command: 'story pass',
  label: 'Pass',
  describe: 'Offer no card this round, or take back your offer',
  reply: 'private',
  args: {},
  refuse: unlessEligible,
  apply(court, me, _args, ctx) {
    court.answers[me] = 'pass';
    ctx.emit({ type: 'sealed', card: null }, replyTo(me, 'end'));
  },
});

export const argue = action({
  command: 'story argue',
  label: 'Argue for my card',
  describe: 'While Stalin is picking, tell him why your card is the one',
  reply: 'public',
  args: { text: text({ label: 'Why should Stalin prefer it?', describe: 'One sentence, in character', max: 200 }) },
  refuse(seen, me) {
    const mine = atSeat(shownOffers(seen), me);
    return unlessAsked(seen, 'pick') ?? (mine ? mine.plea && refusal('has-argued') : refusal('no-offer'));
  },
  apply({ room: { step } }, me, { text: plea }, ctx) {
    if (step.kind === 'pick') step.offers = step.offers.map((each) => (each.seat === me ? { ...each, plea } : each));
    ctx.emit({ type: 'spoke', seat: me, words: plea }, everyone);
  },
});
