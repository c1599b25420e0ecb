import type { PublicState } from '../state.ts';
import { type Character, isAlive } from './character.ts';
import { CLASSES, type Class } from './episode.ts';

/** Relatives do not count toward the goal. */
export const counted = (characters: readonly Character[]): Character[] =>
  characters.filter(({ relative, status }) => !relative && status !== 'gone');

/** The characters who began in one class. */
export interface Cohort {
  readonly rank: Class;
  readonly size: number;
  /** The event in which each of its dead died. */
  readonly deaths: readonly number[];
}

export const cohortsOf = ({ characters, round }: PublicState): Cohort[] =>
  CLASSES.flatMap((rank) => {
    const born = counted(characters).filter((character) => character.born === rank);
    const deaths = born.filter((character) => !isAlive(character)).map(({ died = round }) => died);
    return born.length > 0 ? [{ rank, size: born.length, deaths }] : [];
  });
