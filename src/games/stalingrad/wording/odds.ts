import { bold, join, type Phrase, signed, t } from '../../../engine/index.ts';
import { COMPLICATION, type Table } from '../campaign.ts';
import { kills } from '../danger.ts';
import { type Chance, type Die, likelihood } from '../dice.ts';
import { bonusFor, chanceFor, diceRolled, lentDice, type Pick, parsePicks } from '../handful.ts';
import type { Trial } from '../step.ts';
import { aDie, dieName } from './phrases.ts';

export function pickLabel(pick: Pick): string {
  if (pick === 'lent') return 'Only what has been lent';
  return pick.startsWith('my-') ? `Your own ${pick.slice('my-'.length)}` : `${pick} from the bowl`;
}

/** The percentage is never rounded to a certainty that the fraction denies. */
export function chanceText(chance: Chance): string {
  const { ways, outOf } = chance;
  if (ways === 0n) return 'none. These dice cannot reach it';
  if (ways === outOf) return 'certain';
  const percent = Math.round(likelihood(chance) * 100);
  return `${ways} in ${outOf} (${percent > 99 ? 'over 99' : percent < 1 ? 'under 1' : percent}%)`;
}

export function handfulLabel(trial: Trial, picks: readonly Pick[]): string {
  const dice = picks.flatMap((pick) =>
    pick === 'lent' ? lentDice(trial).map((die) => `lent ${dieName(die)}`) : pick.replace('my-', 'own '),
  );
  return `Roll ${dice.join(' + ')}: ${chanceText(chanceFor(trial, picks, null))}`;
}

export function oddsSoFar(
  table: Table,
  trial: Trial,
  picks: readonly Pick[],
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
