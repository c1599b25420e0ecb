export const without = <T>(items: readonly T[], ...unwanted: (T | undefined)[]): T[] =>
  items.filter((item) => !unwanted.includes(item));
