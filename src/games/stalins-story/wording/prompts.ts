import { command, need, type Phrase, player, t } from '../../../engine/index.ts';
import { cardOf } from '../cards.ts';
import { isTold, mayGiveVerdict, type Question, questionOf, type Room, type Seen } from '../court.ts';
import { lastCard, offerable, turnBar } from '../offers.ts';
import { pendingSpecial } from '../specials.ts';
import { leading } from '../troupe.ts';
import { cardName, cardNames } from './names.ts';
import { verdictText } from './narration.ts';

/** The Special that is being aimed, as its card puts it. */
export const specialBeingAimed = ({ step, current }: Room): Phrase | undefined =>
  step.kind === 'special' && step.stage === 'aim' && current ? cardOf(current.card).special : undefined;

const leader = (room: Room): Phrase => player(need(leading(room), 'a leader'));

function offers(seen: Seen): Phrase {
  const { own } = seen;
  const last = lastCard(seen);
  if (!own) {
    const question = last ? `What comes after ${cardName(last)}?` : 'How does the tale begin?';
    return `${question} Offer a card in secret, or pass. I do not let on who has answered.`;
  }
  if (turnBar(seen, own.seat)) return 'The others are offering cards. Nothing is asked of you yet.';
  if (own.answer) return 'Your answer is sealed. We are waiting for the others.';
  const legal = offerable(seen);
  if (legal.length > 0) return t`Offer ${cardNames(legal, 'or')}, or pass.`;
  return 'None of your cards fits now, so pass. Nobody will know that you had no choice.';
}

function special(seen: Seen): Phrase {
  const { step, current, own } = seen;
  if (step.kind !== 'special' || !current) return '';
  const opening = t`${player(step.chooser)}, if you please.`;
  if (step.stage === 'take') return t`${opening} Keep one card from the hand of ${player(step.from)}.`;
  if (step.stage === 'ban') return t`${opening} Forbid the actors one thing, for the rest of the evening.`;
  // In the channel, the card has only just been read out.
  if (own) return t`${opening} ${cardOf(current.card).special}`;
  const { among, pair } = need(pendingSpecial(seen), 'a pending Special');
  if (!among) return t`${opening} Which obligation do you shake off?`;
  return t`${opening} Whom do you name${pair ? ' first' : ''}, for the Special of ${cardName(current.card)}?`;
}

const PROMPTS: Readonly<Record<Question, (seen: Seen) => Phrase>> = {
  election: () => 'Actors, vote for your leader.',
  preparations: () =>
    'Courtiers may say who they are. Comrade Stalin, arrange the room as you please, and say when we begin.',
  offers,
  pick: () => 'Which is played next, Comrade Stalin? Meanwhile the rivals may argue.',
  stalled: ({ reopened }) =>
    reopened
      ? 'We have asked twice, Comrade Stalin. Shall we go straight to the Wedding?'
      : 'Comrade Stalin, shall I ask again and let anyone offer, or skip to the Wedding, which ends the tale?',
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
