import { kit, need, type Option, type Refusal } from '../../../engine/index.ts';
import type { Character, CharacterId, Classroom } from '../classroom.ts';
import type { Event } from '../event.ts';
import { myCast, type Satchel, type Seen } from '../seen.ts';
import { MAX_EPISODES } from '../sheet/episode.ts';
import { refuse } from '../wording/refusals.ts';
import { standing } from '../wording/terms.ts';

export const { action, lookup, choice, list, flag, number, text, file, seat, optional, when } = kit<
  Classroom,
  Seen,
  Event
>();

export const unlessTeacher = ({ desk }: Seen): Refusal | undefined => (desk ? undefined : refuse('not-teacher'));

export function unlessStudent({ satchel, desk }: Seen): Refusal | undefined {
  if (satchel) return undefined;
  return refuse(desk ? 'not-student' : 'at-the-door');
}

export const unlessStudentIn = (seen: Seen, phase: Seen['phase'], otherwise: Refusal): Refusal | undefined =>
  unlessStudent(seen) ?? (seen.phase === phase ? undefined : otherwise);

/** A result on hold is settled before anything else is risked. */
export const unlessFreeToAct = (seen: Seen): Refusal | undefined =>
  unlessStudent(seen) ?? (satchelIn(seen).student.gamble ? refuse('offer-waiting') : undefined);

export const satchelIn = ({ satchel }: Seen): Satchel => need(satchel, 'a student');

export const eventNumber = (byDefault: 'The next' | 'The latest' | 'Every event') =>
  optional(number({ label: 'Event number', describe: `${byDefault}, if left out`, min: 1, max: MAX_EPISODES }));

export const asOption = (character: Character): Option<CharacterId> => ({
  value: character.id,
  label: character.name,
  hint: standing(character),
});

export type Test = (character: Character, seen: Seen) => boolean;

/** One of the student's own characters, among those that pass a test. */
export const mine = (label: string, test: Test) =>
  choice({
    label,
    options: (seen) => myCast(seen).flatMap((character) => (test(character, seen) ? [asOption(character)] : [])),
  });

export const anyOfMine = (seen: Seen, test: Test): boolean => myCast(seen).some((character) => test(character, seen));

export const unlessAnyOfMine = (seen: Seen, test: Test, otherwise: Refusal): Refusal | undefined =>
  anyOfMine(seen, test) ? undefined : otherwise;

/** While powers are being resolved, nothing may change under them. */
export const unlessSettled = (seen: Seen): Refusal | undefined =>
  unlessTeacher(seen) ?? (seen.phase === 'reckoning' ? refuse('mid-reckoning') : undefined);
