import { compact, dice, everyone, join, line, type Phrase, player, type SeatId, userText } from '../engine/index.ts';
import { type Draw, drawAt, seededRandom } from '../engine/random.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import type { Text } from '../engine/text.ts';
import type { UserText } from '../engine/user-text.ts';
import { spaced, splitRoll } from './dice-notation.ts';
import type { Actor, Result } from './guards.ts';
import { voiceOf } from './speech.ts';
import { announcements } from './text/announcements.ts';
import { refused } from './text/refusals.ts';
import type { TableTransaction } from './transaction.ts';

export const MAX_DICE = 100;
export const MAX_SIDES = 1000;
export const MAX_FORMULA = 100;

/** Where luck alone takes exploding or rerolled dice this far, they stop. */
export const MAX_DRAWS = 2 * MAX_DICE;

type Library = typeof import('@dice-roller/rpg-dice-roller');
type Die = (sides: number) => number;

export interface Formula {
  readonly notation: string;
  readonly label: UserText | undefined;
  roll(die: Die): Outcome;
}

interface Outcome {
  /** Every die, in the order that it fell. */
  readonly faces: readonly number[];
  /** Missing if the dice went on for too long, or a division was by zero. */
  readonly result?: { readonly working: Phrase; readonly total: number; readonly diceShown: number };
  readonly isTooBig?: boolean;
}

function evaluate({ DiceRoll, NumberGenerator, Results }: Library, notation: string, die: Die, most: number): Outcome {
  const faces: number[] = [];
  // The library's own hook for a generator is not told the die's sides, which a draw must have to be checked.
  NumberGenerator.generator.integer = (_one, sides) => {
    if (faces.length === most || sides < 2 || sides > MAX_SIDES) throw new RangeError('Too big a roll');
    const face = die(sides);
    faces.push(face);
    return face;
  };
  try {
    const { rolls, total } = new DiceRoll(notation);
    const shownOf = (part: (typeof rolls)[number]): Phrase => {
      if (!(part instanceof Results.RollResults)) return spaced(String(part));
      const valuesOf = (isKept: boolean) => part.rolls.flatMap((it) => (it.useInTotal === isKept ? it.value : []));
      return announcements.diceKept(valuesOf(true), valuesOf(false));
    };
    const diceShown = rolls.flatMap((part) => (part instanceof Results.RollResults ? part.rolls : [])).length;
    const result = { working: join(rolls.map(shownOf), ''), total, diceShown };
    return Math.abs(total) <= Number.MAX_SAFE_INTEGER ? { faces, result } : { faces };
  } catch (error) {
    return { faces, isTooBig: error instanceof RangeError };
  }
}

/**
 * A formula is refused on a trial with dice of its own. A refusal that came of the table's dice would tell the player
 * how they were about to fall.
 */
export async function parseDice(typed: string): Promise<Formula | Refusal> {
  const split = typed.length <= MAX_FORMULA ? splitRoll(typed) : undefined;
  if (!split) return refused('bad-dice');
  // Its arithmetic takes tens of megabytes, which a bot where nobody rolls need not pay.
  const library = await import('@dice-roller/rpg-dice-roller');
  const { notation, label } = split;
  const trial = evaluate(library, notation, seededRandom('trial').roll, MAX_DICE);
  if (trial.isTooBig) return refused('too-many-dice', MAX_DICE, MAX_SIDES);
  if (trial.faces.length === 0) return refused('bad-dice');
  return {
    notation,
    label: label ? userText(label) : undefined,
    roll: (die) => evaluate(library, notation, die, MAX_DRAWS),
  };
}

/** "Anna rolls 2d6 + 1 (sneaking): [3] [4] + 1 = 8". */
export function rollFormula(who: Phrase, { notation, label, roll }: Formula, die: Die): Text {
  const { faces, result } = roll(die);
  const heading = announcements.rolls(who, spaced(notation), label);
  if (!result) return join([heading, announcements.noTotal(dice(faces))], ' ');
  const { working, total, diceShown } = result;
  // A reroll replaces a die, and `!!` adds several into one.
  const hidden = diceShown < faces.length && announcements.asTheyFell(dice(faces));
  return join(compact([heading, announcements.total(working, total), hidden]), ' ');
}

/**
 * A roll for a house rule. It comes from the table's seed, so it can be checked, and leaves the game's dice alone.
 * Its label is speech: a silenced player has none, and during a pause it stays out of the log.
 */
export function houseRoll(tx: TableTransaction, actor: Actor, seat: SeatId, formula: Formula): Result {
  const { record } = tx;
  const voice = formula.label && voiceOf(tx, actor.id);
  if (isRefusal(voice)) return voice;
  const label = tx.keep(formula.label, actor.id);
  const isPaused = record.status === 'paused';
  const draws: Draw[] = [];
  const text = rollFormula(player(seat), { ...formula, label: isPaused ? undefined : label }, (sides) => {
    const index = -++record.houseRolls;
    const value = drawAt(record.seed, index, sides);
    draws.push({ index, sides, value });
    return value;
  });
  tx.addMove({ kind: 'roll', seat, draws });
  tx.post.manner = 'speech';
  tx.tell(line('dice', text), everyone, { seat });
  if (label && isPaused) tx.notify(label);
  return undefined;
}
