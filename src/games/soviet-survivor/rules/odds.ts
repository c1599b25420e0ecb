import { ascending, highest, need, without } from '../../../engine/index.ts';
import { type Character, isPrisoner, type Refuge } from './character.ts';
import { type Episode, has, type Range, rangeFor } from './episode.ts';

const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

const FATAL_ABROAD: Readonly<Record<Refuge, readonly number[]>> = {
  west: [3, 11],
  south: [2, 3, 11],
  asia: [2, 3, 11, 12],
};

/** The total that each of an exile's books makes fatal. */
export const FATAL_BOOKS = [6, 7, 5, 8, 4, 9];

/** Of the 36 ways that two dice can fall. */
export const waysToRoll = (total: number): number => 6 - Math.abs(total - 7);

export const totalsIn = ({ low, high }: Range): number[] => TOTALS.filter((total) => total >= low && total <= high);

const totalsOutside = (totals: readonly number[]): number[] => TOTALS.filter((total) => !totals.includes(total));

export function withPips(totals: readonly number[], pips: number): number[] {
  const lowest = (tied: number[]): number => need(tied[0], 'a total');
  let safe = [...totals];
  for (let gained = 0; gained < pips && safe.length < TOTALS.length; gained++) {
    const added = lowest(highest(totalsOutside(safe), waysToRoll));
    safe = ascending([...safe, added]);
  }
  for (let lost = 0; lost < -pips && safe.length > 1; lost++) {
    const removed = lowest(highest(safe, (total) => -waysToRoll(total)));
    safe = without(safe, removed);
  }
  return safe;
}

export const isRequisitioned = (character: Character, episode: Episode): boolean =>
  has(episode, 'requisition') && character.status !== 'exile' && ['peasant', 'worker'].includes(character.class);

/** A character's own pips, netted with those that the event gives and takes. */
function pipsFor({ pips, faction }: Character, episode: Episode, levy?: number): number {
  const rations = faction && has(episode, 'party-rations') ? 1 : 0;
  const purge = faction === 'trotsky' && has(episode, 'trotskyists') ? 2 : 0;
  return pips + rations - purge - ((levy ?? 0) % 2);
}

/** The totals that a character survives on. */
export function safeTotals(character: Character, episode: Episode, levy?: number): number[] {
  if (character.status === 'exile') {
    const refuge = need(character.refuge, 'a refuge');
    return totalsOutside([...FATAL_ABROAD[refuge], ...FATAL_BOOKS.slice(0, character.books ?? 0)]);
  }
  const prison = isPrisoner(character) && episode.odds.prisoner;
  const own = totalsIn(rangeFor(episode, character.class));
  const totals = prison ? own.filter((total) => totalsIn(prison).includes(total)) : own;
  return withPips(totals, pipsFor(character, episode, levy));
}

export const isNearMiss = (total: number, safe: readonly number[]): boolean =>
  safe.includes(total - 1) || safe.includes(total + 1);

/** How a survivor fared, by how near a fatal total came. A 7 is always comfortable. */
export function margin(total: number, safe: readonly number[]): 'brush' | 'comfortable' | 'hard' {
  const distance = Math.min(...totalsOutside(safe).map((fatal) => Math.abs(fatal - total)));
  if (total === 7 || distance > 2) return 'comfortable';
  return distance === 1 ? 'brush' : 'hard';
}
