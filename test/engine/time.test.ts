import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, formatDuration, HOUR, MINUTE, parseDuration, SECOND } from '../../src/engine/time.ts';

test.each([
  ['5s', 5 * SECOND],
  ['10m', 10 * MINUTE],
  [' 10 Min ', 10 * MINUTE],
  ['1h30', 90 * MINUTE],
  ['2m30', 150 * SECOND],
  ['1.5h', 90 * MINUTE],
  ['1,5 hours', 90 * MINUTE],
  ['2 days', 2 * DAY],
  ['2 days and 3 hours', 2 * DAY + 3 * HOUR],
  ['1 week, 1 day', 8 * DAY],
  ['five minutes', 5 * MINUTE],
  ['half an hour', 30 * MINUTE],
  ['10 mins.', 10 * MINUTE],
  ['for 10 minutes', 10 * MINUTE],
  ['For about  Twenty-five minutes!', 25 * MINUTE],
  ['thirty seconds', 30 * SECOND],
  ['one second', SECOND],
  ['a second', SECOND],
  ['a day', DAY],
  ['a half-hour', 30 * MINUTE],
  ['1/2 hour', 30 * MINUTE],
  ['a quarter of an hour', 15 * MINUTE],
  ['three quarters of an hour', 45 * MINUTE],
  ['an hour and a half', 90 * MINUTE],
  ['two and a half hours', 150 * MINUTE],
  ['one hour and five minutes', 65 * MINUTE],
  ['one hour thirty', 90 * MINUTE],
  ['a hundred and twenty seconds', 2 * MINUTE],
  ['a couple of days', 2 * DAY],
  ['1 hr. 30 min.', 90 * MINUTE],
  ['ten\u00a0minutes', 10 * MINUTE],
])('"%s" is %i ms', (typed, duration) => {
  expect(parseDuration(typed)).toBe(duration);
});

test.each(['', '10', '0s', '-5m', 'm', '5 months', '30m 1h', '1h 1h', '5s30', '1e3s', '1,000s', '1:30'])(
  '"%s" is no duration',
  (typed) => {
    expect(parseDuration(typed)).toBeUndefined();
  },
);

test.each([
  'five',
  'half',
  'a few minutes',
  'five five minutes',
  'two or three hours',
  '5-10 min',
  'until Monday',
  'a while',
  'zero minutes',
])('"%s" is not guessed at', (typed) => {
  expect(parseDuration(typed)).toBeUndefined();
});

test('what is written of two units is read back', () => {
  const units = fc.constantFrom([DAY, HOUR, 23], [HOUR, MINUTE, 59], [MINUTE, SECOND, 59]);
  const property = fc.property(units, fc.integer({ min: 1, max: 23 }), fc.nat(), ([large, small, most], many, few) => {
    const duration = many * large + (few % most) * small;
    expect(parseDuration(formatDuration(duration))).toBe(duration);
  });
  fc.assert(property, { seed: 1 });
});

test('anything else is read as a positive number, or not at all', () => {
  const typed = fc.string({
    unit: fc.constantFrom(
      '1',
      '0',
      '.',
      ',',
      ' ',
      'h',
      'm',
      'and',
      '-',
      'days',
      'five',
      'a',
      'half',
      'point',
      'hundred',
    ),
  });
  fc.assert(
    fc.property(typed, (text) => (parseDuration(text) ?? 1) > 0),
    { seed: 1, numRuns: 2000 },
  );
});
