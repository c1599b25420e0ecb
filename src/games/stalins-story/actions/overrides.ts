import { compact, everyone, isUserText, need, type SeatId, seatsOf, type UserText } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type CardNumber, DECK } from '../rules/cards.ts';
import { holderOf } from '../rules/hands.ts';
import { beginInterlude, rewindTo } from '../rules/interlude.ts';
import { enter } from '../rules/ledger.ts';
import { forgetPasses, shownOffers, standingOffers } from '../rules/offers.ts';
import { addressees, leaveToTable, overrule, pronounce } from '../rules/orders.ts';
import { clearStage, closeScene, openWindow, playCard, reopenWindow, WHEN_UNANSWERED } from '../rules/round.ts';
import { beginCasting } from '../rules/scene.ts';
import { strikeCard, strikeSpecial } from '../rules/veto.ts';
import { actors, type Court, currentOf, isPlayed, playedCards, questionOf, type Staged, subjects } from '../state.ts';
import { ARGS, TEXT, WARNINGS } from '../text/actions.ts';
import { expandCard } from '../text/card-words.ts';
import { offerName } from '../text/names.ts';
import { refusal } from '../text/refusals.ts';
import { THE_BEGINNING } from '../text/usual-words.ts';
import {
  anyone,
  anytimeOverride,
  cardOption,
  choice,
  choiceOrWords,
  flag,
  optional,
  override,
  text,
  warnOfUnknown,
  words,
} from './builders.ts';
import { unlessAsked } from './guards.ts';

// Stalin's overrides of the cards and the steps of a round.

const isOffering = ({ step }: Court['room']): boolean => step.kind === 'offers' || step.kind === 'pick';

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
  warn: (seen) => (!isOffering(seen) && seen.current ? WARNINGS.secondThoughts(seen.current.card) : undefined),
  apply(court, me, { card }, ctx) {
    const { room } = court;
    const { step, current } = room;
    const offers = [...shownOffers(room)];
    if (step.kind === 'offers') court.answers = {};
    if (!isOffering(room) && current) {
      strikeCard(court, current.holder, ctx);
      overrule(room, { type: 'taken-back', card: current.card }, compact([current.holder]), ctx);
      if (current.holder) offers.push({ seat: current.holder, card: current.card });
    }
    if (step.kind !== 'pick' || !standingOffers(room).some((offer) => offer.card === card))
      overrule(room, { type: 'preferred', card }, compact([holderOf(court, card)]), ctx);
    else if (!ctx.hasWritten(me)) ctx.emit({ type: 'chosen', card, how: 'picked' }, everyone);
    playCard(court, card, { offers }, ctx);
  },
});

export const refuse = override({
  ...TEXT.refuse,
  command: 'stalin refuse',
  reply: 'public',
  refuse: (seen) =>
    isOffering(seen) && shownOffers(seen).length > 0 ? undefined : refusal('no-offers', questionOf(seen)),
  apply(court, _me, _args, ctx) {
    const { room } = court;
    const offers = shownOffers(room);
    const cards = offers.map(({ card }) => card);
    overrule(room, { type: 'refused', cards }, seatsOf(offers), ctx);
    room.refused.push(...cards);
    room.shown = [];
    court.answers = {};
    openWindow(court);
  },
});

export const reopen = override({
  ...TEXT.reopen,
  command: 'stalin reopen',
  reply: 'public',
  weight: 1,
  refuse: (seen) => unlessAsked(seen, 'stalled'),
  apply(court, _me, _args, ctx) {
    overrule(court.room, { type: 'asked-again' }, [], ctx);
    reopenWindow(court);
  },
});

export const veto = override({
  ...TEXT.veto,
  command: 'stalin veto',
  reply: 'public',
  args: { what: choiceOrWords({ ...ARGS.vetoed, alwaysAsk: true }) },
  refuse({ current, interlude }, _me, { what }) {
    if (!what || isUserText(what)) return undefined;
    if (!current && (!interlude || what === 'special')) return refusal('no-card');
    return what === 'special' && current && !current.owner ? refusal('no-special', current.card) : undefined;
  },
  warn: (_seen, _me, { what }) => warnOfUnknown(what),
  apply(court, _me, { what }, ctx) {
    const { room } = court;
    if (isUserText(what)) return leaveToTable(room, { term: 'abolition', words: what }, ctx);
    if (what === 'card' && room.interlude) {
      overrule(room, { type: 'vetoed', card: need(room.staged, 'a scene'), what }, [], ctx);
      return closeScene(court, ctx);
    }
    const { card, holder, owner } = currentOf(room);
    overrule(room, { type: 'vetoed', card, what }, compact([holder, owner]), ctx);
    if (what === 'special') {
      strikeSpecial(court, ctx);
      if (room.step.kind === 'special') beginCasting(room, ctx);
    } else {
      strikeCard(court, null, ctx);
      forgetPasses(court);
      clearStage(court, ctx);
    }
  },
});

function playAgain({ room }: Court, card: Staged, ctx: Ctx): void {
  overrule(room, { type: 'replayed', card }, actors(room), ctx);
  beginInterlude(room, card, ctx);
}

function inventCard({ room }: Court, title: UserText, ctx: Ctx): void {
  overrule(room, { type: 'invented', card: { title } }, actors(room), ctx);
  beginInterlude(room, { title }, ctx);
}

/** Of a card that has been played, only the scene comes again. */
export function demandCard(court: Court, card: CardNumber, player: SeatId | undefined, ctx: Ctx): void {
  if (isPlayed(court.room, card)) {
    playAgain(court, card, ctx);
    return;
  }
  const holder = holderOf(court, card);
  overrule(court.room, { type: 'demanded', card, holder, player: player ?? null }, compact([holder, player]), ctx);
  playCard(court, card, { player }, ctx);
}

export const demand = anytimeOverride({
  ...TEXT.demand,
  command: 'stalin demand',
  reply: 'public',
  oneForm: true,
  args: {
    card: choiceOrWords({ ...ARGS.card, expand: expandCard, options: () => DECK.map(cardOption) }),
    player: optional(anyone(ARGS.cardPlayer)),
  },
  warn: (_seen, _me, { card, player }) => (isUserText(card) ? WARNINGS.ownCard(card) : warnOfUnknown(player)),
  apply(court, _me, { card, player }, ctx) {
    const isOnlyAScene = isUserText(card) || isPlayed(court.room, card);
    if (isUserText(card)) inventCard(court, card, ctx);
    else demandCard(court, card, isUserText(player) ? undefined : player, ctx);
    if (!player || !(isUserText(player) || isOnlyAScene)) return;
    const to = isUserText(player) ? { whoever: player } : { targets: [player] };
    leaveToTable(court.room, { term: 'gift', ...to, ...(isUserText(card) ? { words: card } : { about: card }) }, ctx);
  },
});

/** The latest first. A card that has not been played can only be typed. */
const replayOptions = (room: Court['room']) => [
  ...playedCards(room)
    .map((card, place) => ({ ...cardOption(card), aliases: place === 0 ? THE_BEGINNING : [] }))
    .reverse(),
  ...DECK.filter((card) => !isPlayed(room, card)).map((card) => ({ ...cardOption(card), unlisted: true })),
];

export const replay = anytimeOverride({
  ...TEXT.replay,
  command: 'stalin replay',
  reply: 'public',
  oneForm: true,
  args: {
    card: optional(choiceOrWords({ ...ARGS.replayed, expand: expandCard, options: replayOptions })),
    rewind: optional(flag(ARGS.rewind)),
    words: words(ARGS.direction),
  },
  refuse: ({ staged }) => (staged ? undefined : refusal('no-scene')),
  warn(seen, _me, { card }) {
    if (isUserText(card)) return WARNINGS.ownCard(card);
    return card && !isPlayed(seen, card) ? WARNINGS.unplayed(card) : undefined;
  },
  apply(court, _me, { card, rewind, words: direction }, ctx) {
    const { room } = court;
    pronounce(direction, actors(room), room, ctx);
    if (isUserText(card)) return inventCard(court, card, ctx);
    if (card && !isPlayed(room, card)) return demandCard(court, card, undefined, ctx);
    const from = rewind ? (card ?? room.played.at(-1)?.card) : undefined;
    if (!from) return playAgain(court, card ?? need(room.staged, 'a scene'), ctx);
    overrule(room, { type: 'rewound', card: from }, subjects(room), ctx);
    rewindTo(court, from, ctx);
  },
});

export const invent = anytimeOverride({
  ...TEXT.invent,
  command: 'stalin invent',
  reply: 'public',
  args: {
    title: text({ ...ARGS.cardTitle, max: 100 }),
    scene: words(ARGS.cardScene),
    special: words(ARGS.cardSpecial),
  },
  apply(court, me, { title, scene, special }, ctx) {
    const { room } = court;
    inventCard(court, title, ctx);
    pronounce(scene, actors(room), room, ctx);
    if (special) enter(room, { term: 'decree', by: me, words: special, ...addressees(room, ['everyone']) }, ctx);
  },
});

export const next = override({
  ...TEXT.next,
  command: 'stalin next',
  reply: 'public',
  weight: 0.5,
  refuse: (seen) => (questionOf(seen) === 'verdict' ? refusal('only-verdict') : undefined),
  apply(court, me, _args, ctx) {
    const from = questionOf(court.room);
    if (from === 'preparations') ctx.emit({ type: 'tale-began', written: ctx.hasWritten(me) }, everyone);
    else overrule(court.room, { type: 'moved-on', from }, [], ctx);
    WHEN_UNANSWERED[from](court, ctx);
  },
});
