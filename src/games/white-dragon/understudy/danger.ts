import { type SeatId, sum } from '../../../engine/index.ts';
import { type Consequences, shifted, tracksAfter, VICTIM_TESTS } from '../rules/tracks.ts';
import { TRACKS, type Track, type Village, villagerAt } from '../state.ts';

/** What the Facade and each tie-break weigh, in notches of Facade. */
const WEIGHTS = [1, 0.08, 0.008];

/** How many notches the standings may still move: a little in the last scenes, and more for each empty box. */
const DOUBT = { atTheEnd: 0.3, perBox: 0.08 };

/** A move, and any Love that it would bring. */
interface Prospect extends Consequences {
  readonly love?: number;
}

/** The chance that a track takes this seat, if it then spends `love` to get away. */
function exposure(village: Village, me: SeatId, track: Track, move: Prospect, love: number, doubt: number): number {
  const weights = village.villagers.map((villager) => {
    const getaway = (villager.seat === me ? love : 0) * (track === 'nkvd' ? 1 : -1);
    const righteous = shifted(shifted(villager.righteous, move.shifts?.[villager.seat] ?? 0), getaway);
    const scores = VICTIM_TESTS[track].map((score, index) => score({ ...villager, righteous }) * (WEIGHTS[index] ?? 0));
    return { mine: villager.seat === me, weight: Math.exp(sum(scores) / doubt) };
  });
  return sum(weights.filter(({ mine }) => mine).map(({ weight }) => weight)) / sum(weights.map(({ weight }) => weight));
}

/** An estimate of the chance that this seat ends as a victim, after a move. */
function danger(village: Village, me: SeatId, move: Prospect = {}): number {
  const after = tracksAfter(village, move);
  const left = (track: Track): number => village.rules.trackLength - after[track];
  const nearest = village.doom ? 0 : Math.min(left('nkvd'), left('dragon'));
  if (village.doom === 'both' || (!village.doom && left('nkvd') + left('dragon') === 0)) return 1;

  const love = villagerAt(village, me).love.received + (move.love ?? 0);
  const doubt = DOUBT.atTheEnd + DOUBT.perBox * nearest;
  // Powers are used freely, so the dragon's track fills about twice as fast.
  const [toNkvd, toDragon] = [(2 * left('nkvd')) ** 2, left('dragon') ** 2];
  const dragonFirst = village.doom ? Number(village.doom === 'dragon') : toNkvd / (toNkvd + toDragon);
  const chances = { dragon: dragonFirst, nkvd: 1 - dragonFirst };
  return sum(TRACKS.map((track) => chances[track] * exposure(village, me, track, move, love, doubt)));
}

/** How much safer a move makes this seat. */
export const safetyGain = (village: Village, me: SeatId, move: Prospect): number =>
  danger(village, me) - danger(village, me, move);
