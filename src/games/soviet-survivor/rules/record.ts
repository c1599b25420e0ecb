import type { Subject } from '../events.ts';
import { type Character, isAlive, type PublicState, rollOf, type Student } from '../state.ts';

/** The last round in which a character's student knows what became of them. */
export function latestResult({ phase, round }: PublicState, student: Student, character: Character): number {
  if (!isAlive(character)) return Math.min(character.died ?? round, round);
  return phase === 'aftermath' || phase === 'over' || rollOf(student, character.id) ? round : round - 1;
}

/** Whether a line is about the character, and the event, that were chosen. */
export const isAmong = (chosen: Partial<Subject>, { who, round }: Subject): boolean =>
  who === (chosen.who ?? who) && round === (chosen.round ?? round);

export const isNameable = (board: PublicState, student: Student, character: Character): boolean =>
  isAlive(character) && latestResult(board, student, character) < character.joined;
