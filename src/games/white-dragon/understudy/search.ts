import { answersTo, handWithout } from '../rules/contest.ts';

interface Play {
  readonly dice: number[];
  /** Absent when the answer takes the last die. */
  readonly lead?: number;
}

/**
 * A play that wins a sober conversation against any defence, as its dice lie. With nothing led, it has no `dice`.
 * A spare die never hurts, so only answers with none to spare are tried.
 */
export function winningPlay(
  hand: number[],
  against: number[],
  led: number | null,
  isProposer: boolean,
): Play | undefined {
  const known = new Map<string, boolean>();

  function winningLead(mine: number[], theirs: number[], proposing: boolean): number | undefined {
    return [...new Set(mine)].findLast((die) => !winningAnswer(theirs, handWithout(mine, [die]), die, !proposing));
  }

  function winsLeading(mine: number[], theirs: number[], proposing: boolean): boolean {
    if (mine.length === 0) return theirs.length === 0 && !proposing;
    const key = `${mine.join('')} ${theirs.join('')} ${proposing}`;
    const wins = known.get(key) ?? winningLead(mine, theirs, proposing) !== undefined;
    known.set(key, wins);
    return wins;
  }

  function winningAnswer(mine: number[], theirs: number[], led: number, proposing: boolean): number[] | undefined {
    return answersTo(led, mine).find((dice) => winsLeading(handWithout(mine, dice), theirs, proposing));
  }

  const dice = led === null ? [] : winningAnswer(hand, against, led, isProposer);
  if (!dice) return undefined;
  const left = handWithout(hand, dice);
  return winsLeading(left, against, isProposer) ? { dice, lead: winningLead(left, against, isProposer) } : undefined;
}
