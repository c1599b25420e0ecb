// Dice, as players type them.

const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

const OWN = '(?:(?:my|your) own|my|own)[ -]';

const DICE = new RegExp(
  String.raw`\b(${OWN})?(?:([1-9]|a|${COUNTS.join('|')}) ?[x×*]? ?)?((?:of )?${OWN})?(d\d+)(?:['’]?s)?\b`,
  'gi',
);

const countOf = (typed = 'a'): number => Number(typed) || COUNTS.indexOf(typed.toLowerCase()) + 1 || 1;

/** "2d6" and "two d6s" are "d6,d6", and "my d6" is "my-d6". */
export const oneByOne = (typed: string): string =>
  typed.replace(/\s+/g, ' ').replace(DICE, (_, ownBefore, count, ownAfter, die: string) =>
    Array(countOf(count))
      .fill(ownBefore || ownAfter ? `my-${die}` : die)
      .join(),
  );
