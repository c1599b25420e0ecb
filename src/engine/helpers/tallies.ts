/** The items that tie for the highest score. Each later score breaks the ties of those before it. */
export function highest<T>(items: readonly T[], ...scores: ((item: T) => number)[]): T[] {
  return scores.reduce<T[]>(
    (tied, score) => {
      const best = Math.max(...tied.map(score));
      return tied.filter((item) => score(item) === best);
    },
    [...items],
  );
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export const howMany = <T>(items: readonly (T | undefined)[], wanted: T): number =>
  items.filter((item) => item === wanted).length;

/** The candidates who tie for the most votes: all of them, if nobody voted. */
export const mostVoted = <T>(candidates: readonly T[], votes: readonly (T | undefined)[]): T[] =>
  highest(candidates, (candidate) => howMany(votes, candidate));
