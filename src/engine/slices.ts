import { setImmediate } from 'node:timers/promises';

// Long work is done a slice at a time, and other tables are answered in between.

export const SLICE = 250;

const SLICE_MS = 8;

/** One for the whole process, so that many short lists in a row are no longer a slice than one long list. */
let sliceBegan = 0;

/** Lets other work run, between two steps that cannot be divided. */
export async function endSlice(): Promise<void> {
  await setImmediate();
  sliceBegan = performance.now();
}

/** Slices of (0, last]. */
export async function* slices(last: number): AsyncGenerator<[after: number, through: number]> {
  for (let after = 0; after < last; after += SLICE) {
    if (after > 0) await endSlice();
    yield [after, Math.min(after + SLICE, last)];
  }
}

export async function mapInSlices<Item, Result>(
  items: Iterable<Item>,
  make: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(make(item, results.length));
    if (results.length % SLICE === 0 || performance.now() - sliceBegan >= SLICE_MS) await endSlice();
  }
  return results;
}
