import { atSeat, everyone, type Refusal, replyTo, type SeatId } from '../../../engine/index.ts';
import { WEDDING } from '../cards.ts';
import { isTold, type PlayerView, questionOf } from '../court.ts';
import { cardBar, jumpedBy, offerable, takesOffers, turnBar, usualOffer } from '../offers.ts';
import { shownOffers } from '../round.ts';
import { observe } from '../sight.ts';
import { barred, illegalOffer } from '../wording/bars.ts';
import { refusal } from '../wording/refusals.ts';
import { WARNINGS } from '../wording/warnings.ts';
import { action, cardOption, choice, optional, text, unlessAsked, unlessSubject } from './declaration.ts';

function unlessEligible(seen: PlayerView, me: SeatId): Refusal | undefined {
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
  apply(court, me, { card, plea: written }, ctx) {
    const before = court.answers[me];
    const plea = written ?? (before !== 'pass' && before?.card === card ? before.plea : undefined);
    court.answers[me] = { seat: me, card, plea };
    ctx.emit({ type: 'sealed', card }, replyTo(me, 'end'));
    // This is its author's copy, in case the offer is changed or withdrawn and the plea is never made.
    if (plea) ctx.emit({ type: 'plea-sealed', plea }, replyTo(me, 'never'));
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

/** The channel cannot show anyone's cards, so this is its one-press answer, whatever the hand. */
export const autoOffer = action({
  command: 'story auto-offer',
  label: 'Choose for me',
  describe: 'Offer your lowest card, or pass if none fits or it would skip much of the tale',
  reply: 'private',
  args: {},
  refuse(seen, me) {
    const answer = seen.own?.answer;
    return unlessEligible(seen, me) ?? (answer && answer !== 'pass' ? refusal('has-offered', answer.card) : undefined);
  },
  apply(court, me, _args, ctx) {
    const seen = observe(court, me);
    const card = usualOffer(seen);
    court.answers[me] = card ? { seat: me, card } : 'pass';
    ctx.emit(
      card ? { type: 'sealed', card } : { type: 'held-back', lowest: offerable(seen)[0] ?? null },
      replyTo(me, 'end'),
    );
  },
});

export const argue = action({
  command: 'story argue',
  label: 'Argue for my card',
  describe: 'While Stalin is picking, tell him why your card is the one',
  reply: 'public',
  survivesUndo: true,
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
