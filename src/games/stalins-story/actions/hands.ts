import { everyone, isUserText, need, only, type SeatId, type UserText } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type CardNumber, DECK } from '../rules/cards.ts';
import { handOf, moveCard, setHand } from '../rules/hands.ts';
import { forgetPasses } from '../rules/offers.ts';
import { asNamedNow, leaveToTable, type Named, overrule, seatsNamed } from '../rules/orders.ts';
import { openWindow } from '../rules/round.ts';
import { type Court, isInPlay, type Room } from '../state.ts';
import { ARGS, DEALS, drawOption, TEXT, WARNINGS, WHOLE_HAND } from '../text/actions.ts';
import { expandDeal, expandSeizure } from '../text/usual-words.ts';
import {
  anyone,
  anytimeOverride,
  cardOption,
  choiceOrWords,
  flag,
  optional,
  warnOfUnknown,
  whomever,
} from './builders.ts';
import { demandCard } from './overrides.ts';

// Stalin's overrides of what the players hold.

const withHands = (room: Room, named: Named): SeatId[] =>
  seatsNamed(room, named).filter((seat) => isInPlay(room, seat));

function warnOfNoHand(room: Room, player: Named = ['everyone']) {
  if (isUserText(player)) return WARNINGS.whoever(player);
  return player.includes('lots') || withHands(room, player).length > 0 ? undefined : WARNINGS.noHand;
}

/** What an order is about, as the ledger holds it. */
const thing = (what: CardNumber | string | UserText | undefined) =>
  isUserText(what) ? { words: what } : typeof what === 'number' ? { about: what } : {};

export const inspect = anytimeOverride({
  ...TEXT.inspect,
  command: 'stalin inspect',
  reply: 'private',
  oneForm: true,
  args: { player: whomever(ARGS.inspected), aloud: optional(flag(ARGS.aloud)) },
  warn: (seen, _me, { player }) => warnOfNoHand(seen, player),
  apply(court, me, { player, aloud = false }, ctx) {
    const seats = withHands(court.room, player);
    if (seats.length === 0) return leaveToTable(court.room, { term: 'search', ...asNamedNow(court.room, player) }, ctx);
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
    player: whomever(ARGS.searched),
    card: optional(
      choiceOrWords<CardNumber | 'all'>({
        ...ARGS.confiscated,
        expand: expandSeizure,
        options: () => [WHOLE_HAND, ...DECK.map(cardOption)],
      }),
    ),
    to: optional(anyone(ARGS.recipient)),
  },
  // Refusing a card that the player does not hold would let Stalin search hands without the table knowing.
  warn: (seen, _me, { player, card, to }) => warnOfUnknown(card) ?? warnOfNoHand(seen, player) ?? warnOfUnknown(to),
  apply(court, me, { player, card: wanted, to: recipient }, ctx) {
    const { room } = court;
    const seats = withHands(room, player);
    if (seats.length === 0 || isUserText(wanted))
      return leaveToTable(
        room,
        { term: 'confiscation', ...asNamedNow(room, player), ...thing(wanted), recipient },
        ctx,
      );
    const to = isUserText(recipient) ? null : (recipient ?? null);
    const taken = seats.flatMap((from) => seized(handOf(court, from), wanted, ctx).map((card) => ({ card, from })));
    if (isUserText(recipient) && taken.length > 0)
      leaveToTable(room, { term: 'confiscation', targets: seats, recipient }, ctx);
    else overrule(room, { type: 'confiscated', seats, to, cards: taken.length }, [...seats, to ?? me], ctx);
    for (const { card, from } of taken) {
      moveCard(court, card, to, ctx);
      ctx.emit({ type: 'card-moved', card, from, to }, only([me, from, to ?? from], 'end'));
    }
    if (to === me && taken.length > 0) demandCard(court, Math.min(...taken.map(({ card }) => card)), me, ctx);
  },
});

type Deal = (typeof DEALS)[number]['value'] | `draw-${number}`;

const DRAWS = DECK.map(drawOption);

function pileFor(court: Court, seats: readonly SeatId[], what: Deal | CardNumber, ctx: Ctx): readonly CardNumber[] {
  if (typeof what === 'number') return [what];
  if (what === 'afresh') return ctx.dice.shuffle(seats.flatMap((seat) => handOf(court, seat)));
  const each = what === 'undealt' ? DECK.length : DRAWS.findIndex(({ value }) => value === what) + 1;
  return ctx.dice.shuffle(court.undealt).slice(0, each * seats.length);
}

/** Says how many cards were dealt. */
function dealTo(court: Court, seats: readonly SeatId[], what: Deal | CardNumber, ctx: Ctx): number {
  const hands = seats.map((seat) => handOf(court, seat));
  if (what === 'passed-on') {
    for (const [place, seat] of seats.entries()) setHand(court, seat, need(hands.at(place - 1), 'a hand'), ctx);
    return hands.flat().length;
  }
  const pile = pileFor(court, seats, what, ctx);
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
    cards: optional(
      choiceOrWords<Deal | CardNumber>({
        ...ARGS.dealt,
        expand: expandDeal,
        options: () => [...DEALS, ...DECK.map(cardOption), ...DRAWS],
      }),
    ),
    player: optional(whomever(ARGS.addressee)),
  },
  warn: (seen, _me, { cards, player }) => warnOfUnknown(cards) ?? warnOfNoHand(seen, player),
  apply(court, _me, { cards: what = 'undealt', player = ['everyone'] as const }, ctx) {
    const { room } = court;
    const seats = withHands(room, player);
    if (seats.length === 0 || isUserText(what))
      return leaveToTable(room, { term: 'gift', ...asNamedNow(room, player), ...thing(what) }, ctx);
    const cards = dealTo(court, seats, what, ctx);
    const source = typeof what === 'number' ? 'named' : (DEALS.find(({ value }) => value === what)?.value ?? 'undealt');
    overrule(room, { type: 'dealt', seats, what: source, cards }, seats, ctx);
    forgetPasses(court);
    if (room.step.kind === 'offers' || room.step.kind === 'stalled') openWindow(court);
  },
});
