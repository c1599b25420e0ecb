import { need } from '../../../engine/index.ts';

export const SIDES = [4, 6, 8, 10, 12] as const;

/** A die, by its number of sides. */
export type Die = (typeof SIDES)[number];

export const PERSONAL_DIE: Die = 6;

export const freshBowl = (characters: number): Die[] => [
  ...Array.from({ length: characters }, (): Die[] => [4, 6, 8]).flat(),
  10,
  10,
  12,
];

/** Each kind of die that is there, smallest first. */
export const kindsOf = (dice: readonly Die[]): Die[] => SIDES.filter((die) => dice.includes(die));

export function take(from: Die[], die: Die): Die {
  const place = from.indexOf(die);
  return need(place < 0 ? undefined : from.splice(place, 1)[0], `a d${die} to take`);
}

/** A fraction in its lowest terms. A whole bowl has more outcomes than a number can count. */
export interface Chance {
  readonly ways: bigint;
  readonly outOf: bigint;
}

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));

/** The exact chance that these dice total `target` or more. */
export function chanceOf(dice: readonly Die[], target: number): Chance {
  // Counts the ways to make each total that falls short, which are few however many dice there are.
  let short = Array.from({ length: Math.max(0, target) }, (_, total): bigint => (total === 0 ? 1n : 0n));
  let outOf = 1n;
  for (const die of dice) {
    const before = short;
    short = before.map((_, total) => before.slice(Math.max(0, total - die), total).reduce((a, b) => a + b, 0n));
    outOf *= BigInt(die);
  }
  const ways = short.reduce((left, failures) => left - failures, outOf);
  const common = gcd(ways, outOf);
  return { ways: ways / common, outOf: outOf / common };
}

export const likelihood = ({ ways, outOf }: Chance): number => Number(ways) / Number(outOf);
