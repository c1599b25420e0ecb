import type { Refusal } from '../../../engine/index.ts';
import { myCharacters, type PlayerView, studentIn } from '../observe.ts';
import type { Character } from '../rules/character.ts';
import type { Phase } from '../state.ts';
import { refuse } from '../text/refusals.ts';

export const unlessTeacher = ({ teacher }: PlayerView): Refusal | undefined =>
  teacher ? undefined : refuse('not-teacher');

export function unlessStudent({ student, teacher }: PlayerView): Refusal | undefined {
  if (student) return undefined;
  return refuse(teacher ? 'not-student' : 'at-the-door');
}

export const unlessDealt = ({ undealt, teacher }: PlayerView): Refusal | undefined =>
  undealt && !teacher ? refuse('not-dealt') : undefined;

export const unlessStudentIn = (seen: PlayerView, phase: Phase, otherwise: Refusal): Refusal | undefined =>
  unlessStudent(seen) ?? (seen.phase === phase ? undefined : otherwise);

/** A result on hold is settled before anything else is risked. */
export const unlessFreeToAct = (seen: PlayerView): Refusal | undefined =>
  unlessStudent(seen) ?? (studentIn(seen).gamble ? refuse('offer-waiting') : undefined);

/** While powers are being resolved, nothing may change under them. */
export const unlessSettled = (seen: PlayerView): Refusal | undefined =>
  unlessTeacher(seen) ?? (seen.phase === 'reckoning' ? refuse('mid-reckoning') : undefined);

export type Test = (character: Character, seen: PlayerView) => boolean;

export const myMatching = (seen: PlayerView, test: Test): Character[] =>
  myCharacters(seen).filter((character) => test(character, seen));

export const unlessAnyOfMine = (seen: PlayerView, test: Test, otherwise: Refusal): Refusal | undefined =>
  myMatching(seen, test).length > 0 ? undefined : otherwise;
