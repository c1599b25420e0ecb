import { command, need, type Phrase, player, t } from '../../../engine/index.ts';
import { cardOf } from '../cards.ts';
import { isTold, mayGiveVerdict, type Question, questionOf, type Room, type Seen } from '../court.ts';
import { lastCard, offerable, turnBar } from '../offers.ts';
import { leading } from '../troupe.ts';
import { cardName, cardNames } from './names.ts';
import { verdictText } from './narration.ts';

/** The Special that is being aimed, as its card puts it. */
export const specialBeingAimed = ({ step, current }: Room): Phrase | undefined =>
  step.kind === 'special' && step.stage === 'aim' && current ? cardOf(current.card).special : undefined;

const leader = (room: Room): Phrase => player(need(leading(room), 'a leader'));

function offers(seen: Seen): Phrase {
  const { own } = seen;
  if (!own || turnBar(seen, own.seat)) {
    const last = lastCard(seen);
    const question = last ? `What comes after ${cardName(last)}?` : 'How does the tale begin?';
    return `${question} Offer a card or pass. Answers are sealed, so I name you all until the last is in.`;
  }
  if (own.answer) return 'Your answer is sealed. We are waiting for the others.';
  const legal = offerable(seen);
  if (legal.length > 0) return t`Offer ${cardNames(legal, 'or')}, or pass.`;
  return 'None of your cards fits now, so pass. Nobody will know that you had no choice.';
}

function special({ step, current }: Room): Phrase {
  if (step.kind !== 'special' || !current) return '';
  const opening = t`${player(step.chooser)}, if you please.`;
  if (step.stage === 'take') return t`${opening} Keep one card from the hand of ${player(step.from)}.`;
  if (step.stage === 'ban') return t`${opening} Forbid the actors one thing, for the rest of the evening.`;
  return t`${opening} The Special of ${cardName(current.card)} awaits your choice.`;
}

const PROMPTS: Readonly<Record<Question, (seen: Seen) => Phrase>> = {
  election: () => 'Actors, vote for your leader.',
  preparations: () =>
    'Courtiers may say who they are. Comrade Stalin, arrange the room as you please, and say when we begin.',
  offers,
  pick: () => 'Which shall it be, Comrade Stalin? The rivals may each argue for their card while he thinks.',
  stalled: ({ reopened }) =>
    reopened
      ? 'We have asked twice, Comrade Stalin. Shall we go straight to the Wedding?'
      : 'Comrade Stalin, shall I ask again without the turn limits, or go straight to the Wedding?',
  special,
  casting: (seen) => t`${leader(seen)}, raise the curtain on this cast, or change a part first.`,
  scene: (seen) =>
    isTold(seen)
      ? t`The last scene! Play it with ${command('say')}, and then ${leader(seen)} brings down the curtain.`
      : t`Actors, play it with ${command('say')}. ${leader(seen)} closes the scene when it is done.`,
  pleas: () => 'Stalin will hear one last plea from each of you.',
  draft: () => 'We have run out of actors, Comrade Stalin. Will you draft a courtier, or give your verdict?',
  verdict: (seen) =>
    mayGiveVerdict(seen)
      ? 'Your verdict, Comrade Stalin, when you are ready.'
      : 'Comrade Stalin, first sentence somebody, or show mercy. Then give your verdict.',
  over: ({ step }) => (step.kind === 'over' ? verdictText(step.verdict) : ''),
};

export const promptText = (seen: Seen): Phrase => PROMPTS[questionOf(seen)](seen);
