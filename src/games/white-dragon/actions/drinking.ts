import { need, type Phrase } from '../../../engine/index.ts';
import { isStuck } from '../rules/contest.ts';
import { beginDrinkingOn } from '../rules/drink-on.ts';
import * as drinking from '../rules/drinking.ts';
import { speak } from '../rules/scenes.ts';
import { BOXES } from '../rules/tracks.ts';
import { proceed } from '../rules/turns.ts';
import type { Match, PlayerView, Village } from '../state.ts';
import { refusal } from '../text/refusals.ts';
import { warning } from '../text/warnings.ts';
import { action, choice, optional, spokenWords, text, when } from './builders.ts';
import { oneDie, someDice, unlessPlayable } from './dice.ts';
import { isAskedIn, notNow } from './guards.ts';

const matchOf = ({ step }: Village): Match => need(step.kind === 'match' ? step : null, 'a match');

export const pour = action({
  command: 'dragon pour',
  label: 'Choose a die and speak',
  describe: 'In a drinking match, put out one die',
  reply: 'public',
  weight: 8,
  oneForm: true,
  args: {
    die: oneDie('Pour which die?'),
    vodka: when(
      ({ step }) => step.kind === 'match' && step.glasses === 0,
      optional(text({ label: 'Where did the vodka come from?', max: 150 })),
    ),
    words: spokenWords('Any grand gesture?'),
  },
  refuse: (seen, me) => unlessPlayable(seen, me, 'pour'),
  apply(evening, me, { die, vodka, words }, ctx) {
    drinking.pour(matchOf(evening), die, vodka, ctx);
    speak(evening, me, 'urging', words, ctx);
    proceed(evening, ctx);
  },
});

function glassWarning(seen: PlayerView): Phrase | undefined {
  const match = matchOf(seen);
  if (match.led === null) return undefined;
  return warning(seen, { nkvd: drinking.tottering(seen, match).length * BOXES.passingOut });
}

export const toast = action({
  command: 'dragon toast',
  label: 'Choose dice and toast',
  describe: 'In a drinking match, match the die that was poured and make a toast',
  reply: 'public',
  weight: 8,
  args: { dice: someDice('Match with which dice?'), words: spokenWords('Your toast') },
  refuse: (seen, me, { dice }) => unlessPlayable(seen, me, 'toast', dice),
  warn: glassWarning,
  apply(evening, me, { dice, words }, ctx) {
    const match = matchOf(evening);
    drinking.matchPour(match, dice, ctx);
    speak(evening, me, 'toast', words, ctx);
    drinking.drink(evening, match, ctx);
    proceed(evening, ctx);
  },
});

export const drinkOn = action({
  command: 'dragon drink-on',
  label: 'Drink on',
  describe: 'Pour your highest die and match as cheaply as you can, until you reach your next stage',
  reply: 'public',
  weight: 4,
  args: {
    words: spokenWords('Your toast'),
    until: optional(
      choice({
        label: 'Until when?',
        options: () => [
          { value: 'stage', label: 'My next stage' },
          { value: 'end', label: 'The end of the match' },
        ],
      }),
    ),
  },
  refuse(seen, me) {
    if (!isAskedIn(seen, me, 'match')) return notNow(seen, me, 'drink on');
    return isStuck(matchOf(seen)) ? refusal('short-of-dice') : undefined;
  },
  warn: glassWarning,
  apply(evening, me, { words, until }, ctx) {
    speak(evening, me, 'toast', words, ctx);
    beginDrinkingOn(evening, matchOf(evening), until === 'end', ctx);
    proceed(evening, ctx);
  },
});
