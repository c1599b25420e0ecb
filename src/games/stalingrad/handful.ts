import { highest, howMany, need, type SeatId, sum } from '../../engine/index.ts';
import { COMPLICATION, CRAZY, type Table } from './campaign.ts';
import { dreadOf, kills, modifiersCount } from './danger.ts';
import { type Chance, chanceOf, type Die, kindsOf, likelihood, take } from './dice.ts';
import { characterOf } from './party.ts';
import { suitsDanger } from './situations.ts';
import type { Trial } from './step.ts';

/** A die from the bowl, a die of one's own, or nothing beyond what helpers have lent. */
export type DiePick = `d${Die}` | `my-d${Die}` | 'lent';

const MOST_PICKS = 25;

export const lentDice = ({ challenge }: Trial): Die[] => challenge.helps.flatMap(({ die }) => die ?? []);

/** Everything that the character could roll. Where one menu cannot hold it all, the commonest kinds are thinned. */
export function picksFor(table: Table, trial: Trial): DiePick[] {
  const lent: DiePick[] = lentDice(trial).length > 0 ? ['lent'] : [];
  const own = [...characterOf(table, trial.challenge.seat).pool];
  const bowl = [...table.bowl];
  while (lent.length + own.length + bowl.length > MOST_PICKS) {
    const kinds = [bowl, own].flatMap((heap) => kindsOf(heap).map((die) => ({ heap, die })));
    const commonest = need(highest(kinds, ({ heap, die }) => howMany(heap, die))[0], 'a die');
    take(commonest.heap, commonest.die);
  }
  const largestFirst = (dice: Die[]): Die[] => dice.sort((a, b) => b - a);
  return [
    ...lent,
    ...largestFirst(own).map((die): DiePick => `my-d${die}`),
    ...largestFirst(bowl).map((die): DiePick => `d${die}`),
  ];
}

export function parsePicks(picks: readonly DiePick[]): { bowl: Die[]; own: Die[] } {
  const after = (prefix: string): Die[] =>
    picks.filter((pick) => pick.startsWith(prefix)).map((pick) => Number(pick.slice(prefix.length)) as Die);
  return { bowl: after('d'), own: after('my-d') };
}

export function diceRolled(trial: Trial, picks: readonly DiePick[]): Die[] {
  const { bowl, own } = parsePicks(picks);
  return [...bowl, ...own, ...lentDice(trial)];
}

/** Something that is added to a roll. A trait is given by its place on the sheet of `seat`. */
export type Adjustment = { readonly seat: SeatId; readonly amount: number } & (
  | { readonly source: 'help' }
  | { readonly source: 'strength' | 'fear'; readonly place: number }
);

export function adjustmentsFor({ danger, challenge }: Trial, strength: number | null): Adjustment[] {
  if (danger.difficulty === COMPLICATION) return [];
  const claimed = (seat: SeatId, place: number | null): Adjustment[] =>
    place === null ? [] : [{ source: 'strength', seat, place, amount: 1 }];
  const helps = challenge.helps.flatMap(({ seat, die, strength: theirs }): Adjustment[] =>
    die ? claimed(seat, theirs) : [{ source: 'help', seat, amount: 1 }, ...claimed(seat, theirs)],
  );
  const dread = dreadOf(danger, challenge.seat);
  const fear: Adjustment[] = dread
    ? [{ source: 'fear', seat: dread.seat, place: dread.fear, amount: -dread.penalty }]
    : [];
  return [...claimed(challenge.seat, strength), ...helps, ...fear];
}

export const bonusFor = (trial: Trial, strength: number | null): number =>
  sum(adjustmentsFor(trial, strength).map(({ amount }) => amount));

export const chanceFor = (trial: Trial, picks: readonly DiePick[], strength: number | null): Chance =>
  chanceOf(diceRolled(trial, picks), trial.danger.difficulty - bonusFor(trial, strength));

/** A strength that suits the danger and is no secret. Claiming it costs nothing, so every ready roll does. */
export function evidentStrength(table: Table, { challenge }: Trial): number | null {
  const { strengths } = characterOf(table, challenge.seat);
  const place = strengths.findIndex(({ words, known }) => known && suitsDanger(table, words));
  return place >= 0 && modifiersCount(table) ? place : null;
}

export const readyChance = (table: Table, trial: Trial, picks: readonly DiePick[]): Chance =>
  chanceFor(trial, picks, evidentStrength(table, trial));

export const EVEN = 0.5;
const LIKELY = 0.7;
const SAFE = 0.9;

/** The chance that is worth its dice: more where failing can kill. */
export const sensibleChance = ({ danger }: Trial): number => (kills(danger, 'failing') ? SAFE : LIKELY);

export const isBestDeclined = ({ danger }: Trial): boolean => danger.difficulty >= CRAZY && !kills(danger, 'declining');

/** With every die that the character could roll. */
export function bestChance(table: Table, trial: Trial): number {
  const picks = picksFor(table, trial);
  return picks.length > 0 ? likelihood(readyChance(table, trial, picks)) : 0;
}

/** Adds the smallest die that makes the chance `enough`, or else the largest, until it is or none is left. */
export function handfulFor(table: Table, trial: Trial, strength: number | null, enough: number): DiePick[] {
  const picks: DiePick[] = lentDice(trial).length > 0 ? ['lent'] : [];
  const left = picksFor(table, trial).filter((pick) => pick !== 'lent');
  const odds = (...more: DiePick[]): number => likelihood(chanceFor(trial, [...picks, ...more], strength));
  while (left.length > 0 && (picks.length === 0 || odds() < enough)) {
    const [best] = highest([...new Set(left)], (pick) => (odds(pick) >= enough ? 2 - odds(pick) : odds(pick)));
    picks.push(...left.splice(left.indexOf(need(best, 'a die')), 1));
  }
  return picks;
}

const MOST_ON_A_BUTTON = 4;

/** Up to three rolls that take one press, from the thriftiest to the safest. None is hopeless. */
export function readyHandfuls(table: Table, trial: Trial): DiePick[][] {
  const handfuls = [EVEN, LIKELY, SAFE]
    .map((enough) => handfulFor(table, trial, evidentStrength(table, trial), enough))
    .filter(
      (picks) => picks.length > 0 && picks.length <= MOST_ON_A_BUTTON && readyChance(table, trial, picks).ways > 0n,
    );
  return [...new Map(handfuls.map((picks) => [picks.join(), picks])).values()];
}

/** The thriftiest of those rolls that gives a sensible chance, or else the safest. */
export function advisedHandful(table: Table, trial: Trial): DiePick[] | undefined {
  if (isBestDeclined(trial)) return undefined;
  const ready = readyHandfuls(table, trial);
  return ready.find((picks) => likelihood(readyChance(table, trial, picks)) >= sensibleChance(trial)) ?? ready.at(-1);
}
