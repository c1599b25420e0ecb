import { createHash, createHmac, randomBytes } from 'node:crypto';
import { need } from './need.ts';

export interface Random {
  /** One die, from 1 to `sides`. Everything else here is made of these. */
  roll(sides?: number): number;
  rollMany(count: number, sides?: number): number[];
  /** True `times` times in `outOf`. */
  chance(times: number, outOf: number): boolean;
  /** Draws nothing when there is only one item. */
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

export function makeRandom(roll: (sides: number) => number): Random {
  const index = (length: number): number => (length > 1 ? roll(length) - 1 : 0);
  return {
    roll: (sides = 6) => roll(sides),
    rollMany: (count, sides = 6) => Array.from({ length: count }, () => roll(sides)),
    chance: (times, outOf) => roll(outOf) <= times,
    pick: (items) => need(items[index(items.length)], 'something to pick from'),
    shuffle(items) {
      const left = [...items];
      return items.flatMap(() => left.splice(index(left.length), 1));
    },
  };
}

/** 256 bits, in hexadecimal. */
export type Seed = string;

export const makeSeed = (): Seed => randomBytes(32).toString('hex');

/** The SHA-256 of a text. For a seed, this is the hash that a game posts at its start. */
export const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

/** One die of a game: anyone with the seed can check it with `drawAt`. */
export interface Draw {
  readonly index: number;
  readonly sides: number;
  readonly value: number;
}

/** The table's dice count up from index 0, and roller n's from n times this. */
export const DRAWS_PER_ROLLER = 1_000_000;

/** A draw is made from 32 bits. */
export const MOST_SIDES = 2 ** 32;

/** HMAC-SHA-256 of "index:attempt", keyed by the seed. Attempts that would favour low faces are rejected. */
export function drawAt(seed: Seed, index: number, sides: number): number {
  if (!Number.isInteger(sides) || sides < 1 || sides > MOST_SIDES) throw new RangeError(`No die has ${sides} sides`);
  const fairBelow = MOST_SIDES - (MOST_SIDES % sides);
  for (let attempt = 0; ; attempt++) {
    const drawn = createHmac('sha256', seed).update(`${index}:${attempt}`).digest().readUInt32BE(0);
    if (drawn < fairBelow) return (drawn % sides) + 1;
  }
}

/** A repeatable stream for choices that are no part of a game: an understudy's, or a simulation's. */
export function seededRandom(seed: string): Random {
  let index = 0;
  return makeRandom((sides) => drawAt(seed, index++, sides));
}
