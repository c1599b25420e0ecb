import { everyone, need, type SeatId } from '../../../engine/index.ts';
import type { Ctx, Score } from '../events.ts';
import { type Village, type Villager, villagerAt } from '../state.ts';
import { newKey } from './scenes.ts';
import { checkFacade, FACADE, fullTracks } from './tracks.ts';

export const MOST_OF_ANYTHING = 30;

/** Whether it is the whole table's, rather than a villager's. */
export const isShared = (score: Score): score is 'nkvd' | 'dragon' | 'purse' =>
  score === 'nkvd' || score === 'dragon' || score === 'purse';

/** A power counts its uses left: 1 or 0. */
export function rangeOf({ rules }: Village, score: Score): [least: number, most: number] {
  if (score === 'nkvd' || score === 'dragon') return [0, rules.trackLength];
  if (score === 'lesser' || score === 'greater') return [0, 1];
  if (score === 'nobility' || score === 'humility' || score === 'soil') return [1, MOST_OF_ANYTHING];
  return [0, score === 'righteous' ? FACADE : MOST_OF_ANYTHING];
}

/** Sets a field, and gives what it was. */
function swap<Holder, Key extends keyof Holder>(holder: Holder, key: Key, value: Holder[Key]): Holder[Key] {
  const before = holder[key];
  holder[key] = value;
  return before;
}

function setScore(village: Village, score: Score, whose: Villager | undefined, value: number): number {
  if (score === 'purse') return swap(village.chairman, 'love', value);
  if (isShared(score)) return swap(village.tracks, score, value);
  const villager = need(whose, 'a villager');
  if (score === 'lesser' || score === 'greater') return Number(!swap(villager.powers[score], 'spent', value === 0));
  if (score === 'love' || score === 'giving')
    return swap(villager.love, score === 'love' ? 'received' : 'toGive', value);
  return swap(villager, score, value);
}

/** Dice that are on the table stay as they are. If the full track is full no longer, the last scenes are off. */
export function correct(village: Village, score: Score, seat: SeatId | undefined, to: number, ctx: Ctx): void {
  const villager = seat && villagerAt(village, seat);
  const wereFull = fullTracks(village);
  ctx.emit({ type: 'corrected', seat, score, from: setScore(village, score, villager, to), to }, everyone);
  if (villager && score === 'righteous') checkFacade(village, villager, ctx);
  if (wereFull.length === 0) village.filledIn = null;
  const isDoomOff = wereFull.some(
    (track) => !fullTracks(village).includes(track) && [track, 'both'].includes(village.doom ?? ''),
  );
  if (!isDoomOff) return;
  village.doom = null;
  village.step = { kind: 'day' };
  village.question = newKey(village);
}
