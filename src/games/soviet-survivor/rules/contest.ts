import { sum } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import type { Contender, Contest } from '../state.ts';
import type { CharacterId } from './character.ts';

export const score = ({ dice, bonus }: Contender): number => sum(dice) + bonus;

/** Above zero if the first contender is winning. The larger side of a battle wins a tie. */
function lead({ over, contenders: [first, second] }: Contest): number {
  return score(first) - score(second) || (over === 'battle' ? first.bonus - second.bonus : 0);
}

export const isWon = (contest: Contest): boolean => lead(contest) > 0;

export const loserOf = (contest: Contest): Contender => contest.contenders[isWon(contest) ? 1 : 0];

export const winnerOf = (contest: Contest): Contender => contest.contenders[isWon(contest) ? 0 : 1];

/** Both roll, for as long as they tie. */
function breakTies(contest: Contest, ctx: Ctx): Contest {
  while (lead(contest) === 0) for (const contender of contest.contenders) contender.dice = ctx.dice.rollMany(2);
  return contest;
}

const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** Of the 36 throws of two dice. */
const waysToThrow = (total: number): number => 6 - Math.abs(total - 7);

/** The chance of winning a power's roll-off with this bonus, before any re-roll. Ties are rolled again. */
export function chanceWith(bonus: number): number {
  let [wins, losses] = [0, 0];
  for (const mine of TOTALS) {
    for (const theirs of TOTALS) {
      const ways = waysToThrow(mine) * waysToThrow(theirs);
      if (mine + bonus > theirs) wins += ways;
      if (mine + bonus < theirs) losses += ways;
    }
  }
  return wins / (wins + losses);
}

type Entrant = readonly [who: CharacterId, bonus: number];

export function rollOff(over: Contest['over'], first: Entrant, second: Entrant, ctx: Ctx): Contest {
  const enter = ([who, bonus]: Entrant): Contender => ({ who, bonus, dice: ctx.dice.rollMany(2) });
  return breakTies({ over, contenders: [enter(first), enter(second)] }, ctx);
}

export function rerollLoser(contest: Contest, ctx: Ctx): void {
  const loser = loserOf(contest);
  loser.dice = ctx.dice.rollMany(2);
  loser.rerolled = true;
  breakTies(contest, ctx);
}
