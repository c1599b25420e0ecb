import { command, join, need, type Phrase, player, type Refusal, refusal, t } from '../../../engine/index.ts';
import { type CardNumber, cardOf } from '../cards.ts';
import { isPlayed, type PlayerView, type Room } from '../court.ts';
import { type CardBar, cardBar, lastCard, offerable, type TurnBar } from '../offers.ts';
import { cardName, cardNames } from './names.ts';

// Why a player may not offer, or a card may not be offered.

const TURN_BARS: Readonly<Record<TurnBar, (room: Room) => Phrase>> = {
  'no-cards': () => 'You have no cards left. You can still act, accuse and scheme.',
  'out-of-room': () => t`You are out of the room. ${command('story ledger')} shows for how long.`,
  'twice-running': () => 'You played the last card, and nobody plays twice running. You may offer again next round.',
  'courtier-after-courtier': (room) =>
    t`${player(need(room.played.at(-1)?.by, 'a last player').seat)} played the last card as a courtier, and no courtier plays straight after one. Wait for an actor’s card.`,
};

export const barred = (room: Room, bar: TurnBar): Refusal => refusal(bar, TURN_BARS[bar](room));

/** Why a card cannot be offered, to follow its name. */
function whyNot(room: Room, card: CardNumber, bar: CardBar): Phrase {
  const { follows = [], blockedBy = [] } = cardOf(card);
  const last = lastCard(room);
  const before = last ? `the last card was ${cardName(last)}` : 'no card has been played';
  const blockers = blockedBy.filter((other) => isPlayed(room, other));
  switch (bar) {
    case 'succession':
      return `must be higher than the last card, which was ${cardName(last)}`;
    case 'follows':
      return t`must come straight after ${cardNames(follows, 'or')}, and ${before}`;
    case 'blocked-by':
      return t`is blocked by ${cardNames(blockers)}, which has been played`;
    case 'refused':
      return 'was refused by Stalin this round';
  }
}

/** It accounts for the whole hand, since whoever pressed Offer a card has named none. */
function nothingFits(seen: PlayerView): Phrase {
  const hand = seen.own?.hand ?? [];
  const spent = hand.filter((card) => cardBar(seen, card) === 'succession');
  const others = hand.flatMap((card) => {
    const bar = cardBar(seen, card);
    return bar && bar !== 'succession' ? [t`${cardName(card)} ${whyNot(seen, card, bar)}.`] : [];
  });
  const past = spent.length > 0 ? [t`The tale has moved past ${cardNames(spent)}.`] : [];
  return join([...past, ...others, 'You have nothing to offer, so press Pass.'], ' ');
}

export function illegalOffer(seen: PlayerView, card: CardNumber, bar: CardBar): Refusal {
  const legal = offerable(seen);
  if (legal.length === 0) return refusal(bar, nothingFits(seen));
  return refusal(bar, t`${cardName(card)} ${whyNot(seen, card, bar)}. You can offer ${cardNames(legal, 'or')}.`);
}
