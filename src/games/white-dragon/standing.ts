import type { SeatId } from '../../engine/index.ts';
import { NOTCHES, SHIELDS } from './love.ts';
import { SHIFTS, unspent } from './powers.ts';
import { BOXES, endangered, exposedTo, pursuer, withShifts } from './tracks.ts';
import { type Effect, TRACKS, type Track, type Village, type Villager } from './village.ts';

/** How the last scenes look for a villager, from the worst to the best. */
export type Outlook = 'lost' | 'last' | 'overtaken' | 'ahead' | 'safe';

/** Before the last scenes, the fuller track if it is within one Greater power of its end, and this seat is exposed. */
export function threatTo(village: Village, seat: SeatId): Track | undefined {
  const { tracks, rules } = village;
  const looms = (track: Track): boolean =>
    tracks[track] === Math.max(tracks.nkvd, tracks.dragon) && rules.trackLength - tracks[track] <= BOXES.power.greater;
  return TRACKS.find((track) => looms(track) && exposedTo(village, track).includes(seat));
}

/** Whoever is coming or, until that is known, the fuller track: the dragon's on a tie. */
export const nearerDanger = (village: Village): Track =>
  pursuer(village) ?? (village.tracks.nkvd > village.tracks.dragon ? 'nkvd' : 'dragon');

/** A seat's unspent powers that lean its Facade away from a danger. */
export const escapesOf = (village: Village, seat: SeatId, track: Track): Effect[] =>
  unspent(village, seat).filter((effect) => SHIFTS[effect] === NOTCHES[SHIELDS[track]]);

/** How many notches a villager gets away by. */
type Flight = (villager: Villager) => number;

export function outlookFor(village: Village, seat: SeatId, track: Track): Outlook {
  const stay: Flight = () => 0;
  const byLove: Flight = ({ love }) => love.received;
  // A last turn can earn one more Love.
  const byAllMeans: Flight = (villager) =>
    byLove(villager) +
    escapesOf(village, villager.seat, track).length +
    Number(village.round.queue.includes(villager.seat));
  const victims = (mine: Flight, theirs: Flight): SeatId[] => {
    const shifts = village.villagers.map((villager) => {
      const notches = (villager.seat === seat ? mine : theirs)(villager);
      return [villager.seat, notches * (NOTCHES[SHIELDS[track]] ?? 0)];
    });
    return endangered(withShifts(village, Object.fromEntries(shifts)), track);
  };

  if (victims(byAllMeans, byLove).every((victim) => victim === seat)) return 'lost';
  if (endangered(village, track).includes(seat)) return 'last';
  if (victims(stay, byLove).includes(seat)) return 'overtaken';
  return victims(stay, byAllMeans).includes(seat) ? 'ahead' : 'safe';
}
