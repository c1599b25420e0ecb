import { builders, need, type Option, type Refusal } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { myCharacters, type PlayerView, type StudentView } from '../observe.ts';
import { MAX_EPISODES } from '../rules/episode.ts';
import type { Character, CharacterId, Classroom } from '../state.ts';
import { refuse } from '../text/refusals.ts';
import { standing } from '../text/terms.ts';

export const { action, lookup, choice, list, flag, number, text, file, seat, optional, when } = builders<
  Classroom,
  PlayerView,
  Event
>();

export const unlessTeacher = ({ desk }: PlayerView): Refusal | undefined => (desk ? undefined : refuse('not-teacher'));

export function unlessStudent({ satchel, desk }: PlayerView): Refusal | undefined {
  if (satchel) return undefined;
  return refuse(desk ? 'not-student' : 'at-the-door');
}

export const unlessStudentIn = (
  seen: PlayerView,
  phase: PlayerView['phase'],
  otherwise: Refusal,
): Refusal | undefined => unlessStudent(seen) ?? (seen.phase === phase ? undefined : otherwise);

/** A result on hold is settled before anything else is risked. */
export const unlessFreeToAct = (seen: PlayerView): Refusal | undefined =>
  unlessStudent(seen) ?? (studentIn(seen).student.gamble ? refuse('offer-waiting') : undefined);

export const studentIn = ({ satchel }: PlayerView): StudentView => need(satchel, 'a student');

export const eventNumber = (byDefault: 'The next' | 'The latest' | 'Every event') =>
  optional(number({ label: 'Event number', describe: `${byDefault}, if left out`, min: 1, max: MAX_EPISODES }));

export const asOption = (character: Character): Option<CharacterId> => ({
  value: character.id,
  label: character.name,
  hint: standing(character),
});

export type Test = (character: Character, seen: PlayerView) => boolean;

/** One of the student's own characters, among those that pass a test. */
export const mine = (label: string, test: Test) =>
  choice({
    label,
    options: (seen) => myCharacters(seen).flatMap((character) => (test(character, seen) ? [asOption(character)] : [])),
  });

export const anyOfMine = (seen: PlayerView, test: Test): boolean =>
  myCharacters(seen).some((character) => test(character, seen));

export const unlessAnyOfMine = (seen: PlayerView, test: Test, otherwise: Refusal): Refusal | undefined =>
  anyOfMine(seen, test) ? undefined : otherwise;

/** While powers are being resolved, nothing may change under them. */
export const unlessSettled = (seen: PlayerView): Refusal | undefined =>
  unlessTeacher(seen) ?? (seen.phase === 'reckoning' ? refuse('mid-reckoning') : undefined);
