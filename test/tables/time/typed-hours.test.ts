import { expect, test } from 'vitest';
import { HOUR } from '../../../src/engine/time.ts';
import { marginsFor, NO_HOURS, reachableAt, reachableTogetherAt } from '../../../src/tables/time/hours.ts';
import { parseAway, parseSleep } from '../../../src/tables/time/typed-hours.ts';
import { zonesCalled } from '../../../src/tables/time/zones.ts';

const sleep = (from, to) => ({ from: from * 60, to: to * 60 });
const utc = (text) => Date.parse(`${text}Z`);
const zonesOf = (typed) => zonesCalled(typed).map(({ zone }) => zone);

test.each([
  ['Europe/Berlin', ['europe/berlin', ' berlin ', 'CET', 'cest', 'Germany', 'Munich', 'koln']],
  ['America/New_York', ['new york', 'America/New York', 'EST', 'edt', 'US/Eastern']],
  ['Asia/Kolkata', ['Calcutta', 'Mumbai', 'India', 'IST']],
  ['Europe/London', ['London', 'BST', 'uk']],
  ['Asia/Tokyo', ['JST']],
  ['UTC', ['utc', 'GMT', 'UTC+0']],
  ['UTC+2', ['UTC+2', 'gmt +2', '+02:00', '+0200']],
  ['UTC-3:30', ['UTC−3:30']],
])('the zone %s is found as people type it', (zone, typings) => {
  expect(typings.map(zonesOf)).toEqual(typings.map(() => [zone]));
});

test.each(['Narnia', 'Europe/Narnia', 'UTC+15', '2', ''])('"%s" is no zone', (typed) => {
  expect(zonesOf(typed)).toEqual([]);
});

test.each([
  [sleep(23, 7), ['11pm-7am', '23:00 to 7', '11 PM – 7 AM', '2300-0700', '23h-7h', '11-7', 'from 11 p.m. until 7']],
  [sleep(0, 8), ['midnight to 8', '12-8', '24:00-08:00', '12am till 8am']],
  [sleep(22.5, 6.25), ['10:30pm-6:15am', '22.30-6.15', '1030-615']],
  [sleep(9, 17), ['9am-5', '09:00-17:00']],
  [sleep(3, 12), ['3 to noon', '3-12']],
])('the sleep %j is read as people type it', (hours, typings) => {
  expect(typings.map(parseSleep)).toEqual(typings.map(() => hours));
});

test.each(['late', '11pm', '7am-11pm', '23:00-23:00', '25-7', '13pm-7', '1-2-3'])('"%s" is no sleep', (typed) => {
  expect(parseSleep(typed).code).toBe('bad-sleep');
});

// A Monday afternoon, six days before Berlin's clocks go back.
const NOW = utc('2025-10-20T13:00');

test.each([
  ['3 days', '2025-10-23T13:00'],
  ['for a week', '2025-10-27T13:00'],
  ['back in 20 min', '2025-10-20T13:20'],
  ['tomorrow', '2025-10-21T13:00'],
  ['6pm', '2025-10-20T16:00'],
  ['until friday 9am', '2025-10-24T07:00'],
  ['until Monday', '2025-10-27T11:00'],
  ['Monday 9am', '2025-10-27T08:00'],
  ['the 3rd of November', '2025-11-03T11:00'],
  ['3/11', '2025-11-03T11:00'],
  ['11/3', '2025-11-03T11:00'],
  ['2025-11-03', '2025-11-03T11:00'],
  ['friday 18:00 UTC', '2025-10-24T18:00'],
])('away "%s" in Berlin ends at %s UTC', async (typed, until) => {
  expect(await parseAway(typed, NOW, 'Europe/Berlin')).toEqual({ from: NOW, until: utc(until) });
});

test.each(['3', 'a while', '31 days', 'yesterday', '1 January', 'not Monday'])(
  'away "%s" is refused',
  async (typed) => {
    expect((await parseAway(typed, NOW, 'Europe/Berlin')).code).toBe('bad-away');
  },
);

test('with no zone, a day is its noon in UTC, and a time of day is not guessed at', async () => {
  expect((await parseAway('Friday', NOW, null)).until).toBe(utc('2025-10-24T12:00'));
  expect((await parseAway('6pm', NOW, null)).code).toBe('no-zone');
});

const sleeper = (timeZone, hours = sleep(23, 7)) => ({ ...NO_HOURS, timeZone, sleep: hours });

test.each([
  ['before bed', '2025-10-20T20:59', '2025-10-20T20:59'],
  ['before midnight', '2025-10-20T21:00', '2025-10-21T05:00'],
  ['after midnight', '2025-10-21T04:59', '2025-10-21T05:00'],
  ['the night that the clocks go back', '2025-10-25T21:30', '2025-10-26T06:00'],
  ['the night that they go forward', '2025-03-29T22:30', '2025-03-30T05:00'],
])('a sleeper in Berlin, %s', (_when, time, reached) => {
  expect(reachableAt(sleeper('Europe/Berlin'), utc(time))).toBe(utc(reached));
});

test('a waking time that the clocks skip comes an hour later', () => {
  expect(reachableAt(sleeper('Europe/Berlin', sleep(20, 2.5)), utc('2025-03-29T22:00'))).toBe(utc('2025-03-30T01:30'));
});

test('several people are all awake together if they ever are, and otherwise each has had their morning', () => {
  const together = (...zones) =>
    reachableTogetherAt(
      zones.map((zone) => sleeper(zone)),
      utc('2025-01-10T00:00'),
      marginsFor(24 * HOUR),
    );
  expect(together('UTC', 'UTC-5')).toBe(utc('2025-01-10T16:00'));
  expect(together('UTC', 'UTC-8', 'UTC+8')).toBe(utc('2025-01-10T11:00'));
});
