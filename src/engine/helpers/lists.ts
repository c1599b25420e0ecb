export const without = <T>(items: readonly T[], ...unwanted: (T | undefined)[]): T[] =>
  items.filter((item) => !unwanted.includes(item));

type Nothing = false | 0 | '' | null | undefined;

/** For a list whose items each have a condition: `compact([roll, canHelp && help])`. */
export const compact = <T>(items: readonly (T | Nothing)[]): T[] => items.filter((item): item is T => Boolean(item));

export const ascending = (numbers: readonly number[]): number[] => numbers.toSorted((a, b) => a - b);
