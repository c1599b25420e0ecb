import { bold, compact, join, type Phrase, player, type SeatId, t } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { leading } from '../rules/actors.ts';
import { type CardNumber, VICTORY } from '../rules/cards.ts';
import { partOf, suggestedCasting } from '../rules/cast.ts';
import { isOnlyWeddingLeft, lastCard, offerable, standingOffers, usualOffer } from '../rules/offers.ts';
import { skippedBeats, yetToPlay } from '../rules/scene.ts';
import { hasBowed, isTold, mayGiveVerdict, type Question } from '../state.ts';
import { cardText, specialText } from './cards.ts';
import { asPart, beatOf, cardName, castText, named, players, quoted } from './names.ts';
import * as script from './understudy.ts';
import { verdictText } from './verdict.ts';

// A prompt says who is asked for what, in two lines of a phone. Advice is a tip, which only that player is shown.

const STALIN = bold('Stalin');

const leader = (seen: PlayerView): Phrase => named(leading(seen) ?? seen.stalin);

function offers(seen: PlayerView): Phrase {
  if (seen.reopened) return 'Last call: offer a card, however high.';
  return lastCard(seen) ? `Offer a card above ${lastCard(seen)}, or pass.` : 'Offer a card for the first scene.';
}

function pick(seen: PlayerView): Phrase {
  const scenes = standingOffers(seen).map(({ card }) => `${card}: ${cardText(card).beat}`);
  return join([t`${STALIN}, pick the next scene.`, ...scenes], '\n');
}

function special({ step, current }: PlayerView): Phrase {
  if (step.kind !== 'special' || !current) return '';
  const chooser = named(step.chooser);
  if (step.stage === 'take') return t`${chooser}, keep a card from ${player(step.from)}.`;
  if (step.stage === 'ban') return t`${chooser}, forbid the actors one thing.`;
  return t`${chooser}, your Special: ${cardText(current.card).perk}.`;
}

function casting(seen: PlayerView): Phrase {
  const changes = suggestedCasting(seen);
  return changes.length > 0 ? t`${leader(seen)}, recast ${castText(changes)}?` : t`${leader(seen)}, is the cast ready?`;
}

function scene(seen: PlayerView): Phrase {
  if (hasBowed(seen)) return t`${STALIN}, the actors await your reaction.`;
  if (yetToPlay(seen).length === 0) return t`Play on, until ${leader(seen)} closes the scene.`;
  return t`${bold('Actors')}, play the scene${seen.staged ? t`: ${beatOf(seen.staged)}` : ''}.`;
}

export const PROMPTS: Readonly<Record<Question, (seen: PlayerView) => Phrase>> = {
  election: () => t`${bold('Actors')}, vote for your leader.`,
  preparations: () => t`${STALIN}, begin the tale when you like.`,
  offers,
  pick,
  stalled: ({ reopened }) =>
    reopened ? t`${STALIN}, it is time for the Wedding.` : t`${STALIN}, ask again, or skip to the Wedding and the end.`,
  special,
  casting,
  scene,
  pleas: () => 'Stalin will condemn somebody. Tell him why it should not be you.',
  draft: () => t`${STALIN}, no actor is left. Find one, or give your verdict.`,
  verdict: (seen) => t`${STALIN}, ${mayGiveVerdict(seen) ? 'give your verdict' : 'sentence somebody, or show mercy'}.`,
  over: ({ step }) => (step.kind === 'over' ? verdictText(step.verdict) : ''),
};

export const waitingFor = (seats: readonly SeatId[]): Phrase => t`We are waiting for ${players(seats)}.`;

export const OTHERS_OFFER = 'The others are offering cards.';

function offerTip(seen: PlayerView): Phrase {
  const [lowest] = offerable(seen);
  if (!lowest) return 'None of your cards fits now, so pass. Nobody will know that you had no choice.';
  return `${cardName(lowest)} ${usualOffer(seen) ? 'has the best chance' : 'would skip much of the tale'}.`;
}

function specialTip({ step, current }: PlayerView): Phrase | undefined {
  if (step.kind !== 'special' || !current) return undefined;
  if (step.stage === 'take') return `One above ${current.card} can still be played.`;
  return step.stage === 'ban' ? 'It lasts all evening. You might forbid the word “no”.' : specialText(current.card);
}

const MOST_SKIPPED = 7;

/** Any longer run of cards has one of these, without which the tale makes no sense. */
const MAIN_BEATS: readonly CardNumber[] = [8, 11, VICTORY, 24, 28];

export function skippedText(seen: PlayerView): Phrase | undefined {
  const skipped = skippedBeats(seen);
  const beats = (cards: readonly CardNumber[]): string => cards.map((card) => cardText(card).beat).join('; ');
  if (skipped.length <= MOST_SKIPPED)
    return skipped.length > 0 ? `Skipped, so work it in briefly: ${beats(skipped)}.` : undefined;
  return `Much is skipped. Work in at least: ${beats(skipped.filter((card) => MAIN_BEATS.includes(card)))}.`;
}

function sceneTip(seen: PlayerView, me: SeatId): Phrase | undefined {
  const part = partOf(seen, me);
  const { staged } = seen;
  if (!part || !staged || !yetToPlay(seen).includes(me)) {
    if (isTold(seen)) return 'This is the last scene.';
    return isOnlyWeddingLeft(seen) ? 'The Wedding is next.' : undefined;
  }
  const cue = typeof staged === 'number' && script.lineFor(staged, part);
  const lines = [
    t`You play ${bold(asPart(part))}. The scene: ${beatOf(staged)}.`,
    skippedText(seen),
    cue && t`Stuck? Try ${quoted(cue)}`,
  ];
  return join(compact(lines), '\n');
}

export const TIPS: Partial<Record<Question, (seen: PlayerView, me: SeatId) => Phrase | undefined>> = {
  election: () => 'To set the pace of the scenes, vote for yourself.',
  offers: offerTip,
  pick: () => 'Any will do, and the lowest skips least of the tale.',
  special: specialTip,
  scene: sceneTip,
};
