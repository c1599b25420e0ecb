import { atSeat, everyone, MAX_WORDS, need, type Refusal, replyTo, type SeatId } from '../../../engine/index.ts';
import { observe, type PlayerView } from '../observe.ts';
import { WEDDING } from '../rules/cards.ts';
import { cardBar, jumpedBy, offerable, shownOffers, takesOffers, turnBar, usualOffer } from '../rules/offers.ts';
import { isTold, questionOf } from '../state.ts';
import { ARGS, TEXT, WARNINGS } from '../text/actions.ts';
import { illegalOffer, refusal } from '../text/refusals.ts';
import { action, cardOption, choice, text, words } from './builders.ts';
import { unlessAsked, unlessHeard, unlessMaySay, unlessSubject } from './guards.ts';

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
    plea: words(ARGS.plea),
  },
  refuse(seen, me, { card, plea }) {
    const bar = card && cardBar(seen, card);
    return unlessEligible(seen, me) ?? (card && bar ? illegalOffer(seen, card, bar) : unlessMaySay(seen, me, plea));
  },
  warn: (seen, _me, { card }) =>
    card === WEDDING && jumpedBy(seen, card).length > HASTY_WEDDING ? WARNINGS.hastyWedding : undefined,
  apply(court, me, { card, plea: written }, ctx) {
    const before = court.answers[me];
    const plea = written ?? (before !== 'pass' && before?.card === card ? before.plea : undefined);
    court.answers[me] = { seat: me, card, plea };
    if (court.room.step.kind === 'offers') return;
    ctx.emit({ type: 'queued', card }, replyTo(me, 'end'));
    // This is its author's copy, in case the offer is changed or withdrawn and the plea is never made.
    if (plea) ctx.emit({ type: 'words-kept', words: plea }, replyTo(me, 'never'));
  },
});

export const pass = action({
  ...TEXT.pass,
  command: 'story pass',
  reply: 'private',
  refuse: unlessEligible,
  apply(court, me, _args, ctx) {
    court.answers[me] = 'pass';
    ctx.emit({ type: 'queued', card: null }, replyTo(me, 'end'));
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
    if (!card) ctx.emit({ type: 'held-back', lowest }, replyTo(me, 'end'));
    else if (seen.step.kind !== 'offers') ctx.emit({ type: 'queued', card }, replyTo(me, 'end'));
  },
});

export const argue = action({
  ...TEXT.argue,
  command: 'story argue',
  reply: 'public',
  survivesUndo: true,
  args: { text: text({ ...ARGS.plea, max: MAX_WORDS }) },
  refuse(seen, me) {
    const mine = atSeat(shownOffers(seen), me);
    const why = mine ? mine.plea && refusal('has-argued') : refusal('no-offer');
    return unlessAsked(seen, 'offers', 'pick') ?? why ?? unlessHeard(seen, me);
  },
  apply({ room }, me, { text: plea }, ctx) {
    Object.assign(need(atSeat(shownOffers(room), me), 'an offer'), { plea });
    ctx.emit({ type: 'spoke', seat: me, words: plea }, everyone);
  },
});
