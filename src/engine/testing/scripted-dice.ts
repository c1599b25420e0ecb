import { seededRandom } from '../random.ts';

/**
 * Dice for an `InMemoryTable`'s `roll`. They are seeded until `script` is called; from then on every draw must have
 * been scripted, until `release`. A `pick` among n items draws a die of n sides.
 */
export function scriptedDice(seed = 'scripted') {
  const seeded = seededRandom(seed);
  let queue: number[] | undefined;
  return {
    script(...faces: number[]): void {
      queue = [...(queue ?? []), ...faces];
    },
    release(): void {
      queue = undefined;
    },
    left: (): number[] => queue ?? [],
    roll(sides: number): number {
      if (!queue) return seeded.roll(sides);
      const face = queue.shift();
      if (face === undefined || face > sides) throw new Error(`A d${sides} was rolled, and the script has ${face}`);
      return face;
    },
  };
}
