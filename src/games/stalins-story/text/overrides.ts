import {
  count,
  formatDuration,
  type Line,
  line,
  type Narrator,
  narrateWith,
  type Phrase,
  player,
  t,
} from '../../../engine/index.ts';
import type { Term } from '../rules/terms.ts';
import type { Override, Question, Room } from '../state.ts';
import { endingText, entryText, orderName } from './ledger.ts';
import { cardName, cardNames, officeName, players, stagedName, toFate } from './names.ts';

const decree = (text: Phrase): Line => line('decree', text);
const turningPoint = (text: Phrase, weight = 2): Line => line('decree', text, { highlight: true, weight });

/** The weight of what the verdict tells anyway. Retold without its pardon, a sentence would mislead. */
const IN_THE_VERDICT = 0;

const IMPATIENCE: Partial<Record<Question, string>> = {
  election: 'Stalin sees no need for further voting.',
  offers: 'Stalin will wait for no more offers.',
  casting: 'Stalin finds the cast adequate.',
  scene: 'Stalin cuts the scene short.',
  pleas: 'Stalin has heard enough pleading.',
};

const RELEASES: Partial<Record<Term, string>> = {
  decree: 'Stalin repeals a decree:',
  quarrel: 'Stalin has heard enough, so this no longer holds:',
};

export const overrides: Narrator<Override, Room> = {
  'moved-on': ({ from }) => decree(IMPATIENCE[from] ?? 'Stalin will wait no longer. We move on.'),
  'asked-again': () => decree('Stalin asks again. This time anyone may offer.'),
  refused: ({ cards }) => decree(t`Stalin refuses ${cardNames(cards)}.`),
  vetoed: ({ card, what }) =>
    what === 'card'
      ? turningPoint(t`Stalin vetoes ${stagedName(card)}. None of us ever saw it.`)
      : decree(t`Stalin vetoes the Special of ${stagedName(card)}. Whatever it did is undone.`),
  'taken-back': ({ card }) => decree(`Stalin sends ${cardName(card)} back to its hand, Special and all.`),
  preferred: ({ card }) => decree(`Stalin will have ${cardName(card)}, whatever the rules say.`),
  demanded({ card, holder, player: seat }, { stalin }) {
    const source = holder && holder !== seat ? t` from ${player(holder)}` : '';
    const use = seat === stalin ? ', and plays it himself' : seat ? t`, for ${player(seat)} to play` : '';
    return { ...decree(t`Stalin demands ${cardName(card)}${source}${use}.`), reveals: true };
  },
  replayed: ({ card }) => turningPoint(t`Stalin will see ${stagedName(card)} again.`, 1),
  invented: ({ card }) => turningPoint(t`Stalin invents a card: ${stagedName(card)}`),
  inspected: ({ seats, aloud }) => ({
    ...decree(t`Stalin ${aloud ? 'reads out' : 'inspects'} the cards of ${players(seats)}.`),
    ...(aloud && { reveals: true }),
  }),
  confiscated({ seats, to, cards }, { stalin }) {
    if (cards === 0) return decree(t`Stalin has ${players(seats)} searched. What he wants is not found.`);
    const fate = to === stalin ? 'for himself' : to ? t`for ${player(to)}` : 'for the stove';
    const source = t`${seats.length > cards ? 'from among' : 'from'} ${players(seats)}`;
    return decree(t`Stalin confiscates ${cards > 1 ? `${cards} cards` : 'a card'} ${source}, ${fate}.`);
  },
  dealt({ seats, what, cards }) {
    const them = players(seats);
    const deals = {
      undealt: cards > 0 ? t`deals ${count(cards, 'undealt card')} to ${them}` : 'finds no undealt card left to deal',
      afresh: t`has the hands of ${them} shuffled together, and dealt afresh`,
      'passed-on': t`has ${them} pass their hands on`,
      named: t`deals a card of his choosing ${seats.length > 1 ? 'to one of' : 'to'} ${them}`,
    };
    return decree(t`Stalin ${deals[what]}.`);
  },
  appointed: ({ seats, as }) => turningPoint(t`Stalin makes ${players(seats)} ${officeName(as, seats)}.`),
  deposed: ({ seat }) =>
    decree(t`Stalin has the actors choose a leader afresh${seat ? t`, in place of ${player(seat)}` : ''}.`),
  rewound: ({ card }) => turningPoint(`Stalin goes back to ${cardName(card)}. What came after it never happened.`),
  retimed: ({ entry, longer, left }, room) =>
    decree(
      t`Stalin ${longer ? 'lengthens' : 'shortens'} this, to ${formatDuration(left)} more: ${entryText(entry, room)}`,
    ),
  released({ entry, seats }, room) {
    const order = orderName(entry, seats);
    if (order) return decree(t`Stalin lifts ${order}.`);
    const lifting = seats ? t`Stalin lets ${players(seats)} off this:` : (RELEASES[entry.term] ?? 'Stalin lifts this:');
    return decree(t`${lifting} ${endingText(entry, room)}`);
  },
  sentenced({ seats, fate, atOnce }) {
    const sentence = t`Stalin sentences ${players(seats)} ${toFate(fate)}`;
    if (typeof fate !== 'string') return turningPoint(sentence, IN_THE_VERDICT);
    return turningPoint(t`${sentence}, ${atOnce ? 'at once' : 'when the evening ends'}.`, IN_THE_VERDICT);
  },
  pardoned: ({ seats }) => turningPoint(t`Stalin pardons ${players(seats)}.`, IN_THE_VERDICT),
};

export const overrideText = (override: Override, room: Room): Phrase => narrateWith(overrides)(override, room, 0).text;
