import { seededRandom, sha256 } from '../../src/engine/random.ts';

/** A host's `makeSeed`, which gives the same seeds on every run. */
export function fixedSeeds(seed = 'fixed') {
  let made = 0;
  return () => sha256(`${seed} ${made++}`);
}

/**
 * Dice for a `InMemoryTable`'s `roll`. They are seeded until `dice.script(...)` is called; from then on every draw must
 * have been scripted, until `dice.release()`. `pick` among n items draws a die of n sides.
 */
export function scriptedDice(seed = 'scripted') {
  const seeded = seededRandom(seed);
  let queue: number[] | undefined;
  return {
    script(...faces) {
      queue = [...(queue ?? []), ...faces];
    },
    release() {
      queue = undefined;
    },
    left: () => queue ?? [],
    roll(sides) {
      if (!queue) return seeded.roll(sides);
      const face = queue.shift();
      if (face === undefined || face > sides) throw new Error(`A d${sides} was rolled, and the script has ${face}`);
      return face;
    },
  };
}
