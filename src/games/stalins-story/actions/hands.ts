import { everyone, need, only, type SeatId } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type CardNumber, DECK } from '../rules/cards.ts';
import { handOf, moveCard, setHand } from '../rules/hands.ts';
import { forgetPasses } from '../rules/offers.ts';
import { overrule, seatsNamed, type Whom } from '../rules/orders.ts';
import { openWindow } from '../rules/round.ts';
import { type Court, isInPlay, type Room } from '../state.ts';
import { ARGS, DEALS, TEXT, WHOLE_HAND } from '../text/actions.ts';
import { refusal } from '../text/refusals.ts';
import { anyPlayer, anytimeOverride, cardOption, choice, flag, optional, whom } from './builders.ts';
import { demandCard } from './overrides.ts';

// Stalin's overrides of what the players hold.

const withHands = (room: Room, named: readonly Whom[]): SeatId[] =>
  seatsNamed(room, named).filter((seat) => isInPlay(room, seat));

const unlessAnyHand = (room: Room, _me: SeatId, { player }: { readonly player?: readonly Whom[] }) =>
  player?.includes('lots') || withHands(room, player ?? ['everyone']).length > 0 ? undefined : refusal('no-hand');

export const inspect = anytimeOverride({
  ...TEXT.inspect,
  command: 'stalin inspect',
  reply: 'private',
  oneForm: true,
  args: { player: whom(ARGS.inspected), aloud: optional(flag(ARGS.aloud)) },
  refuse: unlessAnyHand,
  apply(court, me, { player, aloud = false }, ctx) {
    const seats = withHands(court.room, player);
    overrule(court.room, { type: 'inspected', seats, aloud }, seats, ctx);
    for (const seat of seats)
      ctx.emit({ type: 'hand-seen', seat, cards: handOf(court, seat) }, aloud ? everyone : only([me], 'end'));
  },
});

function seized(hand: readonly CardNumber[], wanted: CardNumber | 'all' | undefined, ctx: Ctx): readonly CardNumber[] {
  if (wanted === 'all' || hand.length === 0) return hand;
  return wanted ? hand.filter((card) => card === wanted) : [ctx.dice.pick(hand)];
}

export const confiscate = anytimeOverride({
  ...TEXT.confiscate,
  command: 'stalin confiscate',
  reply: 'private',
  oneForm: true,
  args: {
    player: whom(ARGS.searched),
    card: optional(
      choice<CardNumber | 'all'>({ ...ARGS.confiscated, options: () => [WHOLE_HAND, ...DECK.map(cardOption)] }),
    ),
    to: optional(anyPlayer(ARGS.recipient)),
  },
  // Refusing a card that the player does not hold would let Stalin search hands without the table knowing.
  refuse: unlessAnyHand,
  apply(court, me, { player, card: wanted, to = null }, ctx) {
    const seats = withHands(court.room, player);
    const taken = seats.flatMap((from) => seized(handOf(court, from), wanted, ctx).map((card) => ({ card, from })));
    overrule(court.room, { type: 'confiscated', seats, to, cards: taken.length }, [...seats, to ?? me], ctx);
    for (const { card, from } of taken) {
      moveCard(court, card, to, ctx);
      ctx.emit({ type: 'card-moved', card, from, to }, only([me, from, to ?? from], 'end'));
    }
    if (to === me && taken.length > 0) demandCard(court, Math.min(...taken.map(({ card }) => card)), me, ctx);
  },
});

type Deal = (typeof DEALS)[number]['value'];

/** Says how many cards were dealt. */
function dealTo(court: Court, seats: readonly SeatId[], what: Deal | CardNumber, ctx: Ctx): number {
  if (seats.length === 0) return 0;
  const hands = seats.map((seat) => handOf(court, seat));
  if (what === 'passed-on') {
    for (const [place, seat] of seats.entries()) setHand(court, seat, need(hands.at(place - 1), 'a hand'), ctx);
    return hands.flat().length;
  }
  const pile = typeof what === 'number' ? [what] : ctx.dice.shuffle(what === 'afresh' ? hands.flat() : court.undealt);
  if (what === 'afresh') for (const seat of seats) setHand(court, seat, [], ctx);
  const order = ctx.dice.shuffle(seats);
  for (const [place, card] of pile.entries()) moveCard(court, card, need(order[place % order.length], 'a player'), ctx);
  return pile.length;
}

export const deal = anytimeOverride({
  ...TEXT.deal,
  command: 'stalin deal',
  reply: 'private',
  oneForm: true,
  args: {
    cards: optional(choice<Deal | CardNumber>({ ...ARGS.dealt, options: () => [...DEALS, ...DECK.map(cardOption)] })),
    player: optional(whom(ARGS.addressee)),
  },
  refuse: unlessAnyHand,
  apply(court, _me, { cards: what = 'undealt', player = ['everyone'] as const }, ctx) {
    const { room } = court;
    const seats = withHands(room, player);
    const cards = dealTo(court, seats, what, ctx);
    overrule(room, { type: 'dealt', seats, what: typeof what === 'number' ? 'named' : what, cards }, seats, ctx);
    forgetPasses(court);
    if (room.step.kind === 'offers' || room.step.kind === 'stalled') openWindow(court);
  },
});
