import type { Name } from '../../../engine/index.ts';
import type { Class } from './episode.ts';

/** A character's place in `characters`. Places are shuffled, so that none points to a student. */
export type CharacterId = number;

/** `gone` belonged to a student who left before the class saw their characters. */
export type Status = 'free' | 'gulag' | 'exile' | 'dead' | 'gone';
export type Refuge = 'west' | 'south' | 'asia';
export type Faction = 'stalin' | 'trotsky';

/** All of it is public. Whose it is, is not. */
export interface Character {
  readonly id: CharacterId;
  name: Name;
  class: Class;
  status: Status;
  pips: number;
  /** The class that they began in, by which the debrief counts them. */
  born: Class;
  /** Their first round. */
  readonly joined: number;
  died?: number;
  readonly relative?: true;
  faction?: Faction;
  /** Fate rolls left to serve. */
  term?: number;
  /** Sentenced, and has not rolled since: Stalin's favour can still cancel it. */
  newlySentenced?: true;
  refuge?: Refuge;
  books?: number;
  /** Has published since the last fate roll. */
  inPrint?: true;
  favours?: number;
  hasBackstabbed?: true;
}

export const isAlive = ({ status }: Character): boolean => status !== 'dead' && status !== 'gone';

export const isFree = ({ status }: Character): boolean => status === 'free';

export const isPrisoner = ({ status }: Character): boolean => status === 'gulag';
