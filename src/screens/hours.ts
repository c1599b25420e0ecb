import { DateTime } from 'luxon';
import type { Hours } from '../tables/time/hours.ts';
import { sentence } from './notice.ts';
import { NO_TABLE, type Screen } from './screen.ts';
import { hoursText } from './text/hours.ts';

const clockTime = (minutes: number): string => DateTime.utc().startOf('day').plus({ minutes }).toFormat('HH:mm');

// Each shows how it has understood what was typed, on its reader's own clock.

export function hoursScreen({ timeZone, sleep }: Hours, now: number): Screen {
  const zone = timeZone && hoursText.zone(timeZone, DateTime.fromMillis(now, { zone: timeZone }).toFormat('HH:mm'));
  const asleep = sleep ? hoursText.sleep(clockTime(sleep.from), clockTime(sleep.to)) : hoursText.noSleep;
  return { ...NO_TABLE, lines: (zone ? [zone, asleep] : [hoursText.none]).map((text) => sentence(text)) };
}

export function awayScreen({ timeZone, away }: Hours, now: number): Screen {
  if (!away || away.until <= now) return { ...NO_TABLE, lines: [sentence(hoursText.notAway)] };
  const zone = timeZone ?? 'UTC';
  const date = DateTime.fromMillis(away.until, { zone, locale: 'en' }).toFormat('cccc d LLLL, HH:mm');
  return { ...NO_TABLE, lines: [sentence(hoursText.away(date, zone))] };
}
