import { bold, join, type Phrase, signed, t } from '../../../engine/index.ts';
import { COMPLICATION, type Table } from '../campaign.ts';
import { kills } from '../danger.ts';
import { type Chance, type Die, likelihood } from '../dice.ts';
import { bonusFor, chanceFor, type DiePick, diceRolled, lentDice, parsePicks, readyChance } from '../handful.ts';
import type { Trial } from '../step.ts';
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
export function handfulText(table: Table, trial: Trial, picks: readonly DiePick[]): string {
  const dice = picks.flatMap((pick) =>
    pick === 'lent' ? lentDice(trial).map((die) => `lent ${dieName(die)}`) : pick.replace('my-', 'own '),
  );
  return `${dice.join(' + ')} (${percentage(readyChance(table, trial, picks))})`;
}

export function oddsSoFar(
  table: Table,
  trial: Trial,
  picks: readonly DiePick[],
  strength: number | null,
  pocket?: Die,
): Phrase {
  const { danger } = trial;
  const dice = diceRolled(trial, picks);
  if (dice.length === 0) {
    const next = danger.difficulty === COMPLICATION ? 'Any one die will do.' : 'Pick dice to see your exact chance.';
    return `${next} Every die that you roll is spent.`;
  }
  const bonus = bonusFor(trial, strength);
  const left = table.bowl.length - parsePicks(picks).bowl.length - (pocket ? 1 : 0);
  return join(
    [
      `Rolling ${dice.map(dieName).join(' + ')}${bonus === 0 ? '' : `, with ${signed(bonus)}`}.`,
      bold(`Your chance: ${chanceText(chanceFor(trial, picks, strength))}.`),
      t`${pocket ? `You pocket ${aDie(pocket)}. ` : ''}That leaves ${left === 0 ? 'nothing' : left} in the bowl.`,
    ],
    '\n',
  );
}

export const hopeless = ({ danger }: Trial): string =>
  `These dice cannot reach ${danger.difficulty}. You will fail, and they will be spent.${kills(danger, 'failing') ? ' Failing can kill.' : ''}`;

export const FATAL_DECLINE = 'The Referee has said that declining this can kill your character.';
