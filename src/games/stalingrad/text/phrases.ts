import { howMany, italic, join, listed, type Phrase } from '../../../engine/index.ts';
import type { SheetField } from '../events.ts';
import { type Die, kindsOf } from '../rules/dice.ts';
import { COMPLICATION, CRAZY, DANGEROUS, DIFFICULT, ROUTINE } from '../rules/difficulty.ts';
import type { Exemption, Lethal, Sheet } from '../state.ts';

export const THE_REFEREE = 'The Referee';

export const dieName = (die: Die): string => `d${die}`;

export const aDie = (die: Die): string => `a d${die}`;

/** "3 × d4, d12", or what to say if there are none. */
export const diceList = (dice: readonly Die[], none = 'nothing'): string =>
  kindsOf(dice)
    .map((die) => (howMany(dice, die) > 1 ? `${howMany(dice, die)} × d${die}` : dieName(die)))
    .join(', ') || none;

/** "2 d4s and a d8", for the middle of a sentence. */
export const someDice = (dice: readonly Die[]): Phrase =>
  listed(kindsOf(dice).map((die) => (howMany(dice, die) > 1 ? `${howMany(dice, die)} d${die}s` : aDie(die))));

export const semicolons = (phrases: readonly Phrase[]): Phrase => join(phrases, '; ');

export function difficultyName(difficulty: number): string {
  if (difficulty === ROUTINE) return 'Routine: needs no die';
  if (difficulty === COMPLICATION) return 'A complication: costs one die';
  if (difficulty >= CRAZY) return `Completely crazy: needs ${difficulty}`;
  if (difficulty < DIFFICULT) return `Awkward: needs ${difficulty}`;
  return `${difficulty >= DANGEROUS ? 'Dangerous' : 'Difficult'}: needs ${difficulty}`;
}

export const LETHAL_LABELS: Record<Lethal, string> = {
  failing: 'Failing can kill',
  declining: 'Declining can kill',
  both: 'Failing or declining can kill',
};

export const lethality = ({ lethal }: { readonly lethal?: Lethal | null }): string =>
  lethal ? LETHAL_LABELS[lethal] : 'It cannot kill';

export const EXEMPTION_LABELS: Record<Exemption, string> = {
  young: 'Under 12',
  old: 'Over 60',
  disabled: 'Plainly disabled',
  nursing: 'Nursing a baby',
  other: 'Passed over for some other reason',
};

export const portrait = ({ background, personality }: Pick<Sheet, 'background' | 'personality'>): Phrase[] => [
  background,
  italic(personality),
];

export const fateOf = ({ outcast }: Sheet): string => (outcast ? 'cast out' : 'dead');

export const fieldName = (field: SheetField): string => (field === 'goal' ? 'Goal' : field.replace(/\d/, ' $&'));
