import { need, type Phrase, type SeatId } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { isStuck } from '../rules/contest.ts';
import { matchPour, nearlyOut, pourDie } from '../rules/drinking.ts';
import { drinkOn as beginDrinkingOn } from '../rules/orders.ts';
import { hasWritten, speak } from '../rules/speech.ts';
import { BOXES } from '../rules/tracks.ts';
import type { Match, Scene, Village } from '../state.ts';
import { ARGS, TEXT, WORDS, warning } from '../text/actions.ts';
import { refusal } from '../text/refusals.ts';
import {
  choice,
  type InScene,
  oneDie,
  optional,
  sceneMove,
  scenesNamed,
  someDice,
  spokenWords,
  text,
  when,
  whichScene,
} from './builders.ts';
import { askedIn, notNow, unlessAny, unlessPlayable } from './guards.ts';

const isMatch = (scene: Scene): scene is Match => scene.kind === 'match';

const matchIn = (village: Village, args: InScene): Match => need(scenesNamed(village, args).find(isMatch), 'a match');

const isFirstGlass = (seen: PlayerView, me: SeatId, args: InScene): boolean =>
  askedIn(seen, me, args).some((scene) => isMatch(scene) && scene.glasses === 0);

export const pour = sceneMove({
  ...TEXT.pour,
  command: 'dragon pour',
  reply: 'public',
  weight: 8,
  args: {
    scene: whichScene(),
    die: oneDie(ARGS.pour),
    vodka: when(isFirstGlass, optional(text({ ...ARGS.vodka, max: 1000 }))),
    words: spokenWords(WORDS.gesture),
  },
  refuse: (seen, me, args) => unlessPlayable(seen, me, 'pour', args),
  apply(evening, me, { die, vodka, words, scene }, ctx) {
    const match = matchIn(evening, { scene });
    for (const said of [vodka, words]) speak(evening, me, 'urging', said, ctx);
    match.written ||= hasWritten(me, vodka ?? words, ctx);
    pourDie(match, die, ctx);
  },
});

function glassWarning(seen: PlayerView, _me: SeatId, args: InScene): Phrase | undefined {
  const match = matchIn(seen, args);
  if (match.led === null) return undefined;
  return warning(seen, { scene: match.id, nkvd: nearlyOut(seen, match).length * BOXES.passingOut });
}

export const toast = sceneMove({
  ...TEXT.toast,
  command: 'dragon toast',
  reply: 'public',
  weight: 8,
  args: { scene: whichScene(), dice: someDice(ARGS.match), words: spokenWords(WORDS.toast) },
  refuse: (seen, me, args) => unlessPlayable(seen, me, 'toast', args),
  warn: glassWarning,
  apply(evening, me, args, ctx) {
    speak(evening, me, 'toast', args.words, ctx);
    matchPour(evening, matchIn(evening, args), args.dice, ctx);
  },
});

export const drinkOn = sceneMove({
  ...TEXT.drinkOn,
  command: 'dragon drink-on',
  reply: 'public',
  weight: 4,
  args: { scene: whichScene(), words: spokenWords(WORDS.toast), until: optional(choice(ARGS.until)) },
  refuse: (seen, me, args) =>
    unlessAny(
      askedIn(seen, me, args).filter(isMatch),
      (match) => (isStuck(match) ? refusal('short-of-dice') : undefined),
      () => notNow(seen, me, 'drinkOn', args),
    ),
  warn: glassWarning,
  apply(evening, me, args, ctx) {
    const match = matchIn(evening, args);
    speak(evening, me, 'toast', args.words, ctx);
    match.written ||= me === match.proposer && hasWritten(me, args.words, ctx);
    beginDrinkingOn(match, args.until === 'end');
  },
});
