import { DateTime } from 'luxon';
import { DAY, type Duration, HOUR } from '../../engine/index.ts';
import type { Away, Sleep } from '../../store/column-types.ts';

// When one person can be reached. All times here are on the wall clock.

export type { Away, Sleep };

export interface Hours {
  readonly timeZone: string | null;
  readonly sleep: Sleep | null;
  readonly away: Away | null;
  /** When they last played at this table, if it is one where people play together. */
  readonly playedAt?: number;
}

/** How long someone must have been back. */
export interface Margins {
  readonly afterAway: Duration;
  readonly afterSleep: Duration;
}

export const NO_HOURS: Hours = { timeZone: null, sleep: null, away: null };

const NO_MARGINS: Margins = { afterAway: 0, afterSleep: 0 };

/** Longer than a round of the slowest table that is played in one sitting. */
const STAYS_UP: Duration = 2 * HOUR;

/** The time that someone who has just come back is given to answer, where a turn has this `wait`. */
export const marginsFor = (wait: Duration): Margins => ({
  afterAway: Math.min(wait, DAY),
  afterSleep: Math.min(Math.max(wait, HOUR), 4 * HOUR),
});

function afterSleep(time: number, zone: string, { from, to }: Sleep, margin: Duration): number {
  const today = DateTime.fromMillis(time, { zone });
  const at = (days: number, minutes: number): number =>
    today
      .plus({ days })
      .set({ hour: Math.floor(minutes / 60), minute: minutes % 60 })
      .startOf('minute')
      .toMillis();
  const nights = [-1, 0].map((day) => ({ begins: at(day, from), ends: at(to > from ? day : day + 1, to) + margin }));
  return nights.find(({ begins, ends }) => begins <= time && time < ends)?.ends ?? time;
}

/** The first moment from `time` on at which they are neither away nor asleep, and have been back for the margin. */
export function reachableAt(hours: Hours, time: number, margins = NO_MARGINS): number {
  const { timeZone, sleep, away, playedAt = Number.NEGATIVE_INFINITY } = hours;
  const isUpAt = (moment: number): boolean => moment < playedAt + STAYS_UP;
  const isAway = away && !(isUpAt(time) && playedAt > away.from);
  const back = isAway ? Math.max(time, away.until + margins.afterAway) : time;
  return timeZone && sleep && !isUpAt(back) ? afterSleep(back, timeZone, sleep, margins.afterSleep) : back;
}

/**
 * The first such moment for all of them. People around the world may share none, and it is then the moment by which
 * each has had their own.
 */
export function reachableTogetherAt(people: readonly Hours[], time: number, margins: Margins): number {
  const next = (from: number): number => Math.max(from, ...people.map((hours) => reachableAt(hours, from, margins)));
  const lastBack = next(time);
  for (let moment = lastBack; moment <= lastBack + DAY; moment = next(moment)) {
    if (next(moment) === moment) return moment;
  }
  return lastBack;
}
