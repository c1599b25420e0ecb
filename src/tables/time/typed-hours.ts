import { DateTime } from 'luxon';
import { DAY, type Duration, HOUR, MINUTE } from '../../engine/index.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { parseDuration } from '../../engine/time.ts';
import { refused } from '../text/refusals.ts';
import type { Away, Sleep } from './hours.ts';

// Sleeping hours and absences, as people type them.

const LONGEST_SLEEP: Duration = 14 * HOUR;
const LONGEST_AWAY: Duration = 30 * DAY;

const MINUTES_A_DAY = DAY / MINUTE;
const NOON = MINUTES_A_DAY / 2;

export const isOff = (typed: string): boolean => /^(off|none|no|never|clear|back|now|i.?m back)$/i.test(typed.trim());

/** The minutes after midnight that a time of day may mean. A bare `11` may be either, and is first read as it stands. */
function timesIn(typed: string): number[] {
  const text = typed.replace('midnight', '12am').replace(/noon|midday/, '12pm');
  const [, figures = '', past = 0, half] =
    /^(\d{1,2}?)[:.h]?([0-5]\d)? ?(?:([ap])\.?m?\.?|h|o.?clock)?$/.exec(text) ?? [];
  const hour = Number(figures);
  if (figures === '' || hour > (half ? 12 : 24)) return [];
  const minutes = (half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour) * 60 + Number(past);
  const isEither = !half && hour <= 12 && !figures.startsWith('0');
  return (isEither ? [minutes, minutes + NOON] : [minutes]).map((each) => each % MINUTES_A_DAY);
}

/** Reads `11pm-7am`, `23:00 to 7` or `from midnight until 8`. */
export function parseSleep(typed: string): Sleep | Refusal {
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/^(from|between) +/, '');
  const [first = '', second = '', more] = text.split(/\s*(?:[-–—]+|to|until|till?|and)\s*/);
  const readings = timesIn(second).flatMap((to) => timesIn(first).map((from) => ({ from, to })));
  const isLikely = ({ from, to }: Sleep): boolean =>
    from !== to && ((to - from + MINUTES_A_DAY) % MINUTES_A_DAY) * MINUTE <= LONGEST_SLEEP;
  return (more === undefined && readings.find(isLikely)) || refused('bad-sleep', LONGEST_SLEEP / HOUR);
}

/** The moments that a date may mean: `3/4` is two. A day with no time of day is its noon. */
async function datesIn(text: string, now: number, timeZone: string | null): Promise<number[] | Refusal> {
  // It is slow to load, and seldom needed.
  const { casual, GB } = await import('chrono-node/en');
  const zone = timeZone ?? 'UTC';
  const reference = { instant: new Date(now), timezone: DateTime.fromMillis(now, { zone }).offset };
  const results = [casual, GB].flatMap((parser) => parser.parse(text, reference, { forwardDate: true }));
  const dates = results.filter((result) => result.text === text).map(({ start, end }) => end ?? start);
  if (!timeZone && dates.some((date) => date.isCertain('hour') && !date.isCertain('timezoneOffset')))
    return refused('no-zone');
  return dates.flatMap((date) => {
    if (date.isCertain('timezoneOffset')) return date.date().getTime();
    // The library knows only today's offset, and the clocks may change before then.
    const read = DateTime.fromJSDate(date.date(), { zone: 'UTC' }).plus({ minutes: reference.timezone });
    const local = read.setZone(zone, { keepLocalTime: true });
    return (
      !date.isCertain('day') && date.isCertain('weekday') && local.toMillis() <= now ? local.plus({ weeks: 1 }) : local
    ).toMillis();
  });
}

/** Reads `3 days`, `until Monday` or `20 May 6pm`. */
export async function parseAway(typed: string, now: number, timeZone: string | null): Promise<Away | Refusal> {
  const text = typed
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/^(?:(?:back|until|till?|to|on|in|for|the) )+|[.!]$/gi, '');
  const duration = parseDuration(text);
  const moments = duration ? [now + duration] : await datesIn(text, now, timeZone);
  if (!Array.isArray(moments)) return moments;
  const until = Math.min(...moments.filter((moment) => moment > now));
  return until - now <= LONGEST_AWAY ? { from: now, until } : refused('bad-away', LONGEST_AWAY / DAY);
}
