import { highest, need, type SeatId } from '../../../engine/index.ts';
import { characterOf, type Table } from '../state.ts';
import { kills } from './danger.ts';
import { type Chance, likelihood } from './dice.ts';
import { CRAZY } from './difficulty.ts';
import { chanceFor, type DiePick, lentDice, modifiersCount, picksFor } from './roll.ts';
import { suitsDanger } from './situations.ts';
import type { ChallengeStep } from './step.ts';

/** The first of a character's strengths that suits the danger, by its place on the sheet. */
export function fittingStrength(table: Table, seat: SeatId, among: 'all' | 'known'): number | null {
  const { strengths } = characterOf(table, seat);
  const place = strengths.findIndex(({ words, known }) => (known || among === 'all') && suitsDanger(table, words));
  return place >= 0 && modifiersCount(table) ? place : null;
}

/** A strength that suits the danger and is no secret. Claiming it costs nothing, so every ready roll does. */
export const evidentStrength = (table: Table, { challenge }: ChallengeStep): number | null =>
  fittingStrength(table, challenge.seat, 'known');

export const readyChance = (table: Table, step: ChallengeStep, picks: readonly DiePick[]): Chance =>
  chanceFor(step, picks, evidentStrength(table, step));

export const EVEN = 0.5;
export const LIKELY = 0.7;
export const SAFE = 0.9;

/** The chance that is worth its dice: more where failing can kill. */
export const sensibleChance = ({ danger }: ChallengeStep): number => (kills(danger, 'failing') ? SAFE : LIKELY);

export const isBestDeclined = ({ danger }: ChallengeStep): boolean =>
  danger.difficulty >= CRAZY && !kills(danger, 'declining');

/** With every die that the character could roll. */
export function bestChance(table: Table, step: ChallengeStep): number {
  const picks = picksFor(table, step);
  return picks.length > 0 ? likelihood(readyChance(table, step, picks)) : 0;
}

/** Adds the smallest die that makes the chance `enough`, or else the largest, until it is or none is left. */
export function picksReaching(table: Table, step: ChallengeStep, strength: number | null, enough: number): DiePick[] {
  const picks: DiePick[] = lentDice(step).length > 0 ? ['lent'] : [];
  const left = picksFor(table, step).filter((pick) => pick !== 'lent');
  const odds = (...more: DiePick[]): number => likelihood(chanceFor(step, [...picks, ...more], strength));
  while (left.length > 0 && (picks.length === 0 || odds() < enough)) {
    const [best] = highest([...new Set(left)], (pick) => (odds(pick) >= enough ? 2 - odds(pick) : odds(pick)));
    picks.push(...left.splice(left.indexOf(need(best, 'a die')), 1));
  }
  return picks;
}

const MOST_ON_A_BUTTON = 4;

/** Up to three rolls that take one press, from the thriftiest to the safest. None is hopeless. */
export function readyRolls(table: Table, step: ChallengeStep): DiePick[][] {
  const rolls = [EVEN, LIKELY, SAFE]
    .map((enough) => picksReaching(table, step, evidentStrength(table, step), enough))
    .filter(
      (picks) => picks.length > 0 && picks.length <= MOST_ON_A_BUTTON && readyChance(table, step, picks).ways > 0n,
    );
  return [...new Map(rolls.map((picks) => [picks.join(), picks])).values()];
}

/** The thriftiest of those rolls that gives a sensible chance, or else the safest. */
export function advisedRoll(table: Table, step: ChallengeStep): DiePick[] | undefined {
  if (isBestDeclined(step)) return undefined;
  const ready = readyRolls(table, step);
  return ready.find((picks) => likelihood(readyChance(table, step, picks)) >= sensibleChance(step)) ?? ready.at(-1);
}
