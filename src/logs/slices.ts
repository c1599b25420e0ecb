import { setImmediate } from 'node:timers/promises';

// Long work is done a slice at a time, and other tables are answered in between.

export const SLICE = 250;

/** Slices of (0, last]. */
export async function* slices(last: number): AsyncGenerator<[after: number, through: number]> {
  for (let after = 0; after < last; after += SLICE) {
    if (after > 0) await setImmediate();
    yield [after, Math.min(after + SLICE, last)];
  }
}

export async function mapInSlices<Item, Result>(
  items: readonly Item[],
  make: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for await (const [after, through] of slices(items.length)) {
    for (const item of items.slice(after, through)) results.push(make(item));
  }
  return results;
}
