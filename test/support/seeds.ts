import { sha256 } from '../../src/engine/random.ts';

/** A `makeSeed` that gives the same seeds on every run. */
export function fixedSeeds(seed = 'fixed') {
  let made = 0;
  return () => sha256(`${seed} ${made++}`);
}
