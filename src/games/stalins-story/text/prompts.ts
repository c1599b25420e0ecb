import { bold, need, type Phrase, player, type SeatId, t } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { leading, suggestedCasting } from '../rules/actors.ts';
import { WEDDING } from '../rules/cards.ts';
import { isOnlyWeddingLeft, lastCard, offerable, turnBar, usualOffer } from '../rules/offers.ts';
import { pendingSpecial } from '../rules/specials.ts';
import { findSubject, hasBowed, isTold, mayGiveVerdict, type Question, type Room } from '../state.ts';
import { cardText } from './cards.ts';
import { cardName, castText, named, quoted } from './names.ts';
import * as script from './understudy.ts';
import { verdictText } from './verdict.ts';

// Each prompt opens with who acts, says what the choice means, and ends with a sensible thing to do.

const SPEAK = bold('Speak');

const leader = (room: Room): Phrase => named(need(leading(room), 'a leader'));

const stalin = (room: Room): Phrase => t`${bold('Stalin')} (${player(room.stalin)})`;

function offers(seen: PlayerView): Phrase {
  const { own } = seen;
  const last = lastCard(seen);
  const choose = bold('Choose for me');
  if (!own && seen.reopened) {
    return t`Last call: offer a card, however high. ${choose} offers your lowest. If all pass, we skip to the Wedding.`;
  }
  if (!own && last) {
    return t`The tale is at card ${last} of ${WEDDING}. Offer the next in secret. ${choose} offers your lowest card, or passes if none is near.`;
  }
  // The opening, which gives out the roles, has left a phone's screen by now.
  if (!own) {
    return t`How does the tale begin? Press ${bold('See my cards')} and offer one in secret, the lower the better. ${bold('My seat')} shows your role.`;
  }
  if (turnBar(seen, own.seat)) return 'The others are offering cards. Nothing is asked of you yet.';
  if (own.answer) return 'Your answer is sealed. We are waiting for the others.';
  const [lowest] = offerable(seen);
  if (!lowest) return 'None of your cards fits now, so pass. Nobody will know that you had no choice.';
  return `Offer a card, or pass. ${cardName(lowest)} ${usualOffer(seen) ? 'has the best chance' : 'would skip much of the tale'}.`;
}

function special(seen: PlayerView): Phrase {
  const { step, current } = seen;
  if (step.kind !== 'special' || !current) return '';
  const chooser = named(step.chooser);
  if (step.stage === 'take') {
    return t`${chooser}, keep one card from the hand of ${player(step.from)}. One above ${current.card} can still be played.`;
  }
  if (step.stage === 'ban')
    return t`${chooser}, forbid the actors one thing for the whole evening, such as saying “no”.`;
  const { among, pair } = need(pendingSpecial(seen), 'a pending Special');
  const opening = t`${chooser}, use your Special: ${cardText(current.card).perk}.`;
  if (!among) return t`${opening} Pick the one that irks you most.`;
  return t`${opening} Name ${pair ? 'the first of the two' : 'whom you like'}: there is no wrong choice.`;
}

function casting(seen: PlayerView): Phrase {
  const changes = suggestedCasting(seen);
  if (changes.length === 0) return t`${leader(seen)}, the cast is ready. Start the scene with ${bold('Curtain up')}.`;
  return t`${leader(seen)}, this scene lacks a part. ${bold('Recast and begin')} casts ${castText(changes)}.`;
}

/** A line for an actor who cannot think of one. */
function cue(seen: PlayerView): Phrase {
  const part = seen.own && findSubject(seen, seen.own.seat)?.part;
  const line = part && seen.current && script.lineFor(seen.current.card, part);
  return line ? t` Stuck? Try ${quoted(line)}` : '';
}

function scene(seen: PlayerView): Phrase {
  const opening = isTold(seen) ? 'The last scene! ' : isOnlyWeddingLeft(seen) ? 'The Wedding is next. ' : '';
  const close = bold('Close the scene');
  if (hasBowed(seen)) {
    return t`${opening}${stalin(seen)}, the actors await your reaction. ${SPEAK} your mind, or just ${close}. Anyone else may add a line, or close it too.${cue(seen)}`;
  }
  return t`${opening}${bold('Actors')}, press ${SPEAK} and say a line in your part. Then ${leader(seen)} presses ${close}.${cue(seen)}`;
}

export const PROMPTS: Readonly<Record<Question, (seen: PlayerView) => Phrase>> = {
  election: () => t`${bold('Actors')}, vote for your leader. To set the pace of the scenes, vote for yourself.`,
  preparations: (seen) =>
    t`${stalin(seen)}, press ${bold('Begin the tale')} when you are ready. Meanwhile courtiers may give themselves a title.`,
  offers,
  pick: (seen) => t`${stalin(seen)}, pick the next scene. Any will do, and the lowest skips least of the tale.`,
  stalled: (seen) =>
    seen.reopened
      ? t`${stalin(seen)}, we have asked twice. It is time for the Wedding, the last scene.`
      : t`${stalin(seen)}, I suggest ${bold('Ask again')}, which lets everyone offer. The Wedding would end the tale now.`,
  special,
  casting,
  scene,
  pleas: () =>
    t`${bold('Actors and courtiers')}, Stalin is about to condemn somebody. Tell him why it should not be you.`,
  draft: (seen) =>
    t`${stalin(seen)}, no actor is left. Draft a courtier to go on with the tale, or end it with your verdict.`,
  verdict: (seen) =>
    mayGiveVerdict(seen)
      ? t`${stalin(seen)}, press ${bold('Give the verdict')} to end the game.`
      : t`${stalin(seen)}, first ${bold('Sentence')} whoever pleased you least, or spare them all. Your verdict comes next.`,
  over: ({ step }) => (step.kind === 'over' ? verdictText(step.verdict) : ''),
};

export const waitingFor = (seat: SeatId): Phrase => t`We are waiting for ${named(seat)}. Nothing is asked of you now.`;
