import { bold, join, type Option, type Phrase, signed, t } from '../../../engine/index.ts';
import { readyChance } from '../rules/advice.ts';
import { kills } from '../rules/danger.ts';
import { type Chance, type Die, likelihood } from '../rules/dice.ts';
import { aimsFor, CHANCES, picksAiming } from '../rules/orders.ts';
import { bonusFor, chanceFor, type DiePick, diceRolled, lentDice, modifiersCount, parsePicks } from '../rules/roll.ts';
import { type ChallengeStep, during } from '../rules/step.ts';
import type { Aim, Table } from '../state.ts';
import { aDie, dieName } from './phrases.ts';

export function pickLabel(pick: DiePick): string {
  if (pick === 'lent') return 'Only what has been lent';
  return pick.startsWith('my-') ? `Your own ${pick.slice('my-'.length)}` : `${pick} from the bowl`;
}

/** It is never rounded to a certainty that the fraction denies. */
function percentage(chance: Chance): string {
  if (chance.ways === chance.outOf) return 'certain';
  const percent = Math.round(likelihood(chance) * 100);
  return `${percent > 99 ? 'over 99' : percent < 1 ? 'under 1' : percent}%`;
}

export function chanceText(chance: Chance): string {
  const { ways, outOf } = chance;
  if (ways === 0n) return 'none. These dice cannot reach it';
  return ways === outOf ? percentage(chance) : `${ways} in ${outOf} (${percentage(chance)})`;
}

/** "d12 + own d6 (92%)". */
export function rollText(table: Table, step: ChallengeStep, picks: readonly DiePick[]): string {
  const dice = picks.flatMap((pick) =>
    pick === 'lent' ? lentDice(step).map((die) => `lent ${dieName(die)}`) : pick.replace('my-', 'own '),
  );
  return `${dice.join(' + ')} (${percentage(readyChance(table, step, picks))})`;
}

export function aimName(aim: Aim): string {
  if (aim === 'decline') return 'Decline';
  return aim === 'anyway' ? 'Roll, however poor the odds' : `Roll for a chance of ${100 * CHANCES[aim]}% or more`;
}

/** A roll that is made now is named by its dice, and two aims that take the same dice are one choice. */
export function aimOptions(table: Table, step: ChallengeStep, time: 'now' | 'ahead'): Option<Aim>[] {
  const options = aimsFor(table, step).map((value) => {
    const picks = picksAiming(table, step, value);
    const dice = picks && rollText(table, step, picks);
    return time === 'now'
      ? { value, label: dice ?? aimName(value) }
      : { value, label: aimName(value), hint: dice && `Now: ${dice}` };
  });
  return [...new Map(options.map((option) => [option.label, option])).values()];
}

export function oddsSoFar(table: Table, picks: readonly DiePick[], strength: number | null, pocket?: Die): Phrase {
  const step = during(table, 'challenge');
  const dice = diceRolled(step, picks);
  if (dice.length === 0) {
    const next = modifiersCount(table) ? 'Pick dice to see your exact chance.' : 'Any one die will do.';
    return `${next} Every die that you roll is spent.`;
  }
  const bonus = bonusFor(step, strength);
  const left = table.bowl.length - parsePicks(picks).bowl.length - (pocket ? 1 : 0);
  return join(
    [
      `Rolling ${dice.map(dieName).join(' + ')}${bonus === 0 ? '' : `, with ${signed(bonus)}`}.`,
      bold(`Your chance: ${chanceText(chanceFor(step, picks, strength))}.`),
      t`${pocket ? `You pocket ${aDie(pocket)}. ` : ''}That leaves ${left === 0 ? 'nothing' : left} in the bowl.`,
    ],
    '\n',
  );
}

export const hopeless = ({ danger }: ChallengeStep): string =>
  `These dice cannot reach ${danger.difficulty}. You will fail, and they will be spent.${kills(danger, 'failing') ? ' Failing can kill.' : ''}`;

export const FATAL_DECLINE = 'The Referee has said that declining this can kill your character.';
