import { setImmediate } from 'node:timers/promises';

// Long work is done a slice at a time, and other tables are answered in between.

export const SLICE = 250;

/** Items that are slow, such as pages of prose, end a slice early. */
const SLICE_MS = 8;

/** Ends a slice, between two steps that cannot be divided. */
export const endSlice = (): Promise<void> => setImmediate();

/** Slices of (0, last]. */
export async function* slices(last: number): AsyncGenerator<[after: number, through: number]> {
  for (let after = 0; after < last; after += SLICE) {
    if (after > 0) await setImmediate();
    yield [after, Math.min(after + SLICE, last)];
  }
}

export async function mapInSlices<Item, Result>(
  items: Iterable<Item>,
  make: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let began = performance.now();
  for (const item of items) {
    results.push(make(item, results.length));
    if (results.length % SLICE > 0 && performance.now() - began < SLICE_MS) continue;
    await setImmediate();
    began = performance.now();
  }
  return results;
}
