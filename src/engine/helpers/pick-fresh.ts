import type { Random } from '../random.ts';

/** Something from a stock that nobody has yet or, once all are taken, anything from it. */
export function pickFresh<T>(random: Random, stock: readonly T[], isTaken: (item: T) => boolean): T {
  const unused = stock.filter((item) => !isTaken(item));
  return random.pick(unused.length > 0 ? unused : stock);
}
