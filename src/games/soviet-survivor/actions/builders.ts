import { builders, capital, labelled, type Option, seatsOf } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { type PlayerView, rosterIn } from '../observe.ts';
import type { Character, CharacterId } from '../rules/character.ts';
import { CLASSES, MAX_EPISODES } from '../rules/episode.ts';
import type { Classroom } from '../state.ts';
import { ARGS, type ArgText } from '../text/actions.ts';
import { CLASS_NAMES, standing } from '../text/terms.ts';
import { myMatching, type Test } from './guards.ts';
import type { ActionKey } from './keys.ts';

export const { action, lookup, choice, list, flag, number, text, file, seat, optional, when } = builders<
  Classroom,
  PlayerView,
  Event,
  ActionKey
>();

/** A private move that answers no prompt, and that a pause does not stop. */
export const ANYTIME = { reply: 'private', anytime: true, evenWhenPaused: true } as const;

export const eventNumber = (asked: ArgText) => optional(number({ ...asked, min: 1, max: MAX_EPISODES }));

export const asOption = (character: Character): Option<CharacterId> => ({
  value: character.id,
  label: character.name,
  hint: standing(character),
});

/** One of the student's own characters, among those that pass a test. */
export const mine = (asked: ArgText, test: Test) =>
  choice({
    ...asked,
    options: (seen) =>
      myMatching(seen, test).map((each) => ({ ...asOption(each), ...(seen.undealt && { hint: undefined }) })),
  });

export const anyClass = choice({
  ...ARGS.class,
  options: () => labelled(CLASSES, (rank) => capital(CLASS_NAMES[rank])),
});

export const anyStudent = (asked: ArgText) => seat({ ...asked, among: (seen) => seatsOf(rosterIn(seen)) });
