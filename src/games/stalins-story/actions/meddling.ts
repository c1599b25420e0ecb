import { everyone, need, only, type Refusal, type SeatId } from '../../../engine/index.ts';
import { type CardNumber, DECK } from '../cards.ts';
import { holders, isPlayed, type PlayerView, questionOf, type Role, subjectAt, subjects } from '../court.ts';
import { handOf, moveCard } from '../hands.ts';
import { sift } from '../offers.ts';
import { DEFAULTS } from '../proceedings.ts';
import { beginCasting, clearStage, forgetPasses, openWindow, playCard, reopenWindow, shownOffers } from '../round.ts';
import { changeRole, isLastActor, makeLeader } from '../troupe.ts';
import { strikeCard, strikeSpecial } from '../veto.ts';
import { offerName } from '../wording/names.ts';
import { refusal } from '../wording/refusals.ts';
import { WARNINGS } from '../wording/warnings.ts';
import { cardOption, choice, optional, override, seat, unlessAsked } from './declaration.ts';

// Stalin's overrides of the cards, the troupe and the order of business.

const anyCard = (label: string, describe?: string) => choice({ label, describe, options: () => DECK.map(cardOption) });

const unlessUnplayed = (seen: PlayerView, card: CardNumber | undefined): Refusal | undefined =>
  card && isPlayed(seen, card) ? refusal('already-played', card) : undefined;

const unlessHolding = (seen: PlayerView, player: SeatId | undefined): Refusal | undefined =>
  player && !holders(seen).includes(player) ? refusal('empty-handed', player) : undefined;

export const pick = override({
  command: 'stalin pick',
  label: 'Pick an offer',
  describe: 'Choose any of this round’s offers, even one that went back as five higher',
  reply: 'public',
  weight: 1,
  args: {
    card: choice({
      label: 'Which offer?',
      options: (seen) => shownOffers(seen).map((offer) => ({ ...cardOption(offer.card), label: offerName(offer) })),
      absent: 'You can demand any card.',
    }),
  },
  refuse: (seen) => (shownOffers(seen).length > 0 ? undefined : refusal('no-offers', questionOf(seen))),
  warn: ({ step, current }) => (step.kind !== 'pick' && current ? WARNINGS.secondThoughts(current.card) : undefined),
  apply(court, _me, { card }, ctx) {
    const { step, current } = court.room;
    const offers = [...shownOffers(court.room)];
    const isStanding = step.kind === 'pick' && sift(court.room, offers).standing.some((offer) => offer.card === card);
    if (step.kind !== 'pick' && current) {
      strikeCard(court, current.holder, ctx);
      ctx.emit({ type: 'taken-back', card: current.card }, everyone);
      if (current.holder) offers.push({ seat: current.holder, card: current.card });
    }
    playCard(court, card, isStanding ? 'picked' : 'overruled', offers, ctx);
  },
});

export const refuse = override({
  command: 'stalin refuse',
  label: 'Refuse them all',
  describe: 'Send every offer back, and ask for other cards',
  reply: 'public',
  args: {},
  refuse: (seen) => (seen.step.kind === 'pick' ? undefined : refusal('no-offers', questionOf(seen))),
  apply(court, _me, _args, ctx) {
    const cards = shownOffers(court.room).map(({ card }) => card);
    court.room.refused.push(...cards);
    ctx.emit({ type: 'refused', cards }, everyone);
    openWindow(court);
  },
});

export const reopen = override({
  command: 'stalin reopen',
  label: 'Ask again',
  describe: 'When nobody has offered a card, ask again with both turn limits waived',
  reply: 'public',
  weight: 1,
  args: {},
  refuse: (seen) => unlessAsked(seen, 'stalled'),
  apply: (court, _me, _args, ctx) => reopenWindow(court, true, ctx),
});

export const veto = override({
  command: 'stalin veto',
  label: 'Veto',
  describe: 'Strike the current card, or only its Special',
  reply: 'public',
  args: {
    what: choice<'card' | 'special'>({
      label: 'Strike what?',
      options: () => [
        { value: 'card', label: 'The card', hint: 'It is discarded, and counts as unplayed' },
        { value: 'special', label: 'Only its Special', hint: 'The scene is still played' },
      ],
      alwaysAsk: true,
    }),
  },
  refuse({ current }, _me, { what }) {
    if (!current) return refusal('no-card');
    return what === 'special' && !current.owner ? refusal('no-special', current.card) : undefined;
  },
  apply(court, _me, { what }, ctx) {
    ctx.emit({ type: 'vetoed', card: need(court.room.current, 'a current card').card, what }, everyone);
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

export const demand = override({
  command: 'stalin demand',
  label: 'Demand a card',
  describe: 'Have any card played now, wherever it lies. Card 31, the Wedding, ends the tale',
  reply: 'public',
  anytime: true,
  args: { card: anyCard('Which card?') },
  refuse: (seen, _me, { card }) => unlessUnplayed(seen, card),
  apply: (court, _me, { card }, ctx) => playCard(court, card, 'demanded', [], ctx),
});

export const inspect = override({
  command: 'stalin inspect',
  label: 'Inspect a hand',
  describe: 'See a player’s cards. The table is told that you looked',
  reply: 'private',
  anytime: true,
  args: { player: seat({ label: 'Whose hand?', among: subjects }) },
  refuse: (seen, _me, { player }) => unlessHolding(seen, player),
  apply(court, me, { player }, ctx) {
    ctx.emit({ type: 'inspected', seat: player }, everyone);
    ctx.emit({ type: 'hand-seen', seat: player, cards: handOf(court, player) }, only([me], 'end'));
  },
});

export const confiscate = override({
  command: 'stalin confiscate',
  label: 'Confiscate a card',
  describe: 'Take a card from a hand, and give it to another player or put it out of play',
  reply: 'private',
  anytime: true,
  args: {
    player: seat({ label: 'From whom?', among: subjects }),
    card: optional(anyCard('Which card?', 'Inspect the hand to find out. Left out: one drawn blind')),
    to: optional(seat({ label: 'Who gets it?', describe: 'Left out: it goes out of play', among: subjects })),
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

export const appoint = override({
  command: 'stalin appoint',
  label: 'Appoint',
  describe: 'Make a player an actor, a courtier or the actors’ leader',
  reply: 'public',
  anytime: true,
  args: {
    player: seat({ label: 'Whom?', among: subjects }),
    as: choice<Role | 'leader'>({
      label: 'As what?',
      options: () => [
        { value: 'actor', label: 'Actor' },
        { value: 'courtier', label: 'Courtier' },
        { value: 'leader', label: 'Leader' },
      ],
    }),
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
  command: 'stalin next',
  label: 'Move things along',
  describe: 'Close whatever the table is waiting on: preparations, offers, a scene',
  reply: 'public',
  weight: 0.5,
  args: {},
  refuse: (seen) => (questionOf(seen) === 'verdict' ? refusal('only-verdict') : undefined),
  apply(court, _me, _args, ctx) {
    const from = questionOf(court.room);
    ctx.emit({ type: 'moved-on', from }, everyone);
    DEFAULTS[from](court, ctx);
  },
});
