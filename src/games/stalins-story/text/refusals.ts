import {
  command,
  join,
  need,
  type Phrase,
  player,
  type Refusal,
  refusals,
  type SeatId,
  type Text,
  t,
  until,
} from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { type CardNumber, cardOf } from '../rules/cards.ts';
import { type CardBar, cardBar, lastCard, offerable } from '../rules/offers.ts';
import type { Entry, Rule } from '../rules/terms.ts';
import { isPlayed, type Question, type Room } from '../state.ts';
import * as handText from './hand.ts';
import { spanText } from './ledger.ts';
import { cardName, cardNames, RULE_TEXT } from './names.ts';

const WAITING_FOR: Readonly<Record<Question, string>> = {
  election: 'the actors are choosing a leader',
  preparations: 'Stalin has yet to begin the tale',
  offers: 'offers are being made',
  pick: 'Stalin is picking among the offers',
  stalled: 'the tale has stalled, and Stalin must say how it goes on',
  special: 'a Special is being aimed',
  casting: 'the leader is casting the scene',
  scene: 'a scene is being played',
  pleas: 'last pleas are being heard',
  draft: 'there is no actor, and Stalin must find one',
  verdict: 'we await Stalin’s verdict',
  over: 'the evening is over',
};

const ends = (entry: Entry): Phrase => (entry.clock ? t` That ends ${until(entry.clock.ends)}.` : spanText(entry));

export const refusal = refusals({
  'not-now': (question: Question) =>
    t`Not now, comrade: ${WAITING_FOR[question]}. ${command('game me')} shows what you can do.`,
  'not-stalin': (stalin: SeatId) =>
    t`Only Stalin may do that, and Stalin is ${player(stalin)}. You could ask him, with ${command('say')}.`,
  'is-stalin': () => t`That is for lesser people, Comrade Stalin. Your own powers are in ${command('game me')}.`,
  'actors-vote': () => 'Only the actors vote for their leader. You may lean on them, of course.',
  'has-voted': () => 'Your vote is counted. We are waiting for the other actors.',
  'no-background': () => 'Only courtiers say who they are at court. Nobody asks who an actor is.',
  'not-leader': (leader: SeatId | undefined) =>
    leader
      ? t`That is for ${player(leader)}, who leads the actors.`
      : 'That is for the actors’ leader, and none is here.',
  'leads-already': (leader: SeatId) => t`${player(leader)} leads already. You can vote for who leads next.`,
  'cast-by-stalin': (seat: SeatId) => t`Stalin has given ${player(seat)} that part, and only he can change it.`,
  'too-soon': () => 'The scene has not been played yet. Wait for an actor’s line: only Stalin cuts a scene short.',
  'is-dead': () =>
    'You have been taken away. You can speak when the evening ends, or if Stalin pardons you and you come back.',
  'not-recalled': () => 'Only someone who was taken away, and whom Stalin has pardoned, can come back.',
  'nothing-to-aim': () => t`You have offered no card whose Special needs a choice. See ${command('story hand')}.`,
  'is-out': (seat: SeatId) => t`${player(seat)} is out of the room. Cast an actor who is here.`,
  'cannot-close': () =>
    'Only the leader or Stalin closes a scene. If you may offer next, Call for cards is under My seat.',
  'has-bowed': () => 'You have bowed already. Wait for Stalin, or close the scene.',
  'no-cards': () => 'You have no cards left. You can still act, accuse and scheme.',
  'out-of-room': () => t`You are out of the room. ${command('story ledger')} shows for how long.`,
  barred: () => t`Stalin forbids you to offer a card. ${command('story ledger')} shows for how long.`,
  'twice-running': () => 'You played the last card, and nobody plays twice running. You may offer again next round.',
  'courtier-after-courtier': (room: Room) =>
    t`${player(need(room.played.at(-1)?.by, 'a last player').seat)} played the last card as a courtier, and no courtier plays straight after one. Wait for an actor’s card.`,
  'tale-told': () => 'The Wedding has been played, and no card comes after it.',
  'has-offered': (card: CardNumber) => `You have offered ${cardName(card)} already, and that stands.`,
  'no-offer': () => 'You have no card before Stalin this round.',
  'has-argued': () => t`You have made your case. Anything more must go through ${command('say')}.`,
  'has-pleaded': () => t`Your last plea has been heard. Anything more must go through ${command('say')}.`,
  'not-your-special': (chooser: SeatId) => t`This choice belongs to ${player(chooser)}.`,
  'must-keep': () => t`You have seen the hand. Now take a card from it, with ${command('story keep')}.`,
  'nothing-to-keep': () => t`There is no card to keep just now. Make your choice with ${command('story special')}.`,
  'same-twice': () => 'That is the same player twice. Name two different ones.',
  'no-power': () => t`You hold no power to use. ${command('story ledger')} shows who does.`,
  'is-accuser': () => 'Your accuser cannot be made to defend you. Name someone else.',
  spared: (seat: SeatId) => t`${player(seat)} asked to be left out of this one. Name someone else.`,
  'nothing-owed': () =>
    t`Nobody owes you a deed. Only its beneficiary closes an obligation, or Stalin with ${command('stalin release')}.`,
  'nothing-aimed': () => t`None of cards 8, 9, 30 and 31 names you. For anything else, ${command('game pause')}.`,
  silenced: (entry: Entry) => t`Hush! Stalin has forbidden you to speak.${ends(entry)}`,
  outside: (entry: Entry) => t`You are out of the room, where nobody can hear you.${ends(entry)}`,

  'stepped-out': (seat: SeatId) => t`${player(seat)} has stepped out, Comrade Stalin, and no order reaches them.`,
  'no-decrees': () => t`No decree is in force, Comrade Stalin. You make one with ${command('stalin decree')}.`,
  'no-waivers': () => 'Every rule is in force, Comrade Stalin, so there is none to restore.',
  'not-waived': (rule: Rule) => `“${RULE_TEXT[rule].label}” is in force already.`,
  'no-offers': (question: Question) =>
    t`No offers lie before you: ${WAITING_FOR[question]}. You can ${command('stalin demand')} any card, or ${command('stalin veto')} the current one.`,
  'no-card': () => 'There is no current card to strike, Comrade Stalin.',
  'no-scene': () => t`No scene has been played yet, Comrade Stalin. You can ${command('stalin invent')} one.`,
  'no-special': (card: CardNumber) => `${cardName(card)} has no Special left to strike. You can veto the card itself.`,
  'only-verdict': () => t`Nothing is left but your verdict, Comrade Stalin: ${command('stalin verdict')}.`,
  'has-shown-mercy': () => 'You have shown mercy already. People will talk.',
  'needs-stalin': () => 'There is no evening without Stalin. The host must name a successor, or end the game.',
});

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
function nothingFits(seen: PlayerView): Text {
  const hand = seen.own?.hand ?? [];
  const spent = hand.filter((card) => cardBar(seen, card) === 'succession');
  const others = hand.flatMap((card) => {
    const bar = cardBar(seen, card);
    return bar && bar !== 'succession' ? [t`${cardName(card)} ${whyNot(seen, card, bar)}.`] : [];
  });
  const past = spent.length > 0 ? [handText.movedPast(spent)] : [];
  return join([...past, ...others, 'You have nothing to offer, so press Pass.'], ' ');
}

export function illegalOffer(seen: PlayerView, card: CardNumber, bar: CardBar): Refusal {
  const legal = offerable(seen);
  if (legal.length === 0) return { code: bar, text: nothingFits(seen) };
  return { code: bar, text: t`${cardName(card)} ${whyNot(seen, card, bar)}. You can offer ${cardNames(legal, 'or')}.` };
}
