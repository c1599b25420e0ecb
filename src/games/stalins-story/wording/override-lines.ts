import { type Line, line, type Narrator, type Phrase, player, speech, t } from '../../../engine/index.ts';
import type { PlayerView, Question } from '../court.ts';
import type { OverrideEvent } from '../events.ts';
import { entryWithClock } from './entries.ts';
import { cardName, cardNames, FATE_NAMES, named, ROLE_NAMES } from './names.ts';

const decree = (text: Phrase): Line => line('decree', text);
const turningPoint = (text: Phrase, weight = 2): Line => line('decree', text, { highlight: true, weight });

/** The weight of what the verdict tells anyway. Retold without its pardon, a sentence would mislead. */
const IN_THE_VERDICT = 0;

const IMPATIENCE: Partial<Record<Question, string>> = {
  election: 'Stalin sees no need for further voting.',
  offers: 'Stalin will wait for no more offers.',
  casting: 'Stalin finds the cast adequate.',
  scene: 'Stalin has seen enough of this scene.',
  pleas: 'Stalin has heard enough pleading.',
};

export const OVERRIDE_LINES: Narrator<OverrideEvent, PlayerView> = {
  'moved-on': ({ from }) =>
    from === 'preparations'
      ? line('story', 'Stalin settles into his chair and lights his pipe. The tale may begin.')
      : decree(IMPATIENCE[from] ?? 'Stalin looks at his watch. We move on.'),
  refused: ({ cards }) => decree(t`Stalin refuses ${cardNames(cards)}. Other cards, comrades, quickly.`),
  vetoed: ({ card, what }) =>
    what === 'card'
      ? turningPoint(`Stalin vetoes ${cardName(card)}. It is discarded, and none of us ever saw it.`)
      : decree(`Stalin vetoes the Special of ${cardName(card)}. Whatever it did is undone.`),
  'taken-back': ({ card }) => decree(`Stalin sends ${cardName(card)} back to its hand, Special and all.`),
  inspected: ({ seat }) => decree(t`Stalin holds out his hand, and ${named(seat)} shows him every card.`),
  confiscated({ from, to, found }) {
    if (!found) return decree(t`Stalin has ${named(from)} searched for a certain card. It is not found.`);
    const fate = to ? t`presents it to ${named(to)}` : 'lights his pipe with it';
    return decree(t`Stalin confiscates a card from ${named(from)}, and ${fate}.`);
  },
  appointed: ({ seat, as }) => turningPoint(t`Stalin makes ${named(seat)} ${ROLE_NAMES[as]}.`),
  retimed: ({ entry, longer }, seen) =>
    decree(t`Stalin ${longer ? 'lengthens' : 'shortens'} a timer. ${entryWithClock(entry, seen)}`),
  sentenced: ({ seat, fate, atOnce }) =>
    turningPoint(
      t`Stalin sentences ${named(seat)} to ${FATE_NAMES[fate]}, ${atOnce ? 'at once' : 'when the evening ends'}.`,
      IN_THE_VERDICT,
    ),
  pardoned: ({ seat, tooLate }) =>
    turningPoint(
      t`Stalin pardons ${named(seat)}.${tooLate ? t` It comes a little late for ${player(seat)}.` : ''}`,
      IN_THE_VERDICT,
    ),
  'showed-mercy': () => turningPoint('Stalin is inclined to mercy: tonight, nobody need be condemned.'),
  pronounced: ({ words }) => speech('Stalin', words),
};
