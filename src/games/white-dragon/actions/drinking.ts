import { need, type Phrase } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { isStuck } from '../rules/contest.ts';
import { beginDrinkingOn } from '../rules/drink-on.ts';
import { matchPour, nearlyOut, pourDie } from '../rules/drinking.ts';
import { speak } from '../rules/speech.ts';
import { BOXES } from '../rules/tracks.ts';
import type { Match, Village } from '../state.ts';
import { ARGS, TEXT, WORDS, warning } from '../text/actions.ts';
import { refusal } from '../text/refusals.ts';
import { choice, move, oneDie, optional, someDice, spokenWords, text, when } from './builders.ts';
import { unlessAsked, unlessPlayable } from './guards.ts';

const matchOf = ({ step }: Village): Match => need(step.kind === 'match' ? step : null, 'a match');

export const pour = move({
  ...TEXT.pour,
  command: 'dragon pour',
  reply: 'public',
  weight: 8,
  oneForm: true,
  args: {
    die: oneDie(ARGS.pour),
    vodka: when(({ step }) => step.kind === 'match' && step.glasses === 0, optional(text({ ...ARGS.vodka, max: 150 }))),
    words: spokenWords(WORDS.gesture),
  },
  refuse: (seen, me) => unlessPlayable(seen, me, 'pour'),
  apply(evening, me, { die, vodka, words }, ctx) {
    pourDie(matchOf(evening), die, vodka, ctx);
    speak(evening, me, 'urging', words, ctx);
  },
});

function glassWarning(seen: PlayerView): Phrase | undefined {
  const match = matchOf(seen);
  if (match.led === null) return undefined;
  return warning(seen, { nkvd: nearlyOut(seen, match).length * BOXES.passingOut });
}

export const toast = move({
  ...TEXT.toast,
  command: 'dragon toast',
  reply: 'public',
  weight: 8,
  args: { dice: someDice(ARGS.match), words: spokenWords(WORDS.toast) },
  refuse: (seen, me, { dice }) => unlessPlayable(seen, me, 'toast', dice),
  warn: glassWarning,
  apply: (evening, _me, { dice, words }, ctx) => matchPour(evening, matchOf(evening), dice, words, ctx),
});

export const drinkOn = move({
  ...TEXT.drinkOn,
  command: 'dragon drink-on',
  reply: 'public',
  weight: 4,
  args: { words: spokenWords(WORDS.toast), until: optional(choice(ARGS.until)) },
  refuse: (seen, me) =>
    unlessAsked(seen, me, 'drinkOn', 'match') ?? (isStuck(matchOf(seen)) ? refusal('short-of-dice') : undefined),
  warn: glassWarning,
  apply(evening, me, { words, until }, ctx) {
    speak(evening, me, 'toast', words, ctx);
    beginDrinkingOn(evening, matchOf(evening), until === 'end', ctx);
  },
});
