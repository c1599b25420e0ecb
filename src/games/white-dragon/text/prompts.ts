import { bold, dice, type Phrase, player, type SeatId, t } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { purchaseNow } from '../rules/advice.ts';
import { characterToPlay, handToPlay, isStalemate, isStuck } from '../rules/contest.ts';
import { awaitedAt, type Question, questionsIn } from '../rules/questions.ts';
import { waysOut } from '../rules/settling.ts';
import { isClosing } from '../rules/tracks.ts';
import type { Contest, Poll, Village } from '../state.ts';
import { nameOf, namesOf } from './names.ts';

// The whole table reads a prompt, on a phone. It says who must do what, and leaves the rest to the tip.

/** Side by side, for a player who is not awaited. */
export function promptAhead(seen: PlayerView, me: SeatId): Phrase {
  if (purchaseNow(seen, me)) return 'You may spend your Love.';
  if (seen.own.unwritten?.length) return 'You may write your side of a scene.';
  const awaited = questionsIn(seen).flatMap((question) => awaitedAt(seen, question));
  return t`The story waits on ${namesOf(seen, [...new Set(awaited)])}.`;
}

function makingPrompt({ viewer }: PlayerView, waiting: readonly SeatId[]): Phrase {
  if (viewer === 'public' || waiting.includes(viewer)) return 'Play the villager you were dealt, or change it first.';
  return 'Your villager is ready. The others are still finding their boots.';
}

function turnPrompt(seen: PlayerView, seats: readonly SeatId[]): Phrase {
  const own = seats.filter((seat) => seat === seen.viewer);
  const names = bold(namesOf(seen, own.length > 0 ? own : seats));
  return t`${names} may propose ${seen.doom ? 'a last' : 'a'} scene.`;
}

function contestPrompt(village: Village, contest: Contest): Phrase {
  const { kind, led, gift } = contest;
  if (gift) return t`${bold(nameOf(village, gift.to))} may roll the Love die, or keep it.`;
  const name = bold(nameOf(village, characterToPlay(contest)));
  if (isStuck(contest)) {
    const plea = waysOut(village, contest).includes('love') ? ' Love, anyone?' : '';
    const trouble = led === null ? 'is out of dice' : t`cannot reach the ${dice([led])}`;
    return t`${name} ${trouble}${isStalemate(contest) ? ', and proposers lose ties' : ''}.${plea}`;
  }
  const hand = dice(handToPlay(contest));
  if (led === null) return t`${name} to ${kind === 'match' ? 'pour' : 'lead'}, from ${hand}.`;
  return t`${name} to ${kind === 'match' ? 'match' : 'answer'} ${dice([led])}, from ${hand}.`;
}

function pollPrompt(village: Village, { effect, caster, scene }: Poll): Phrase {
  if (effect === 'feud') return t`May ${bold(player(scene.other))}’s family take the blame?`;
  const name = nameOf(village, caster);
  return {
    burn: 'Fire! Who grabs a bucket?',
    grandpa: t`Did ${name}’s ancestors make you laugh?`,
    feeling: t`Was ${name}’s excuse inventive?`,
    blackmail: 'Does that dirt stick to the Chairman?',
  }[effect];
}

export function promptFor(seen: PlayerView, question: Question): Phrase {
  switch (question.kind) {
    case 'making':
      return makingPrompt(seen, question.waiting);
    case 'day':
      return turnPrompt(seen, awaitedAt(seen, question));
    case 'poll':
      return pollPrompt(seen, question);
    case 'proposal':
      return t`${bold(nameOf(seen, question.other))} may give in or resist.`;
    case 'conversation':
    case 'match':
      return contestPrompt(seen, question);
    case 'reckoning':
      return 'Last chance to spend Love.';
    case 'epilogue':
      return 'How does the dragon meet his end?';
    case 'ended':
      return 'The evening is over. Somebody rinse the glasses.';
  }
}

export const closingNote = (village: Village): Phrase | undefined =>
  isClosing(village) ? 'A track is full, so the last scenes come next.' : undefined;
