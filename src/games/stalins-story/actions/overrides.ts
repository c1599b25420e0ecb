import { everyone, only, type Refusal, type SeatId } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { changeRole, isLastActor, makeLeader } from '../rules/actors.ts';
import type { CardNumber } from '../rules/cards.ts';
import { handOf, moveCard } from '../rules/hands.ts';
import { forgetPasses, shownOffers, standingOffers } from '../rules/offers.ts';
import { beginCasting, clearStage, openWindow, playCard, reopenWindow, WHEN_UNANSWERED } from '../rules/round.ts';
import { strikeCard, strikeSpecial } from '../rules/veto.ts';
import { currentOf, holders, isPlayed, questionOf, subjectAt } from '../state.ts';
import { ARGS, TEXT, WARNINGS } from '../text/actions.ts';
import { offerName } from '../text/names.ts';
import { refusal } from '../text/refusals.ts';
import { anyCard, anySubject, anytimeOverride, cardOption, choice, optional, override } from './builders.ts';
import { unlessAsked } from './guards.ts';

// Stalin's overrides of the cards, the roles and the steps of a round.

const unlessUnplayed = (seen: PlayerView, card: CardNumber | undefined): Refusal | undefined =>
  card && isPlayed(seen, card) ? refusal('already-played', card) : undefined;

const unlessHolding = (seen: PlayerView, player: SeatId | undefined): Refusal | undefined =>
  player && !holders(seen).includes(player) ? refusal('empty-handed', player) : undefined;

export const pick = override({
  ...TEXT.pick,
  command: 'stalin pick',
  reply: 'public',
  weight: 1,
  args: {
    card: choice({
      ...ARGS.picked,
      options: (seen) => shownOffers(seen).map((offer) => ({ ...cardOption(offer.card), label: offerName(offer) })),
    }),
  },
  refuse: (seen) => (shownOffers(seen).length > 0 ? undefined : refusal('no-offers', questionOf(seen))),
  warn: ({ step, current }) => (step.kind !== 'pick' && current ? WARNINGS.secondThoughts(current.card) : undefined),
  apply(court, _me, { card }, ctx) {
    const { step, current } = court.room;
    const offers = [...shownOffers(court.room)];
    const isStanding = step.kind === 'pick' && standingOffers(court.room).some((offer) => offer.card === card);
    if (step.kind !== 'pick' && current) {
      strikeCard(court, current.holder, ctx);
      ctx.emit({ type: 'taken-back', card: current.card }, everyone);
      if (current.holder) offers.push({ seat: current.holder, card: current.card });
    }
    playCard(court, card, isStanding ? 'picked' : 'overruled', offers, ctx);
  },
});

export const refuse = override({
  ...TEXT.refuse,
  command: 'stalin refuse',
  reply: 'public',
  refuse: (seen) => (seen.step.kind === 'pick' ? undefined : refusal('no-offers', questionOf(seen))),
  apply(court, _me, _args, ctx) {
    const cards = shownOffers(court.room).map(({ card }) => card);
    court.room.refused.push(...cards);
    ctx.emit({ type: 'refused', cards }, everyone);
    openWindow(court);
  },
});

export const reopen = override({
  ...TEXT.reopen,
  command: 'stalin reopen',
  reply: 'public',
  weight: 1,
  refuse: (seen) => unlessAsked(seen, 'stalled'),
  apply: (court, _me, _args, ctx) => reopenWindow(court, true, ctx),
});

export const veto = override({
  ...TEXT.veto,
  command: 'stalin veto',
  reply: 'public',
  args: { what: choice({ ...ARGS.vetoed, alwaysAsk: true }) },
  refuse({ current }, _me, { what }) {
    if (!current) return refusal('no-card');
    return what === 'special' && !current.owner ? refusal('no-special', current.card) : undefined;
  },
  apply(court, _me, { what }, ctx) {
    ctx.emit({ type: 'vetoed', card: currentOf(court.room).card, what }, everyone);
    if (what === 'special') {
      strikeSpecial(court, ctx);
      if (court.room.step.kind === 'special') beginCasting(court, ctx);
    } else {
      strikeCard(court, null, ctx);
      forgetPasses(court);
      clearStage(court, ctx);
    }
  },
});

export const demand = anytimeOverride({
  ...TEXT.demand,
  command: 'stalin demand',
  reply: 'public',
  args: { card: anyCard(ARGS.card) },
  refuse: (seen, _me, { card }) => unlessUnplayed(seen, card),
  apply: (court, _me, { card }, ctx) => playCard(court, card, 'demanded', [], ctx),
});

export const inspect = anytimeOverride({
  ...TEXT.inspect,
  command: 'stalin inspect',
  reply: 'private',
  args: { player: anySubject(ARGS.inspected) },
  refuse: (seen, _me, { player }) => unlessHolding(seen, player),
  apply(court, me, { player }, ctx) {
    ctx.emit({ type: 'inspected', seat: player }, everyone);
    ctx.emit({ type: 'hand-seen', seat: player, cards: handOf(court, player) }, only([me], 'end'));
  },
});

export const confiscate = anytimeOverride({
  ...TEXT.confiscate,
  command: 'stalin confiscate',
  reply: 'private',
  args: {
    player: anySubject(ARGS.searched),
    card: optional(anyCard(ARGS.confiscated)),
    to: optional(anySubject(ARGS.recipient)),
  },
  refuse: (seen, _me, { player, card, to }) =>
    unlessHolding(seen, player) ??
    unlessUnplayed(seen, card) ??
    (to && to === player ? refusal('same-twice') : undefined),
  // Refusing a card that the player does not hold would let Stalin search hands without the table knowing.
  apply(court, me, { player: from, card: wanted, to = null }, ctx) {
    const card = wanted ?? ctx.dice.pick(handOf(court, from));
    const found = handOf(court, from).includes(card);
    ctx.emit({ type: 'confiscated', from, to, found }, everyone);
    if (!found) return;
    moveCard(court, card, to, ctx);
    ctx.emit({ type: 'card-moved', card, from, to }, only([me, from, to ?? from], 'end'));
  },
});

export const appoint = anytimeOverride({
  ...TEXT.appoint,
  command: 'stalin appoint',
  reply: 'public',
  args: {
    player: anySubject(ARGS.appointee),
    as: choice(ARGS.appointment),
  },
  refuse(seen, _me, { player, as }) {
    if (!player || !as) return undefined;
    const { role } = subjectAt(seen, player);
    if (as === role || (as === 'leader' && seen.leader === player)) return refusal('already-is', player, as);
    if (as === 'leader' && role === 'courtier') return refusal('actors-lead', player);
    return as === 'courtier' && isLastActor(seen, player) ? refusal('last-actor', player) : undefined;
  },
  apply({ room }, _me, { player, as }, ctx) {
    if (as === 'leader') makeLeader(room, player);
    else changeRole(room, player, as, ctx);
    ctx.emit({ type: 'appointed', seat: player, as }, everyone);
  },
});

export const next = override({
  ...TEXT.next,
  command: 'stalin next',
  reply: 'public',
  weight: 0.5,
  refuse: (seen) => (questionOf(seen) === 'verdict' ? refusal('only-verdict') : undefined),
  apply(court, _me, _args, ctx) {
    const from = questionOf(court.room);
    ctx.emit({ type: 'moved-on', from }, everyone);
    WHEN_UNANSWERED[from](court, ctx);
  },
});
