import { everyone } from '../engine/audience.ts';
import { sum } from '../engine/helpers/tallies.ts';
import { line } from '../engine/line.ts';
import { type Draw, drawAt } from '../engine/random.ts';
import type { Refusal } from '../engine/refusal.ts';
import type { SeatId } from '../engine/seat.ts';
import { dice, type Phrase, player, type Text, t } from '../engine/text.ts';
import { announcements } from './text/announcements.ts';
import { refused } from './text/refusals.ts';
import type { TableTransaction } from './transaction.ts';

export const MAX_DICE = 100;
export const MAX_SIDES = 1000;
export const MAX_FORMULA = 100;

/** Some dice, or with no `sides` a plain number, to add or take away. */
export interface Term {
  readonly sign: 1 | -1;
  readonly count: number;
  readonly sides?: number;
}

export function parseDice(typed: string): Term[] | Refusal {
  const text = typed
    .toLowerCase()
    .replaceAll('−', '-')
    .replace(/\s*([+-])\s*/g, '$1')
    .trim();
  if (text.length > MAX_FORMULA) return refused('bad-dice');
  const terms: Term[] = [];
  for (const part of text.split(/(?=[+-])/)) {
    const [, sign, count, sides, number] = /^([+-]?)(?:(\d*)d(\d+|%)|(\d{1,6}))$/.exec(part) ?? [];
    if (sign === undefined) return refused('bad-dice');
    const size = sides === undefined ? {} : { sides: sides === '%' ? 100 : Number(sides) };
    terms.push({ sign: sign === '-' ? -1 : 1, count: Number(number ?? (count || 1)), ...size });
  }
  const rolled = terms.filter(({ sides }) => sides !== undefined);
  if (rolled.length === 0 || rolled.some(({ count }) => count === 0)) return refused('bad-dice');
  const isTooBig =
    sum(rolled.map(({ count }) => count)) > MAX_DICE || rolled.some(({ sides = 0 }) => sides < 2 || sides > MAX_SIDES);
  return isTooBig ? refused('too-many-dice', MAX_DICE, MAX_SIDES) : terms;
}

/** "Anna rolls 2d6 + 1: [3] [4] + 1 = 8". */
export function rollTerms(who: Phrase, terms: readonly Term[], roll: (sides: number) => number): Text {
  const results = terms.map(({ sign, count, sides }, index) => {
    const faces = sides === undefined ? undefined : Array.from({ length: count }, () => roll(sides));
    const operator = sign < 0 ? '− ' : index > 0 ? '+ ' : '';
    return {
      formula: `${operator}${count}${sides === undefined ? '' : `d${sides}`}`,
      shown: t`${operator}${faces ? dice(faces) : count}`,
      value: sign * (faces ? sum(faces) : count),
    };
  });
  const formula = results.map((result) => result.formula).join(' ');
  const total = sum(results.map(({ value }) => value));
  const shown = results.map((result) => result.shown);
  return announcements.rolled(who, formula, shown, total);
}

/** A roll for a house rule. It comes from the table's seed, so it can be checked, and leaves the game's dice alone. */
export function houseRoll(tx: TableTransaction, seat: SeatId, terms: readonly Term[]): void {
  const { record } = tx;
  const draws: Draw[] = [];
  const text = rollTerms(player(seat), terms, (sides) => {
    const index = -++record.houseRolls;
    const value = drawAt(record.seed, index, sides);
    draws.push({ index, sides, value });
    return value;
  });
  tx.addMove({ kind: 'roll', seat, draws });
  tx.post.manner = 'speech';
  tx.tell(line('dice', text), everyone, { seat });
}
