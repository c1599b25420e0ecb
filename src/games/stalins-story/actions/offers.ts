import { atSeat, everyone, type Refusal, replyTo, type SeatId } from '../../../engine/index.ts';
import { observe, type PlayerView } from '../observe.ts';
import { WEDDING } from '../rules/cards.ts';
import { cardBar, jumpedBy, offerable, shownOffers, takesOffers, turnBar, usualOffer } from '../rules/offers.ts';
import { isTold, questionOf } from '../state.ts';
import { ARGS, TEXT, WARNINGS } from '../text/actions.ts';
import { illegalOffer, refusal } from '../text/refusals.ts';
import { action, cardOption, choice, optional, text } from './builders.ts';
import { unlessAsked, unlessSubject } from './guards.ts';

function unlessEligible(seen: PlayerView, me: SeatId): Refusal | undefined {
  if (!takesOffers(seen)) return isTold(seen) ? refusal('tale-told') : refusal('not-now', questionOf(seen));
  const bar = turnBar(seen, me);
  return unlessSubject(seen, me) ?? (bar && refusal(bar, seen));
}

/** A Wedding that skips more beats than this is more likely a slip than a plan. */
const HASTY_WEDDING = 10;

export const offer = action({
  ...TEXT.offer,
  command: 'story offer',
  reply: 'private',
  anytime: true,
  weight: 3,
  args: {
    card: choice({ ...ARGS.offered, options: (seen) => seen.own?.hand.map(cardOption) ?? [], alwaysAsk: true }),
    plea: optional(text({ ...ARGS.plea, max: 200 })),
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
  ...TEXT.pass,
  command: 'story pass',
  reply: 'private',
  refuse: unlessEligible,
  apply(court, me, _args, ctx) {
    court.answers[me] = 'pass';
    ctx.emit({ type: 'sealed', card: null }, replyTo(me, 'end'));
  },
});

/** The channel cannot show anyone's cards, so this is its one-press answer, whatever the hand. */
export const autoOffer = action({
  ...TEXT.autoOffer,
  command: 'story auto-offer',
  reply: 'private',
  refuse(seen, me) {
    const answer = seen.own?.answer;
    return unlessEligible(seen, me) ?? (answer && answer !== 'pass' ? refusal('has-offered', answer.card) : undefined);
  },
  apply(court, me, _args, ctx) {
    const seen = observe(court, me);
    const card = usualOffer(seen);
    court.answers[me] = card ? { seat: me, card } : 'pass';
    const [lowest = null] = offerable(seen);
    ctx.emit(card ? { type: 'sealed', card } : { type: 'held-back', lowest }, replyTo(me, 'end'));
  },
});

export const argue = action({
  ...TEXT.argue,
  command: 'story argue',
  reply: 'public',
  survivesUndo: true,
  args: { text: text({ ...ARGS.plea, max: 200 }) },
  refuse(seen, me) {
    const mine = atSeat(shownOffers(seen), me);
    return unlessAsked(seen, 'pick') ?? (mine ? mine.plea && refusal('has-argued') : refusal('no-offer'));
  },
  apply({ room: { step } }, me, { text: plea }, ctx) {
    if (step.kind === 'pick') step.offers = step.offers.map((each) => (each.seat === me ? { ...each, plea } : each));
    ctx.emit({ type: 'spoke', seat: me, words: plea }, everyone);
  },
});
