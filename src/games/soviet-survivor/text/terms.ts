import { bold, compact, count, labelled, listed, type Phrase, signed, type Text, t } from '../../../engine/index.ts';
import type { Character, CharacterId, Faction, Refuge, Status } from '../rules/character.ts';
import type { Class, Episode } from '../rules/episode.ts';
import { characterOf, type Plot, type Power, type PowersMode, type PublicState } from '../state.ts';

export const CLASS_NAMES: Readonly<Record<Class, string>> = {
  peasant: 'peasant',
  kulak: 'kulak',
  worker: 'factory worker',
  cossack: 'Cossack',
  soldier: 'soldier',
  officer: 'military officer',
  nkvd: 'NKVD officer',
};

export const STATUS_NAMES: Readonly<Record<Status, string>> = {
  free: 'free',
  gulag: 'in the gulag',
  exile: 'in exile',
  dead: 'dead',
  gone: 'out of the story',
};

export const REFUGE_NAMES: Readonly<Record<Refuge, string>> = {
  west: 'the West',
  south: 'South America or Africa',
  asia: 'Asia',
};

export const FACTION_NAMES: Readonly<Record<Faction, string>> = { stalin: 'Stalin', trotsky: 'Trotsky' };

export const POWER_NAMES: Readonly<Record<Power, string>> = {
  pips: 'Steal pips',
  switch: 'Switch fates',
  denounce: 'Denounce',
  rerolls: 'Steal a re-roll',
  execute: 'Backstab: execution',
  imprison: 'Backstab: the gulag',
  overthrow: 'Overthrow an officer',
};

export const POWER_STAKES: Readonly<Record<Power, string>> = {
  pips: 'Win: your safe range widens by two for this event, and theirs narrows. Lose: the reverse.',
  switch: 'Win and swap outcomes, for better or worse. Lose: they live, and you get the gulag at best.',
  denounce: 'Win: they go to the gulag, and you take any re-roll that they have left. Lose, and you go.',
  rerolls: 'Win and take one. Lose, and they cost you a re-roll or two pips. Repeat as you dare.',
  execute: 'No roll, once a game. They die. You earn Stalin’s favour, which cancels one gulag term.',
  imprison: 'No roll, once a game. They go to the gulag. You earn Stalin’s favour, which cancels one term.',
  overthrow: 'Win and become a military officer, and they a soldier. Lose, and you go to the gulag.',
};

export const GULAG = 'The gulag is two events with worse odds and no powers, but a prisoner counts as alive.';

export const MODE_NAMES: Readonly<Record<PowersMode, string>> = {
  on: 'On',
  approval: 'Each needs the teacher’s approval',
  off: 'Off, and no battles',
};

export const MODES = labelled<PowersMode>(['on', 'approval', 'off'], (mode) => MODE_NAMES[mode]);

/** The title of an event whose own has been erased. */
export const UNTITLED = 'Untitled event';

export const plural = (rank: Class): string => `${CLASS_NAMES[rank]}s`;

export const aMember = (rank: Class): string => `${rank === 'nkvd' ? 'an' : 'a'} ${CLASS_NAMES[rank]}`;

export const nameOf = (board: PublicState, id: CharacterId): Text => t`${characterOf(board, id).name}`;

export const namesOf = (board: PublicState, ids: readonly CharacterId[]): Text[] => ids.map((id) => nameOf(board, id));

export const boldName = (board: PublicState, id: CharacterId): Text => bold(nameOf(board, id));

/** "A, B and 12 more". */
export const upTo = (most: number, phrases: readonly Phrase[]): Text =>
  listed(phrases.length > most ? [...phrases.slice(0, most - 1), `${phrases.length - most + 1} more`] : phrases);

/** The first lines, then "And 3 more." */
export const firstLines = (most: number, lines: readonly Phrase[]): Phrase[] =>
  lines.length > most ? [...lines.slice(0, most), `And ${lines.length - most} more.`] : [...lines];

/** "4–10", or "2, 4–10, 12". */
export function spans(totals: readonly number[], dash = '–'): string {
  const starts = totals.filter((total) => !totals.includes(total - 1));
  const ends = totals.filter((total) => !totals.includes(total + 1));
  const runs = starts.map((start, index) => (start === ends[index] ? `${start}` : `${start}${dash}${ends[index]}`));
  return runs.join(', ') || 'nothing';
}

export const titleOf = ({ title, years }: Episode): Text => (years ? t`${title}, ${years}` : t`${title}`);

export const plotText = (board: PublicState, { power, by, target }: Plot): Text =>
  t`${POWER_NAMES[power]} (${nameOf(board, by)} against ${nameOf(board, target)})`;

function whereabouts({ status, term = 0, refuge }: Character): string | false {
  if (status === 'gulag') return `in the gulag for ${count(term, 'more roll')}`;
  if (status === 'exile' && refuge) return `in exile in ${REFUGE_NAMES[refuge]}`;
  return status !== 'free' && STATUS_NAMES[status];
}

/** All that bears on a character's chances, but for their class. */
export function circumstances(character: Character): string[] {
  const { status, faction, pips, books, favours } = character;
  if (status === 'dead') return [STATUS_NAMES.dead];
  return compact([
    whereabouts(character),
    faction && `for ${FACTION_NAMES[faction]}`,
    pips !== 0 && `${signed(pips)} ${Math.abs(pips) === 1 ? 'pip' : 'pips'}`,
    books && count(books, 'book'),
    favours && 'holds Stalin’s favour',
  ]);
}

export const standing = (character: Character): string =>
  [CLASS_NAMES[character.class], ...circumstances(character)].join(', ');
