import type { SeatId } from '../../../engine/index.ts';
import { type Effect, type SecretId, TRACKS, type Track, type Village, type Villager } from '../state.ts';
import { DEFENCES, NOTCHES } from './love.ts';
import { SHIFTS, unspent } from './powers.ts';
import { INFORMER_GAIN } from './reports.ts';
import { knows, secretId } from './secrets.ts';
import { disgraceFor } from './stakes.ts';
import { BOXES, endangered, exposedTo, withShifts } from './tracks.ts';

/** How the last scenes look for a villager, from the worst to the best. */
export type Outlook = 'lost' | 'last' | 'overtaken' | 'ahead' | 'safe';

/** Whether a track is the fuller, and within one Greater power of its end. */
export const isNearlyFull = ({ tracks, rules }: Village, track: Track): boolean =>
  tracks[track] === Math.max(tracks.nkvd, tracks.dragon) && rules.trackLength - tracks[track] <= BOXES.power.greater;

/** Before the last scenes, a track that is nearly full, if this seat is exposed to it. */
export const threatTo = (village: Village, seat: SeatId): Track | undefined =>
  TRACKS.find((track) => isNearlyFull(village, track) && exposedTo(village, track).includes(seat));

/**
 * The Dreaming to be had from confessing a secret and pleading guilty, when the dragon is coming: the disgrace, and
 * the Chairman's Love, less the Righteous that any informer gains.
 */
export const gainByConfessing = (village: Village, secret: SecretId): number =>
  knows(village, 'chairman', secret) ? 0 : disgraceFor(secret) + Math.min(1, village.chairman.love) - INFORMER_GAIN;

/** The most that a last turn can earn: one Love, or what a confession brings. */
const gainByLastTurn = (village: Village, seat: SeatId, track: Track): number =>
  Math.max(1, track === 'dragon' ? gainByConfessing(village, secretId(seat, 'big')) : 0);

/** A seat's unspent powers that lean its Facade away from a danger. */
export const escapesOf = (village: Village, seat: SeatId, track: Track): Effect[] =>
  unspent(village, seat).filter((effect) => SHIFTS[effect] === NOTCHES[DEFENCES[track]]);

/** How many notches a villager gets away by. */
type Getaway = (villager: Villager) => number;

export function outlookFor(village: Village, seat: SeatId, track: Track): Outlook {
  const stay: Getaway = () => 0;
  const byLove: Getaway = ({ love }) => love.received;
  const byAllMeans: Getaway = (villager) =>
    byLove(villager) +
    escapesOf(village, villager.seat, track).length +
    (village.round.queue.includes(villager.seat) ? gainByLastTurn(village, villager.seat, track) : 0);
  const victims = (mine: Getaway, theirs: Getaway): SeatId[] => {
    const shifts = village.villagers.map((villager) => {
      const notches = (villager.seat === seat ? mine : theirs)(villager);
      return [villager.seat, notches * (NOTCHES[DEFENCES[track]] ?? 0)];
    });
    return endangered(withShifts(village, Object.fromEntries(shifts)), track);
  };

  if (victims(byAllMeans, byLove).every((victim) => victim === seat)) return 'lost';
  if (endangered(village, track).includes(seat)) return 'last';
  if (victims(stay, byLove).includes(seat)) return 'overtaken';
  return victims(stay, byAllMeans).includes(seat) ? 'ahead' : 'safe';
}
