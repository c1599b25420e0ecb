import { builders, need, type Option, player, type SeatId } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import { answersTo, handToPlay, handWithout, seatToPlay } from '../rules/contest.ts';
import { askAgain, headingOf, within } from '../rules/scenes.ts';
import { takePart } from '../rules/speech.ts';
import { proceed } from '../rules/turns.ts';
import { type Contest, type Evening, type Heading, isContest, type Scene, type Village } from '../state.ts';
import { ARGS, WORDS, type Wording } from '../text/actions.ts';
import { nameOf, titleOf } from '../text/names.ts';
import type { ActionKey } from './keys.ts';

export const { action, lookup, choice, list, flag, number, text, words, optional, when } = builders<
  Evening,
  PlayerView,
  Event,
  ActionKey
>();

/** An action after which play goes on to the next question. */
export const move: typeof action = (spec) =>
  action({
    ...spec,
    apply(evening, me, args, ctx) {
      spec.apply(evening, me, args, ctx);
      proceed(evening, ctx);
    },
  });

/** A move names its scene only where scenes run side by side. */
export type InScene = { readonly scene?: string };

export const scenesNamed = ({ scenes }: Village, { scene }: InScene): Scene[] =>
  scenes.filter(({ id }) => id === (scene ?? id));

export const sceneIn = (village: Village, args: InScene): Scene => need(scenesNamed(village, args)[0], 'a scene');

export const contestIn = (village: Village, args: InScene): Contest =>
  need(scenesNamed(village, args).find(isContest), 'dice on the table');

export const sceneOptions = (village: Village, headings: readonly Heading[]): Option<string>[] =>
  headings.map((heading) => ({ value: heading.id, label: titleOf(village, heading) }));

export const whichScene = (options = (seen: PlayerView) => sceneOptions(seen, seen.scenes.map(headingOf))) =>
  when(({ round }) => round.sideBySide, choice({ ...ARGS.scene, options }));

/**
 * A move that answers the question of one scene. Its first argument is `scene: whichScene()`. Words that come with it
 * are its player's side of the scene so far.
 */
export const sceneMove: typeof action = (spec) =>
  move({
    oneForm: true,
    ...spec,
    apply(evening, me, args, ctx) {
      const scene = sceneIn(evening, args as InScene);
      if ('words' in args && args.words) takePart(evening, me, scene.id);
      spec.apply(evening, me, args, within(evening, headingOf(scene), ctx));
      askAgain(evening, scene.id);
    },
  });

export const spokenWords = (label = WORDS.any) => words({ label });

type Hint = (seat: SeatId) => Option['hint'];

/** A menu of villagers, each explained by default with their player's name. */
export const villagerOptions = (seen: PlayerView, seats: readonly SeatId[], hint: Hint = player) =>
  seats.map((seat) => ({ value: seat, label: nameOf(seen, seat), hint: hint(seat) }));

const toPlayIn = (village: Village, me: SeatId, args: InScene): Contest[] =>
  scenesNamed(village, args).filter((scene): scene is Contest => isContest(scene) && seatToPlay(scene) === me);

const faces = (hand: readonly number[]): Option<number>[] => hand.map((face) => ({ value: face, label: face }));

/** The dice that an earlier argument has played. */
type Played = InScene & { dice?: number[] };

export const diceLeft = (village: Village, me: SeatId, played: Played): number[] =>
  handWithout(toPlayIn(village, me, played).flatMap(handToPlay), played.dice ?? []);

export const oneDie = (wording: Wording) =>
  choice({
    ...wording,
    options: (seen, me, played: Played) => faces([...new Set(diceLeft(seen, me, played))].reverse()),
  });

export const someDice = (wording: Wording) =>
  list({
    ...wording,
    options: (seen, me, args: InScene) => faces(diceLeft(seen, me, args)),
    examples: (seen, me, args) => toPlayIn(seen, me, args).flatMap((it) => answersTo(it.led ?? 1, handToPlay(it))),
  });
